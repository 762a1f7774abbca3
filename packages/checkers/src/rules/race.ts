import type { Finding } from '@msclint/core';
import { type CausedFault, oncePerCause } from '../analyses/one-cause.ts';
import { undecided, undecidedPaths } from '../analyses/undecided.ts';
import { Coverage } from '../behaviour/coverage.ts';
import { type Race, WIDTH_BUDGET } from '../race/obligation.ts';
import { Races } from '../race/races.ts';
import { assumedOrderFinding, coveredRaceFinding, raceFinding } from '../race/wording.ts';
import { type Fault, MESSAGE_RULES, type Rule } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

export const race: Rule = {
  name: 'race',
  kinds: ['overtake', 'early'],
  summary: 'A message can arrive before something that the chart draws above it.',
  explanation: `A participant decides when it sends, but not when a message reaches it. Two events on its lifeline keep their drawn order only if the later message's sender has heard of the earlier event, or the channel keeps them in order.

    Buyer->>Shop: order
    Buyer->>Bank: pay
    Bank->>Shop: paid      <- can reach Shop before "order"

Kind overtake (an error): a message can arrive before one drawn above it.
Kind early (a warning): a message can arrive before a send drawn above it.

Enforce the order with an acknowledgement; or accept both orders with \`par\`, or with \`%% msc: any-order Shop\` up to \`%% msc: end\`; or state what the transport guarantees, with \`channels\` and \`receives\`.

A race is covered, and only a note, if its receiver is proved to take or ignore the later message wherever it can arrive.`,
  needs: [...MESSAGE_RULES, 'causal-cycle', 'fifo'],
  givesVerdict: () => true,
  check(use, group) {
    const { strict, unexplained, assumed, assumptions, isComplete } = group.analysis(Races).of(use);
    const certain = new Set(unexplained.filter(overtakesAsynchronous).map(({ later }) => later));
    const standing = unexplained.filter((found) => overtakesAsynchronous(found) || !certain.has(found.later));
    const [firstAssumed] = assumed;
    const assumedCount = new Set(assumed.map(({ later }) => later)).size;
    return [
      ...strict.map((found) =>
        faultOf(
          found,
          (group.analysis(Coverage).covers(found, use) ? coveredRaceFinding : raceFinding)(found, use.chart),
        ),
      ),
      ...oncePerCause(
        standing.map((found) => informalFault(found, use)),
        use,
        'can overtake in the same way',
      ),
      ...(firstAssumed
        ? [
            {
              ...faultOf(firstAssumed, assumedOrderFinding(firstAssumed, use.chart, assumedCount, assumptions)),
              assumptions,
            },
          ]
        : []),
      ...(isComplete ? [] : [overBudget(use)]),
      ...undecidedPaths(use),
    ];
  },
};

function overtakesAsynchronous({ watch }: Race): boolean {
  return watch.event.message.asynchronous;
}

function informalFault(found: Race, { chart }: ChartUse): CausedFault {
  const { watch, later } = found;
  const finding = raceFinding(found, chart);
  return {
    fault: faultOf(
      found,
      overtakesAsynchronous(found) ? finding : { ...finding, rule: 'possible-race', severity: 'warning' },
    ),
    cause: [later.message.from, watch.event.message.from, later.participant].join('\n'),
  };
}

function faultOf({ later, laterUse, via }: Race, finding: Finding): Fault {
  // The receiver tells the two halves of a two-way arrow apart.
  return { finding, chart: laterUse.chart, via, identity: later.participant };
}

function overBudget({ chart }: ChartUse): Fault {
  return undecided({
    message: `The search for races reached its budget of ${WIDTH_BUDGET} states for one message, so it may have missed some.`,
    range: chart.opening,
    cause: 'Many choices in a row each inform other participants, and their combinations multiply.',
    remedy: 'join choices that go together into one `alt`, or have the receiver acknowledge the message before them.',
  });
}
