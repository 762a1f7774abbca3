import { isRoot, Roots } from '../behaviour/roots.ts';
import type { Rule } from '../rule.ts';

export const unspecifiedReception: Rule = {
  name: 'unspecified-reception',
  summary: 'A message can reach a participant in a state for which no scenario has it.',
  explanation: `In a protocol with \`state:\` notes, a participant goes on from a state with any chart that has that state. It does not wait for the others to get there:

    Note over Desk,Worker: state: Idle
    Desk->>Worker: job      <- the next job can come while Worker waits for "data"
    Worker->>Store: fetch
    Store-->>Worker: data
    Note over Desk,Worker: state: Idle

Add a scenario that takes the message in that state, have its sender wait for an answer, or let the receiver drop it with \`%% msc: ignore Worker: job\`.`,
  strictOnly: true,
  isAboutRoots: true,
  givesVerdict: (_, use, group) => isRoot(use) && group.analysis(Roots).of(use).shape.isMerged,
  check: (use, group) => group.analysis(Roots).outcomeFor(use, (root) => root.unspecifiedReceptions()),
};
