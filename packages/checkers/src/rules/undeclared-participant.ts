import { reportedWhileReading, type Rule } from '../rule.ts';

export const undeclaredParticipant: Rule = {
  name: 'undeclared-participant',
  kinds: ['label', 'case', 'spelling', 'alias', 'unknown'],
  summary: 'A chart declares its participants, and uses a name that is not among them.',
  explanation: `Mermaid and PlantUML give any new name a lifeline. After \`participant S as Server\`, a message to \`Server\` goes to a second participant, which looks just like the first. The chart is then drawn and checked as another protocol than its author means.

Write the declared name, or declare the new one. \`--fix\` replaces a label that is used as a name, and a name in the wrong letter case.`,
  check: reportedWhileReading('undeclared-participant'),
};
