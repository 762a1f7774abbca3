import { remembered } from '@msclint/core';
import { Allowance } from '../budget.ts';
import type { Monitor } from '../monitor.ts';
import { replay, type Run } from '../run.ts';
import type { Machine } from '../search/machine.ts';
import { type Observer, Search } from '../search/search.ts';
import { goalsOf } from './shortest.ts';

/** Tells runs apart by what each participant has done: its state is a number for each participant's word. */
function histories({ processes }: Machine): Observer & { readonly views: readonly (readonly number[])[] } {
  const cells = new Map(processes.map(({ automaton, cell }) => [automaton.participant, cell]));
  const views = [processes.map(() => 0)];
  const [words, numbers] = [new Map<string, number>(), new Map<string, number>()];
  return {
    views,
    start: 0,
    next(state, { participant, index }) {
      const [before = [], cell = 0] = [views[state], cells.get(participant)];
      const after = before.with(
        cell,
        remembered(words, `${before[cell]} ${index}`, () => words.size + 1),
      );
      return remembered(numbers, after.join(), () => views.push(after) - 1);
    },
  };
}

/**
 * For k from 1, a shortest run of a finite specification that is k-implied, as long as there is one (Bhateja and Mukund,
 * definition 5). Throws `Undecided` at the budget.
 */
export function impliedByGroups(machine: Machine, monitor: Monitor, budget: number): Run[] {
  const observer = histories(machine);
  const search = new Search(machine, { budget, observer, order: 'ends' });
  const allowance = new Allowance(budget, 'The search for implied scenarios');
  const scenarios: (readonly number[])[] = [];
  const implied: { run: Run; view: readonly number[] }[] = [];
  for (const number of goalsOf(search, (_, each) => machine.hasEnded(search.at(each)))) {
    const [run, view = []] = [replay(machine, search.runTo(number)), observer.views[search.observed(number)]];
    allowance.spend(run.acts.length);
    const state = run.acts.reduce((at, { letter }) => (letter ? monitor.next(at, letter) : at), monitor.start);
    if (monitor.isComplete(state)) scenarios.push(view);
    else if (!run.acts.some(({ letter, isLost, message }) => !letter || (isLost && message?.fate === 'either')))
      implied.push({ run, view });
  }

  /** Whether some `size` participants together see what none of the scenarios shows them. */
  const isExposed = (view: readonly number[], rivals: typeof scenarios, size: number): boolean => {
    const [rival] = rivals;
    if (!rival || size === 0) return !rival;
    allowance.spend(rivals.length + view.length);
    return view.some(
      (word, cell) =>
        word !== rival[cell] &&
        isExposed(
          view,
          rivals.filter((other) => other[cell] === word),
          size - 1,
        ),
    );
  };
  const runs: Run[] = [];
  for (const { run, view } of implied) {
    while (runs.length + 1 < view.length && !isExposed(view, scenarios, runs.length + 1)) runs.push(run);
  }
  return runs;
}
