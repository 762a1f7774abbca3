import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROTOCOLS } from '../reference/random-protocols.js';
import { writeSpec } from '../reference/random-specs.js';
import { checkMarkdown } from '../support/charts.js';
import { seeded } from '../support/seeded.js';
import { compareWithSpin } from '../support/spin-agreement.js';
import { skipsSpin } from '../support/spin.js';

/** Each case compiles a verifier, so there are few. The seed differs by family, or all would get the same settings. */
function parametersFor(index) {
  const { seed, numRuns } = seeded(10);
  return {
    seed: seed + index,
    numRuns,
    interruptAfterTimeLimit: 60_000 + numRuns * 10_000,
    markInterruptAsFailure: true,
  };
}

describe.skipIf(skipsSpin('the comparison with Spin'))('Spin agrees on deadlocks, `never` and receptions', () => {
  test.concurrent.for(Object.keys(PROTOCOLS).map((family, index) => [family, index]))(
    'in %s',
    { timeout: 0 },
    async ([family, index], { annotate }) => {
      const counts = {};
      await fc.assert(
        fc.asyncProperty(PROTOCOLS[family], async (spec) => {
          const { markdown } = writeSpec(spec);
          const { results, diagnostics } = checkMarkdown(markdown);
          fc.pre(!diagnostics.some(({ rule }) => rule === 'causal-cycle' || rule === 'fifo'));
          const { disagreements, outcomes } = await compareWithSpin(results).catch((error) => {
            throw new Error(markdown, { cause: error });
          });
          expect(disagreements, markdown).toEqual([]);
          for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
        }),
        parametersFor(index),
      );
      await annotate(JSON.stringify(counts));
      const decided = (counts['deadlock: both'] ?? 0) + (counts['deadlock: neither'] ?? 0);
      expect(decided).toBeGreaterThanOrEqual(parametersFor(index).numRuns / 2);
    },
  );
});
