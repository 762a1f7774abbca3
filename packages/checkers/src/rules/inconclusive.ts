import { reportedWhileReading, type Rule } from '../rule.ts';

export const inconclusive: Rule = {
  name: 'inconclusive',
  summary: 'A rule could neither prove nor refute its property.',
  explanation: `The search reached its budget, which is counted in states and never in time, or the chart uses something that has no single meaning, such as a \`break\` that leaves a \`par\`, or a line that could change its messages and is not understood, such as a PlantUML \`!include\`. Faults that are reported beside it are real, but there may be more.

The message says which it was, and how to simplify the chart.`,
  check: reportedWhileReading('inconclusive'),
};
