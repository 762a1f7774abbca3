import { expect, test } from 'vitest';
import { PROTOCOLS } from '../reference/random-protocols.js';
import { tally } from './behaviour-trials.js';

function keyOf({ participant, kind, label, message, from = null }) {
  const peer = message ? message[kind === 'send' ? 'to' : 'from'] : from;
  return [participant, kind, label, peer].join(' ');
}

/** Walks both automata side by side. */
function compareAutomata({ participant, states }, [start]) {
  const pairs = new Map([['0 0', [states[0], start, participant]]]);
  for (const [actual, expected, word] of pairs.values()) {
    expect(actual.accepts, `accepts after ${word}`).toBe(expected.accepts);
    const linesOf = (lines) => new Set(lines.map(({ line }) => line));
    expect(
      new Map(
        actual.transitions.map(({ letter, events }) => [keyOf(letter), linesOf(events.map(({ range }) => range))]),
      ),
      `transitions after ${word}`,
    ).toEqual(new Map(expected.transitions.map(({ letter, rows }) => [letter.key, linesOf(rows)])));
    for (const { letter, to } of actual.transitions) {
      const { target } = expected.transitions.find((each) => each.letter.key === keyOf(letter));
      if (!pairs.has(`${to} ${target.index}`))
        pairs.set(`${to} ${target.index}`, [states[to], target, `${word}, ${keyOf(letter)}`]);
    }
  }
}

test.each(Object.keys(PROTOCOLS))(
  'on %s, each automaton has the words of its projection, and points to the lines that draw them',
  async (family) => {
    await tally(PROTOCOLS[family], 40, ({ machine, derived }) => {
      const { automata } = derived.implementation();
      const active = automata.filter(({ states }) => states[0].transitions.length > 0);
      expect(new Set(active.map(({ participant }) => participant))).toEqual(new Set(machine.root.participants));
      for (const automaton of active) compareAutomata(automaton, machine.automata[automaton.participant]);
    });
  },
);
