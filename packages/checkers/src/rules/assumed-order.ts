import { OVERTAKE_ASSUMPTIONS, SENDS_COME_FIRST } from '../race/assumptions.ts';
import type { Rule } from '../rule.ts';

const assumptions = [...OVERTAKE_ASSUMPTIONS, SENDS_COME_FIRST].map(({ name, statement }) => `- ${name}. ${statement}`);

export const assumedOrder: Rule = {
  name: 'assumed-order',
  summary: 'An informal chart is free of races only under an assumption.',
  explanation: `A plain \`mermaid\` fence is read informally. Where its arrows do not enforce an order, one of these may explain it:

${assumptions.join('\n')}

The verdict is then \`assumed\`, not \`holds\`. For a proof, read the chart strictly: add the line \`%% msc: reading=strict\`, or run with --strict.`,
};
