import {
  type Chart,
  fragmentsOfKind,
  LONGEST_WITNESS,
  type PathStep,
  quoted,
  type Range,
  type Witness,
} from '@msclint/core';
import { undecided } from '../analyses/undecided.ts';
import type { Fault } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import type { LoopSearch } from './loops.ts';
import type { Round } from './routes.ts';

export function mayLoop({ body }: Chart): boolean {
  return body !== undefined && fragmentsOfKind(body, 'loop').length + fragmentsOfKind(body, 'graph').length > 0;
}

export interface RoundPlace {
  /** Such as `"loop every second"`. */
  readonly name: string;
  readonly range: Range;
  readonly witness: Witness;
}

/** A round stands at the loop that it repeats, or at the first node on it. */
export function placeOf({ steps, wanted }: Round, { chart }: ChartUse): RoundPlace {
  const isRepeat = ({ kind }: PathStep): boolean => kind === 'repeat';
  const step = steps.find(isRepeat) ?? steps.findLast(({ kind }) => kind === 'node');
  const run = wanted.map(
    ({ from, to, type, range }) => ({ participant: from, action: 'send', label: type, peer: to, range }) as const,
  );
  return {
    name: step && isRepeat(step) ? quoted(step.label) : `the loop through ${quoted(step?.label ?? '')}`,
    range: step?.range ?? chart.opening,
    witness: { path: steps.slice(0, LONGEST_WITNESS), run, shortened: steps.length > LONGEST_WITNESS },
  };
}

export function exhausted(searches: readonly LoopSearch[], { chart }: ChartUse): Fault[] {
  if (!searches.some(({ isExhausted }) => isExhausted)) return [];
  return [
    undecided({
      message: 'The search through the loops of this chart reached its budget, so it may have missed a fault.',
      range: chart.opening,
      cause: 'Many choices in one loop each link other participants, and their combinations multiply.',
      remedy: 'have each message of the loop answered within its own branch.',
    }),
  ];
}
