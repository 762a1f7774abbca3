import { breadthFirst, type ChartEvent, itemsIn, listOf, quoted } from '@msclint/core';
import type { Fault } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import type { Choice } from './control-flow.ts';
import { undecided } from './undecided.ts';

/** The first moves after a choice that may be there only because events were moved across it when the text was read. */
export function displacedMoves(moves: Iterable<ChartEvent>, { block }: Choice, use: ChartUse): ChartEvent[] {
  const around = [...breadthFirst([use], ({ referrers }) => referrers).keys()];
  const displaced = new Set(around.flatMap(({ chart }) => chart.displaced ?? []));
  if (displaced.size === 0) return [];
  const inside = new Set(itemsIn(block));
  return [...moves].filter((event) => displaced.has(event.participant) && !inside.has(event));
}

export function undecidedChoice({ label, range }: Choice, doubtful: readonly ChartEvent[]): Fault {
  const names = listOf(doubtful.slice(0, 3).map(({ participant }) => quoted(participant)));
  return undecided({
    message: `It is not checked whether one participant decides at ${quoted(label)}, because a message passes by it.`,
    range,
    cause: `What ${names} can do first after the choice depends on the side of it on which that message is counted.`,
    remedy: 'write both ends of the message above it, or both below it.',
  });
}
