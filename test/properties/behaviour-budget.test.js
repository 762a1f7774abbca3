import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROTOCOLS } from '../reference/random-protocols.js';
import { rareAmong, tally } from './behaviour-trials.js';
import { compareVerdicts } from './behaviour-verdicts.js';
import { checkWitnesses } from './behaviour-witnesses.js';

test('a tiny budget gives `inconclusive` or the right verdict', async () => {
  const counts = await tally(
    fc.oneof(...Object.values(PROTOCOLS)),
    300,
    (trial, note) => {
      compareVerdicts(trial, note, () => false);
      checkWitnesses(trial, note, { areShortest: false });
    },
    fc.record({ budget: fc.constantFrom(1, 2, 3, 5, 8, 13, 21, 34, 55, 89) }),
  );
  const verdicts = ['holds', 'violated', 'inconclusive'];
  const outcomes = ['deadlock', 'forbidden'].flatMap((rule) => verdicts.map((verdict) => `${rule} ${verdict}`));
  expect(rareAmong(counts, outcomes)).toEqual([]);
});
