import type { LocalState, MessageType } from '@msclint/core';
import type { Configuration, Machine, Route, Step } from '../search/machine.ts';
import { Search } from '../search/search.ts';
import { type Goal, goalsOf, runsTo, shortestRun } from './shortest.ts';

/** Whether it would be wrong for a message to be first in its channel while its receiver is in a state. */
export type Unwelcome = (state: LocalState, message: MessageType) => boolean;

function unwelcomeAt(configuration: Configuration, machine: Machine, isUnwelcome: Unwelcome): Route | undefined {
  for (const process of machine.processes) {
    for (const cell of process.inputs) {
      const { first } = machine.queueAt(cell, configuration);
      if (first && isUnwelcome(machine.stateOf(process, configuration), first)) return machine.routes.get(first);
    }
  }
  return undefined;
}

const arrivalOf =
  (isUnwelcome: Unwelcome): Goal =>
  (search, number) =>
    unwelcomeAt(search.at(number), search.machine, isUnwelcome) !== undefined;

/** The runs that end with an unwelcome message, a shortest first. Throws `Undecided` at the budget. */
export function unwelcomeRuns(machine: Machine, watches: Unwelcome, budget: number): Iterable<Step[]> {
  return runsTo(machine, { budget, watches }, arrivalOf(watches), (search, number) => {
    const { message, receiver } = unwelcomeAt(search.at(number), machine, watches) ?? {};
    const isThatOne: Unwelcome = (state, other) => other === message && watches(state, other);
    return shortestRun(machine, { budget, watches: isThatOne, order: () => receiver }, arrivalOf(isThatOne));
  });
}

/** Whether no run has an unwelcome message, and how many states that took. Throws `Undecided` at the budget. */
export function isAlwaysWelcome(machine: Machine, watches: Unwelcome, budget: number): [boolean, number] {
  const search = new Search(machine, { budget, watches, order: 'proof' });
  return [goalsOf(search, arrivalOf(watches)).next().done === true, search.size];
}
