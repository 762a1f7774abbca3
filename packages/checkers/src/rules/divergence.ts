import type { Finding } from '@msclint/core';
import { nameOf } from '../analyses/naming.ts';
import { undecidedPaths } from '../analyses/undecided.ts';
import type { Root } from '../behaviour/root.ts';
import { Roots } from '../behaviour/roots.ts';
import type { Edge } from '../loops/communication.ts';
import { Loops } from '../loops/loops.ts';
import { exhausted, mayLoop, placeOf } from '../loops/reporting.ts';
import type { Round } from '../loops/routes.ts';
import { type Group, MESSAGE_RULES, type Rule } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

export const divergence: Rule = {
  name: 'divergence',
  summary: 'In a loop, a sender never waits for its receiver, so a channel can grow without bound.',
  explanation: `Each participant goes round a loop at its own pace. If nothing in a round leads from the receiver back to the sender, the sender can get any number of rounds ahead, and its messages pile up:

    loop
      A->>B: chunk      <- A never waits for B
    end

Have the receiver answer in each round, directly or through others, give the loop an upper bound with \`%% msc: times 1..10\`, or state the transport's back-pressure with \`capacity\`.`,
  needs: [...MESSAGE_RULES, 'causal-cycle'],
  strictOnly: true,
  givesVerdict: mayLoop,
  check(use, group) {
    if (!mayLoop(use.chart)) return undecidedPaths(use);
    const searches = group.analysis(Loops).within(use);
    const faults = searches.flatMap((search) =>
      search.unanswered.flatMap((edge) => {
        const round = search.roundWithout(edge.to, edge.from, [edge.bit]);
        return round && !isHeldBack(edge, use, group)
          ? { finding: finding(edge, round, use), identity: `${edge.from}\n${edge.to}` }
          : [];
      }),
    );
    return [...faults, ...exhausted(searches, use), ...undecidedPaths(use)];
  },
};

/** A sender that waits for a timer which fires last also waits for its receiver, though no message says so. */
function isHeldBack({ from, to }: Edge, use: ChartUse, group: Group): boolean {
  const isBounded = (root: Root): boolean =>
    root
      .measuredBounds()
      ?.every((channel) => channel.to !== to || (channel.from ?? from) !== from || channel.bound !== null) === true;
  return use.transport.timeouts === 'last' && group.analysis(Roots).above(use).every(isBounded);
}

function finding({ from, to }: Edge, round: Round, use: ChartUse): Finding {
  const { name, range, witness } = placeOf(round, use);
  const what = round.wanted.map(nameOf).join();
  return {
    rule: 'divergence',
    severity: 'warning',
    message: `In ${name}, ${from} can send ${what} again and again without waiting for ${to}, so any number can pile up.`,
    range,
    label: 'can repeat without limit',
    related: round.wanted.map((message) => ({ range: message.range, label: 'piles up' })),
    cause: `No chain of messages in such a round leads from ${to} back to ${from}.`,
    remedy: `have ${to} answer ${from} in each round, give the loop an upper bound, or set \`capacity\` if the transport pushes back.`,
    witness,
  };
}
