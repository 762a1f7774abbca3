import { type Automaton, breadthFirst, type ForbiddenScenario, type Letter } from '@msclint/core';
import type { Configuration, Machine, Process, Step } from '../search/machine.ts';
import { type Goal, type Question, runsTo, shortestRun } from './shortest.ts';

type Events = ForbiddenScenario['events'];

/** Whether a participant's own share of the events is on some path of its automaton. That needs no bound on the queues. */
function canDoItsShare({ participant, states }: Automaton, events: Events): boolean {
  let reached = [0];
  for (const letters of events.filter(([first]) => first?.participant === participant)) {
    const onward = breadthFirst(reached, (state) => states[state]?.transitions.map(({ to }) => to) ?? []);
    const transitions = [...onward.keys()].flatMap((state) => states[state]?.transitions ?? []);
    reached = transitions.filter(({ letter }) => letters.includes(letter)).map(({ to }) => to);
  }
  return reached.length > 0;
}

/** The runs that break a `never` line, a shortest first. Throws `Undecided` at the budget. */
export function forbiddenRuns(machine: Machine, { events }: ForbiddenScenario, budget: number): Iterable<Step[]> {
  const isPossible =
    events.every((letters) => letters.length > 0) &&
    machine.processes.every(({ automaton }) => canDoItsShare(automaton, events));
  if (!isPossible) return [];

  const actors = events.map(([first]) => machine.processOf(first?.participant));
  const progressIn = (configuration: Configuration): number => configuration[machine.observerCell] ?? 0;
  const nextActor = (configuration: Configuration): Process | undefined => actors[progressIn(configuration)];
  const lastPlaces = new Map<Letter, number>(
    events.flatMap((letters, place) => letters.map((letter) => [letter, place])),
  );
  const options: Question = {
    budget,
    observer: { start: 0, next: (progress, letter) => progress + Number(events[progress]?.includes(letter) === true) },
    // A later event that is moved ahead of the next one would no longer count.
    rivalOf: ({ transitions }, configuration) =>
      transitions.some(({ letter }) => (lastPlaces.get(letter) ?? 0) > progressIn(configuration))
        ? nextActor(configuration)
        : undefined,
  };
  const isBroken: Goal = (search, number) => search.observed(number) === events.length;
  return runsTo(machine, options, isBroken, () => shortestRun(machine, { ...options, order: nextActor }, isBroken));
}
