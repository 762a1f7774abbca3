import { reportedWhileReading, type Rule } from '../rule.ts';

export const syntax: Rule = {
  name: 'syntax',
  summary: 'A chart cannot be read, or passes one of the limits.',
  explanation: `msclint reads charts with Mermaid's own parsers, so what it rejects Mermaid cannot draw either. The commonest cause is a semicolon in a label, which ends the statement: write \`#59;\` for it. Others are a block without \`end\`, and a label that goes on in the next line, where \`<br/>\` is needed.

The rule also covers \`%% msc:\` lines in the wrong place, graphs without a start, and files that cannot be read. A chart with a syntax error is not checked further, and neither is one that refers to it.`,
  check: reportedWhileReading('syntax'),
};
