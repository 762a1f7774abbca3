// Definitions 5 and 6 of Bhateja and Mukund, on listed scenarios.
import * as fc from 'fast-check';
import { explore } from './exploration.js';
import { wordsOf } from './faults.js';
import { listScenarios } from './scenarios.js';

export const subsetsOf = (list) => list.reduce((sets, each) => [...sets, ...sets.map((set) => [...set, each])], [[]]);

/** Returns the least k, and `isImpliedAt(k, words)` for a run that is k-implied and not specified. */
export function testabilityOf(machine) {
  const { participants } = machine.root;
  const scenarios = listScenarios(machine.root);
  const isObserved = (observers, words) =>
    scenarios.some((scenario) => observers.every((who) => scenario[who].join() === words[who].join()));
  const isImpliedAt = (k, words) =>
    !isObserved(Object.keys(words), words) &&
    subsetsOf(Object.keys(words)).every((observers) => observers.length > k || isObserved(observers, words));

  // A k-implied chart is 1-implied, so it is a run of the implementation.
  const runsOf = (cast) => {
    const nodes = explore(machine, machine.start(cast), wordsOf(cast));
    fc.pre(nodes.every(({ edges }) => edges));
    return nodes.filter(({ configuration }) => machine.hasEnded(configuration));
  };
  // Parts are judged apart, so one that can never end hides nothing of the others.
  const runs = runsOf(machine.parts.filter((part) => runsOf(part).length > 0).flat());
  const least = participants
    .map((_, index) => index + 1)
    .find((k) => !runs.some(({ memory }) => isImpliedAt(k, memory)));
  return { least: least > 1 && least === participants.length ? null : least, isImpliedAt };
}
