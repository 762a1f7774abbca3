import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROTOCOLS } from '../reference/random-protocols.js';
import { hasUnansweredRequest } from '../reference/requests.js';
import { rareAmong, tally } from './behaviour-trials.js';

test('unanswered-request agrees with walking the automata', async () => {
  const counts = await tally(fc.oneof(...Object.values(PROTOCOLS)), 500, ({ machine, verdictOf }, note) => {
    const isUnanswered = Object.values(machine.automata).some((automaton) =>
      machine.root.participants.some((peer) => hasUnansweredRequest(automaton, peer)),
    );
    expect(verdictOf('unanswered-request')).toBe(isUnanswered ? 'violated' : 'holds');
    note(verdictOf('unanswered-request'));
  });
  expect(rareAmong(counts, ['holds', 'violated'], 25)).toEqual([]);
});
