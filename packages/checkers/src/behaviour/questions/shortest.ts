import { attempt, Undecided } from '../budget.ts';
import type { Machine, Step } from '../search/machine.ts';
import { Search, type SearchOptions } from '../search/search.ts';

export type Goal = (search: Search, number: number) => boolean;

export type Question = Omit<SearchOptions, 'order'>;

/** After this many states without a result, a proof search that need not end may be following one participant for ever. */
const PROBE_AFTER = 256;
const PROBE_BUDGET = 4_000;

export function* goalsOf(search: Search, isGoal: Goal): Generator<number> {
  for (const number of search.visit()) if (isGoal(search, number)) yield number;
}

/** The first run to a goal that the search finds. Undefined if there is none within the budget. */
export function shortestRun(machine: Machine, options: SearchOptions, isGoal: Goal): Step[] | undefined {
  const search = new Search(machine, options);
  const first = attempt(() => goalsOf(search, isGoal).next());
  return first instanceof Undecided || first.done ? undefined : search.runTo(first.value);
}

/**
 * The runs to a goal, a shortest first. That one is only looked for, by `shorten`, once there is any.
 * Throws `Undecided` at the budget.
 */
export function* runsTo(
  machine: Machine,
  question: Question,
  isGoal: Goal,
  shorten: (search: Search, number: number) => Step[] | undefined,
): Generator<Step[]> {
  const search = new Search(machine, { ...question, order: 'proof' });
  let [isFirst, hasProbed] = [true, false];
  for (const number of search.visit()) {
    if (isGoal(search, number)) {
      const shortest = isFirst && shorten(search, number);
      if (shortest) yield shortest;
      isFirst = false;
      yield search.runTo(number);
    } else if (isFirst && !hasProbed && search.size > PROBE_AFTER && (machine.isEndless || search.hasLongQueues())) {
      hasProbed = true;
      const run = shortestRun(
        machine,
        { ...question, order: 'all', budget: Math.min(question.budget, PROBE_BUDGET) },
        isGoal,
      );
      if (run) yield run;
    }
  }
}
