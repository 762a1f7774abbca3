import { describe, expect, test } from 'vitest';
import { PROTOCOLS } from '../reference/random-protocols.js';
import { commonFaultsOf, rareAmong, tally } from './behaviour-trials.js';
import { compareVerdicts } from './behaviour-verdicts.js';

const bothWays = (...rules) => rules.flatMap((rule) => [`${rule} holds`, `${rule} violated`]);

/** A sender that may lose a message, or acts by itself, can get ahead although `unsynchronized-loop` holds. */
function staysSynchronised({ machine: { root, messages }, verdictOf }) {
  return (
    !root.isMerged &&
    verdictOf('unsynchronized-loop') === 'holds' &&
    ['deadlock', 'implied-scenario'].every((rule) => verdictOf(rule) !== 'violated') &&
    root.events.every(({ row }) => row.mode === 'plain') &&
    [...messages.values()].every(({ canBeLost, isIgnored }) => !canBeLost && !isIgnored)
  );
}

const isPromisedExact = (trial, rule) =>
  trial.machine.root.isFinite ||
  (rule !== 'implied-scenario' && [...trial.machine.messages.values()].every(({ capacity }) => capacity < Infinity)) ||
  staysSynchronised(trial);

describe('the behavioural rules agree with a plain exploration', () => {
  test.each(Object.keys(PROTOCOLS))('on %s', async (family) => {
    const counts = await tally(PROTOCOLS[family], 70, (trial, note) => {
      compareVerdicts(trial, note, (rule, proved) => proved !== 'unknown' || isPromisedExact(trial, rule));
    });
    expect(rareAmong(counts, [...bothWays(...commonFaultsOf(family)), 'race covered', 'race stands'])).toEqual([]);
  });
});
