import { reportedWhileReading, type Rule } from '../rule.ts';

export const recursion: Rule = {
  name: 'recursion',
  summary: 'A chart contains itself, through one reference or several.',
  explanation: `A reference stands for the whole chart that it names, so a chart that leads back to itself has no end and cannot be checked.

Say the repetition with a \`loop\` block, or with a cycle in a graph.`,
  check: reportedWhileReading('recursion'),
};
