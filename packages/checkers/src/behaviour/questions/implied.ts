import { type Monitor, STRAYED } from '../monitor.ts';
import type { Machine, Step } from '../search/machine.ts';
import { type Goal, runsTo, shortestRun } from './shortest.ts';

/** The runs that no scenario has, a shortest first. Throws `Undecided` at the budget. */
export function impliedRuns(machine: Machine, monitor: Monitor, budget: number): Iterable<Step[]> {
  const isImplied: Goal = (search, number) =>
    (machine.isEndless && search.observed(number) === STRAYED) ||
    (machine.hasEnded(search.at(number)) && !monitor.isComplete(search.observed(number)));
  const options = { budget, observer: monitor, keepsMessages: true };
  return runsTo(machine, options, isImplied, () =>
    shortestRun(machine, { ...options, order: machine.isEndless ? 'all' : 'ends' }, isImplied),
  );
}
