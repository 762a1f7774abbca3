// Definitions 5 and 6 of Bhateja and Mukund, on listed scenarios.
import * as fc from 'fast-check';
import { explore } from './exploration.js';
import { wordsOf } from './faults.js';
import { listScenarios } from './scenarios.js';

export const subsetsOf = (list) => list.reduce((sets, each) => [...sets, ...sets.map((set) => [...set, each])], [[]]);

/** Like `wordsOf`, but it also follows the runs that lose or discard a message. */
function anyWordsOf(cast) {
  const { start, after } = wordsOf(cast);
  const letters = (steps) => steps.flatMap(({ who, key }) => (key ? { who, key } : []));
  return { start, after: (words, steps) => after(words, letters(steps)) };
}

/** Returns the least k, and `isImpliedAt(k, words)` for a run that is k-implied and not specified. */
export function testabilityOf(machine) {
  const { participants } = machine.root;
  const runsOf = (observerOf) => {
    const nodes = explore(machine, machine.start(), observerOf(participants));
    fc.pre(nodes.every(({ edges }) => edges));
    return nodes.filter(({ configuration }) => machine.hasEnded(configuration)).map(({ memory }) => memory);
  };
  const agree = (observers, a, b) => observers.every((who) => a[who].join() === b[who].join());

  // Coregions and parallel blocks also allow words that wait for each other, and so make up no chart.
  const possible = runsOf(anyWordsOf);
  const scenarios = listScenarios(machine.root).filter((words) =>
    possible.some((run) => agree(participants, run, words)),
  );
  const isObserved = (observers, words) => scenarios.some((scenario) => agree(observers, scenario, words));
  const isImpliedAt = (k, words) =>
    !isObserved(Object.keys(words), words) &&
    subsetsOf(Object.keys(words)).every((observers) => observers.length > k || isObserved(observers, words));

  // A k-implied chart is 1-implied, so it is a run of the implementation.
  const runs = runsOf(wordsOf);
  // Without any, the definitions hold vacuously, whereas msclint still judges the other parts.
  fc.pre(runs.length > 0);
  const least = participants.map((_, index) => index + 1).find((k) => !runs.some((words) => isImpliedAt(k, words)));
  return { least: least > 1 && least === participants.length ? null : least, isImpliedAt };
}
