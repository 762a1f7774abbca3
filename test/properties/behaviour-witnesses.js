// Replays each witness on the reference's automata, and checks that it ends where its finding claims.
import { expect } from 'vitest';
import { explore, judge } from '../reference/exploration.js';
import {
  findForbidden,
  findImplied,
  isHalted,
  isImplied,
  progressOf,
  stuckness,
  unspecifiedIn,
  wordsOf,
} from '../reference/faults.js';
import { castsFor, observed, replay } from '../reference/replay.js';

// Each claim returns whether the replayed run shows the fault, and the length of the shortest that does, if it is known.
const CLAIMS = {
  deadlock(machine, cast, { configuration }) {
    const onward = explore(machine, configuration);
    const nearest = judge(explore(machine, machine.start(cast)), (node) => isHalted(machine, node.configuration));
    const hasHalted = isHalted(machine, configuration);
    return {
      isShown: stuckness(machine, onward)(onward[0]) !== false,
      isShortest: (length) => nearest.depth === undefined || (hasHalted && length === nearest.depth),
    };
  },
  'implied-scenario'(machine, cast, { configuration, moves }) {
    const words = observed(wordsOf(cast), moves);
    return {
      isShown: words !== undefined && isImplied(machine, configuration, words),
      isShortest: (length) => length === (findImplied(machine, cast).depth ?? length),
    };
  },
  'unspecified-reception'(machine, cast, { configuration }) {
    const nodes = explore(machine, machine.start(cast));
    // Each finding is about one message, so it has its own shortest run.
    const depthOf = (message) =>
      judge(nodes, (node) => unspecifiedIn(machine, node.configuration).includes(message)).depth;
    const messages = unspecifiedIn(machine, configuration);
    return {
      isShown: messages.length > 0,
      isShortest: (length) => messages.some((message) => length === (depthOf(message) ?? length)),
    };
  },
  forbidden(machine, _cast, { moves }, { range, related }) {
    const lines = [range, ...related.map((place) => place.range)].map(({ line }) => line);
    const { events } = machine.root.never.find(({ line }) => lines.includes(line));
    return {
      isShown: observed(progressOf(events), moves) === events.length,
      isShortest: (length) => length === (findForbidden(machine, events).depth ?? length),
    };
  },
};

function checkWitness(machine, finding, areShortest) {
  const { rule, witness } = finding;
  const text = `${rule}: ${witness.run.map(({ participant, action, label }) => `${participant} ${action} ${label}`).join(', ')}`;
  const shown = castsFor(machine, witness.run).flatMap((cast) => {
    const replayed = replay(machine, cast, witness.run);
    expect(replayed.unplayed, `steps that are not enabled in ${text}`).toEqual([]);
    const { isShown, isShortest } = CLAIMS[rule](machine, cast, replayed, finding);
    return isShown ? () => isShortest(replayed.moves.length) : [];
  });
  expect(shown.length > 0, `the fault is shown by ${text}`).toBe(true);
  expect(!areShortest || shown.some((isShortest) => isShortest()), `no run is shorter than ${text}`).toBe(true);

  for (const { participant, label, range } of witness.run.filter(({ action }) => action !== 'discard')) {
    const drawn = machine.root.events.filter((event) => event.who === participant && event.label === label);
    expect(
      drawn.map(({ row }) => row.line),
      `the lines in ${text}`,
    ).toContain(range.line);
  }
}

export function checkWitnesses({ machine, reported }, note, { areShortest }) {
  for (const finding of Object.keys(CLAIMS).flatMap(reported)) {
    if (finding.witness.shortened) continue;
    checkWitness(machine, finding, areShortest);
    note(finding.rule);
  }
}
