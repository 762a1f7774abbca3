import { type Assumption, type ChartEvent, itemsIn, startsWithin } from '@msclint/core';
import type { Choice, ControlFlow, Link, Point } from './control-flow.ts';
import type { Dataflow } from './dataflow.ts';

const CHOICES_ARE_SETTLED: Assumption = {
  name: 'Choices are settled',
  statement:
    'Whoever sends the first message of a branch chooses it. The end of a loop, a timeout and a failure need nobody to choose them.',
};

const OUTCOMES_ARE_AWAITED: Assumption = {
  name: 'Outcomes are awaited',
  statement: 'A branch that opens with a dotted arrow shows an outcome, which the others wait for.',
};

const BLOCKS_COME_FIRST: Assumption = {
  name: 'Blocks come first',
  statement:
    'The message after a block waits for the choice, unless it and the first message of a branch go opposite ways between the same two participants.',
};

export interface Rivalry {
  /** The first messages that compete with another. */
  readonly rivals: readonly ChartEvent[];
  /** What the others were set aside by. */
  readonly assumptions: readonly Assumption[];
}

/** Who competes for a choice in an informal chart. `asDrawn` gives the next message on each way. */
export function rivalryAt(choice: Choice, point: Point, flow: ControlFlow, asDrawn: Dataflow<ChartEvent>): Rivalry {
  const { block } = choice;
  const contested = block?.kind === 'loop' ? [] : point.links.filter((link) => !isAboutFailure(link));
  const openings = contested.map(({ to }) => asDrawn.factsPast(to, flow));
  const inside = new Set(itemsIn(block));
  const follows = (event: ChartEvent): boolean =>
    block !== undefined && !inside.has(event) && startsWithin(event.range, flow.use.chart.range);
  const excuseOf = (pair: readonly [ChartEvent, ChartEvent]): Assumption | undefined => {
    if (pair.some((event) => !follows(event) && isOutcome(event))) return OUTCOMES_ARE_AWAITED;
    return pair.every(follows) || (pair.some(follows) && !areHeadOn(...pair)) ? BLOCKS_COME_FIRST : undefined;
  };

  const rivals = new Map<string, ChartEvent>();
  const assumptions = new Set([CHOICES_ARE_SETTLED]);
  for (const one of openings) {
    for (const other of openings) {
      // One who can start on both ways competes with nobody over them.
      const onlyHere = [...one].filter(([sender]) => !other.has(sender));
      for (const pair of onlyHere.flatMap(([, a]) => [...other.values()].map((b) => [a, b] as const))) {
        const excuse = excuseOf(pair);
        if (excuse) assumptions.add(excuse);
        else for (const event of pair) if (!rivals.has(event.participant)) rivals.set(event.participant, event);
      }
    }
  }
  return { rivals: [...rivals.values()], assumptions: [...assumptions] };
}

const FAILURE = /\b(?:time[ds]?[ -]?outs?|expir|fail|error|exception|crash|unreachable|unavailable|disconnect)/i;

function isAboutFailure({ steps }: Link): boolean {
  return steps.some(({ kind, label }) => kind !== 'skip' && FAILURE.test(label));
}

function isOutcome(event: ChartEvent): boolean {
  return 'message' in event && event.message.arrow?.line === 'dotted' && !event.message.asynchronous;
}

function areHeadOn(a: ChartEvent, b: ChartEvent): boolean {
  return 'message' in a && 'message' in b && a.message.from === b.message.to && a.message.to === b.message.from;
}
