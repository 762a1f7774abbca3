import { Undecided } from '../budget.ts';
import type { Machine, Step } from '../search/machine.ts';
import { Search } from '../search/search.ts';
import { type Goal, shortestRun } from './shortest.ts';

const FIRST_REVIEW = 256;
/** A search can only go on for ever through long queues. */
const LONG_QUEUE = 3;

const isHalted: Goal = (search, number) => search.isStill(number) && !search.machine.hasEnded(search.at(number));

/**
 * The stuck runs of one part, a shortest first. Throws `Undecided` at the budget, or sooner if its queues keep growing
 * and `isFutile` says so.
 */
export function* stuckRuns(machine: Machine, budget: number, isFutile: () => boolean): Generator<Step[]> {
  const search = new Search(machine, { budget, order: 'proof' });
  let isFirst = true;
  for (const number of stuckConfigurations(search, isFutile)) {
    // Where some can still move, there may be no run that halts, and then the search for one would take the whole budget.
    const enough = isHalted(search, number) ? budget : Math.min(budget, 8 * (search.size + FIRST_REVIEW));
    const shortest = isFirst && shortestRun(machine, { budget: enough, order: 'ends' }, isHalted);
    if (shortest) yield shortest;
    isFirst = false;
    yield search.runTo(number);
  }
}

function* stuckConfigurations(search: Search, isFutile: () => boolean): Generator<number> {
  let reviewed = 0;
  function* review(): Generator<number> {
    yield* traps(search);
    yield* doomed(search, reviewed);
    reviewed = search.size;
  }
  try {
    for (const number of search.visit()) {
      if (isHalted(search, number)) yield number;
      if (search.size < Math.max(FIRST_REVIEW, 4 * reviewed)) continue;
      const isEarly = reviewed === 0;
      yield* review();
      if (!isEarly && search.hasLongQueues() && isFutile()) throw search.overBudget();
    }
  } catch (error) {
    if (error instanceof Undecided && search.size > reviewed) yield* review();
    throw error;
  }
  yield* traps(search);
}

/** Where the participants can go round for ever without ending, or in an endless protocol without taking some message. */
function traps(search: Search): number[] {
  const { machine } = search;
  const leavesMessage = (members: readonly number[]): boolean => {
    const steps = members.flatMap((number) => search.stepsFrom(number));
    const drained = new Set(
      steps.map(({ effect, route }) => (effect === 'pop' || effect === 'discard') && route?.cell),
    );
    const configuration = search.at(members[0] ?? 0);
    const isLeft = (cell: number): boolean => configuration[cell] !== 0 && !drained.has(cell);
    return (
      members.some((number) => search.isFull(number)) && machine.processes.some(({ inputs }) => inputs.some(isLeft))
    );
  };
  return search
    .deadEnds((number) => !machine.isEndless && machine.hasEnded(search.at(number)))
    .filter((members) => !machine.isEndless || leavesMessage(members))
    .flatMap((members) => members.slice(0, 1))
    .toSorted((a, b) => a - b);
}

/** The points of no return on the way to ever longer queues, which no search gets to the end of. */
function* doomed(search: Search, from: number): Generator<number> {
  const { machine, reduction } = search;
  const isDoomed = (number: number): boolean => reduction.isDoomed(search.at(number));
  const cells = machine.processes.flatMap(({ inputs }) => inputs);
  const seen = new Set<number>();
  for (let number = from; number < search.size; number++) {
    const configuration = search.at(number);
    if (!cells.some((cell) => machine.queueAt(cell, configuration).length >= LONG_QUEUE) || !isDoomed(number)) continue;
    const first = search.trailTo(number).find(isDoomed) ?? number;
    if (!seen.has(first)) yield first;
    seen.add(first);
  }
}
