import type { Rule } from '../rule.ts';

export const possibleRace: Rule = {
  name: 'possible-race',
  kinds: ['overtake'],
  coveredBy: 'race',
  summary: 'In an informal chart, a message can overtake another, and no assumption explains their order.',
  explanation: `A plain \`mermaid\` fence is read informally: it may leave out returns and triggers. msclint runs the exact race check, and sets aside each order that a usual convention explains (see \`msclint explain assumed-order\`). What is left is a possible race. If the overtaken message is drawn as asynchronous, with \`-)\` or \`--)\`, it is a \`race\` error.

If the real system orders the two, draw the message that does. If it does not, the fault is real: see \`msclint explain race\`.`,
};
