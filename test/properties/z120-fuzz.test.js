import { readFileSync } from 'node:fs';
import { fragmentsOfKind, isEvent } from '@msclint/core';
import { renderSvg } from '@msclint/render';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';
import { seeded } from '../support/seeded.js';

const SAMPLES = ['gates', 'instances'].map((name) =>
  readFileSync(new URL(`../figures/fixtures/${name}.md`, import.meta.url), 'utf8').replace(/```\w*\n/g, ''),
);
const TOKENS = [...new Set(SAMPLES.join(' ').match(/\w+|\S/g)), '/*', '*/', '//', '\n', 'time', 'inf', 'exc', '@'];

/** Returns how many of the charts could be read. */
function expectFindingsOnly(text) {
  const { results, diagnostics } = checkMarkdown(fence('msc', text));
  expect(results.length, text).toBeGreaterThan(0);
  expect(
    diagnostics.filter(({ rule, severity }) => rule === 'inconclusive' && severity === 'error'),
    text,
  ).toEqual([]);
  for (const result of results) {
    const { body, problems } = result.chart;
    expect(body === undefined, text).toBe(problems.some(({ rule }) => rule === 'syntax'));
    expect(renderSvg(result), text).not.toMatch(/NaN|Infinity/);
    for (const { items } of body ? fragmentsOfKind(body, 'segment') : []) {
      const ends = items.filter(({ message }) => message?.delivery === 'complete');
      expect(ends.length, text).toBe(2 * new Set(ends.map(({ message }) => message)).size);
    }
  }
  return results.filter(({ chart }) => chart.body).length;
}

async function readableAmong(texts, runs) {
  let readable = 0;
  await fc.assert(
    fc.property(texts, (text) => void (readable += expectFindingsOnly(text))),
    seeded(runs),
  );
  return readable;
}

const edit = fc.record({ at: fc.nat(), cut: fc.nat(2), copy: fc.nat(), token: fc.option(fc.constantFrom(...TOKENS)) });

test.each([
  ['tokens', /\w+\s*|\S\s*/g],
  ['statements', /[^;]*;/g],
])('text with changed %s gives findings and figures', async (_, pieces) => {
  const mutated = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => {
      const parts = sample.match(pieces);
      for (const { at, cut, copy, token } of edits)
        parts.splice(
          2 + (at % (parts.length - 2)),
          cut,
          copy % 3 === 0 && token ? `${token} ` : parts[copy % parts.length],
        );
      return parts.join('');
    });
  expect(await readableAmong(mutated, 150)).toBeGreaterThan(0);
});

test('random text gives findings', async () => {
  const noise = fc.array(fc.oneof(fc.constantFrom(...TOKENS), fc.string({ maxLength: 3 })), { size: 'medium' });
  expect(
    await readableAmong(
      noise.map((words) => `msc m; ${words.join(' ')} endmsc;`),
      300,
    ),
  ).toBeGreaterThan(0);
});

const NAMES = ['A', 'B', 'C'];
const pair = fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 });
const ends = (from, to, n) => [
  [from, `label s${n}; out m,${n} to ${to}`],
  [to, `in m,${n} from ${from}`],
];
const shared = (text) => (one, other) => [
  [one, text(other)],
  [other, text(one)],
];
const PARTS = [
  ends,
  ends,
  ends,
  (from, _, n) => ends(from, from, n),
  (from, to, n) => [...ends(from, to, n), [to, `action 'a' after s${n}`]],
  (from, to, n) => [
    [from, `concurrent; out x,${n} to ${to}; out y,${n} to lost; endconcurrent`],
    [to, `in x,${n} from ${from}`],
  ],
  shared((other) => `condition c shared ${other}`),
  shared((other) => `reference empty shared ${other}`),
  shared((other) => `opt begin shared ${other}; opt end`),
];

test('events keep the order of their instance, wherever the other ends stand', async () => {
  const part = fc.tuple(fc.constantFrom(...PARTS), pair, fc.array(fc.nat(9), { minLength: 3, maxLength: 3 }));
  let readable = 0;
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 8 }), (parts) => {
      const lanes = new Map(NAMES.map((name) => [name, []]));
      parts.forEach(([write, [one, other], places], n) =>
        write(one, other, n).forEach(([name, text], index) => lanes.get(name).splice(places[index], 0, `${text};`)),
      );
      const text = ['msc m;', ...[...lanes].flatMap(([name, lane]) => [`${name}: instance;`, ...lane]), 'endmsc;'].join(
        '\n',
      );
      if (expectFindingsOnly(text) === 0) return;
      readable++;
      const { body } = checkMarkdown(fence('msc', text)).results[0].chart;
      const events = fragmentsOfKind(body, 'segment').flatMap(({ items }) => items.filter(isEvent));
      expect(events.length, text).toBe(text.match(/\b(?:out|in|action) /g)?.length ?? 0);
      for (const name of NAMES) {
        const lines = events.filter(({ participant }) => participant === name).map(({ range }) => range.line);
        expect(lines, text).toEqual(lines.toSorted((a, b) => a - b));
      }
    }),
    seeded(300),
  );
  expect(readable).toBeGreaterThan(200);
});
