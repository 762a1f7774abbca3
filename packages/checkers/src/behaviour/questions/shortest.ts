import { attempt, Undecided } from '../budget.ts';
import type { Machine, Step } from '../search/machine.ts';
import { Search, type SearchOptions } from '../search/search.ts';

export type Goal = (search: Search, number: number) => boolean;

/** The first run to a goal that the search finds. Undefined if there is none within the budget. */
export function shortestRun(machine: Machine, options: SearchOptions, isGoal: Goal): Step[] | undefined {
  const search = new Search(machine, options);
  const first = attempt(() => goalsOf(search, isGoal).next());
  return first instanceof Undecided || first.done ? undefined : search.runTo(first.value);
}

/** The runs to what a proof search finds, after a shortest one, which is only looked for once there is any. */
export function* shortestFirst(
  search: Search,
  found: Iterable<number>,
  shortest: (first: number) => Step[] | undefined,
): Generator<Step[]> {
  let isFirst = true;
  for (const number of found) {
    const run = isFirst && shortest(number);
    if (run) yield run;
    isFirst = false;
    yield search.runTo(number);
  }
}

export function* goalsOf(search: Search, isGoal: Goal): Generator<number> {
  for (const number of search.visit()) if (isGoal(search, number)) yield number;
}
