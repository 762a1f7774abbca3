import { describe, expect, test } from 'vitest';
import { PROTOCOLS } from '../reference/random-protocols.js';
import { commonFaultsOf, rareAmong, tally } from './behaviour-trials.js';
import { checkWitnesses } from './behaviour-witnesses.js';

describe('each witness can be replayed, ends where it claims, and is as short as any', () => {
  test.each(Object.keys(PROTOCOLS))('on %s', async (family) => {
    const counts = await tally(PROTOCOLS[family], 70, (trial, note) =>
      checkWitnesses(trial, note, { areShortest: true }),
    );
    expect(rareAmong(counts, commonFaultsOf(family))).toEqual([]);
  });
});
