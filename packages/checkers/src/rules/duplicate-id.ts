import { reportedWhileReading, type Rule } from '../rule.ts';

export const duplicateId: Rule = {
  name: 'duplicate-id',
  summary: 'A reference could mean either of two charts.',
  explanation: `An id is looked up in the same file first, then in the nearest enclosing folder. So \`v1/\` and \`v2/\` of a specification can use the same ids. It is an error only when a reference has two candidates that are equally near.

Rename one of them, or move the one that you mean nearer to the reference.`,
  check: reportedWhileReading('duplicate-id'),
};
