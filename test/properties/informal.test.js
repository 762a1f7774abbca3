import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isContested, unexplainedRaces } from '../reference/informal.js';
import { oneChart, PARTICIPANTS, writeSpec } from '../reference/random-specs.js';
import { checkMarkdown, informal } from '../support/charts.js';
import { seeded, SMALL_BUDGET } from '../support/seeded.js';

const ends = fc.shuffledSubarray(PARTICIPANTS, { minLength: 2, maxLength: 2 });
const row = fc.record({
  ends,
  arrow: fc.constantFrom('->>', '->>', '-->>', '-->>', '-)'),
  opensBlock: fc.constantFrom(false, false, false, true),
  noteAbove: fc.oneof({ weight: 7, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: ends }),
});

test('the informal reading reports what no assumption explains', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(
      fc.array(row, { minLength: 3, maxLength: 12, size: 'max' }),
      fc.constantFrom('A', undefined, undefined),
      (given, actor) => {
        const lines = PARTICIPANTS.map((name) => `${name === actor ? 'actor' : 'participant'} ${name}`);
        const rows = given.map(({ ends: [from, to], arrow, noteAbove, opensBlock }) => {
          if (noteAbove) lines.push(`Note over ${noteAbove.join()}: later`);
          if (opensBlock) lines.push('loop');
          const line = 2 + lines.push(`${from}${arrow}${to}: x`);
          if (opensBlock) lines.push('end');
          return { from, to, arrow, noteAbove, opensBlock, mode: 'plain', line };
        });
        const { diagnostics, results } = informal(...lines);
        const found = diagnostics
          .filter(({ rule }) => rule.endsWith('race'))
          .flatMap(({ rule, range, related }) =>
            [{ range }, ...related.slice(1)].map((place) => `${rule}@${place.range.line}`),
          );
        const expected = unexplainedRaces(rows, actor).map(
          ({ first, second }) => `${first.arrow === '-)' ? 'race' : 'possible-race'}@${second.line}`,
        );
        expect(new Set(found), lines.join('\n')).toEqual(new Set(expected));
        for (const { rule } of diagnostics) seen.add(rule);
        for (const { name } of results[0].assumptions) seen.add(name);
      },
    ),
    seeded(1000),
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['race', 'possible-race', 'Asking again', 'New scenes', 'Separate stories', 'Listeners']),
  );
});

test('it reports the choices that no assumption settles', async () => {
  const opener = fc.option(
    row.map(({ ends: [from, to], arrow }) => ({ from, to, arrow })),
    { nil: undefined, freq: 3 },
  );
  const written = (message) => (message ? `${message.from}${message.arrow}${message.to}: x` : 'Note over A: nothing');
  await fc.assert(
    fc.property(fc.array(opener, { minLength: 2, maxLength: 3 }), opener, (branches, after) => {
      const block = branches.flatMap((first, index) => [index === 0 ? 'alt' : 'else', written(first)]);
      const lines = [...block, 'end', written(after)];
      const isReported = informal(...lines).diagnostics.some(({ rule }) => rule === 'non-local-choice');
      expect(isReported, lines.join('\n')).toBe(isContested(branches, after));
    }),
    seeded(300),
  );
});

test('it only sorts what the strict reading finds: it adds no race, and proves no more', async () => {
  await fc.assert(
    fc.property(oneChart(), (spec) => {
      const [strict, loose] = ['strict', 'informal'].map((reading) =>
        checkMarkdown(writeSpec([{ ...spec[0], settings: { reading } }]).markdown, SMALL_BUDGET),
      );
      const linesOf = ({ diagnostics }) => diagnostics.map(({ range }) => range.line);
      expect(linesOf(strict)).toEqual(expect.arrayContaining([...new Set(linesOf(loose))]));
      expect(loose.results[0].verdicts.race === 'holds').toBe(strict.results[0].verdicts.race === 'holds');
    }),
    seeded(200),
  );
});
