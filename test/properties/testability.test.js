import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from '../reference/faults.js';
import {
  labelMixes,
  scenarioSets,
  structuredCharts,
  unconnectedPairs,
  withTransport,
} from '../reference/random-protocols.js';
import { CHANNELS } from '../reference/random-specs.js';
import { castsFor, observed, replay } from '../reference/replay.js';
import { testabilityOf } from '../reference/testability.js';
import { rareAmong, tally } from './behaviour-trials.js';

test('k-testability agrees with comparing the observations of listed scenarios', async () => {
  const finite = fc.oneof(
    { weight: 3, arbitrary: labelMixes() },
    scenarioSets(),
    structuredCharts({ finite: true }),
    unconnectedPairs({ finite: true }),
  );
  const protocols = withTransport(finite, fc.record({ channels: fc.constantFrom('fifo', 'fifo', ...CHANNELS) }));
  const counts = await tally(protocols, 400, ({ machine, derived }, note) => {
    const { participants } = machine.root;
    const { least, isImpliedAt } = testabilityOf(machine);
    const testability = derived.testability();
    expect(testability?.least).toBe(least);
    const smaller = Array.from({ length: (least ?? participants.length) - 1 }, (_, index) => index + 1);
    expect(testability.implied.map(({ k }) => k)).toEqual(smaller);
    for (const { k, witness } of testability.implied) {
      const isShown = castsFor(machine, witness.run).some((cast) => {
        const { moves, configuration, unplayed } = replay(machine, cast, witness.run);
        expect(unplayed).toEqual([]);
        return machine.hasEnded(configuration) && isImpliedAt(k, observed(wordsOf(cast), moves));
      });
      expect(isShown, `the run for ${k} ends properly, and is ${k}-implied`).toBe(true);
    }
    note(least);
  });
  expect(rareAmong(counts, [1, 2, 3, null])).toEqual([]);
});
