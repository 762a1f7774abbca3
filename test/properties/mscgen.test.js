import { renderSvg } from '@msclint/render';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMarkdown } from '../support/charts.js';
import { seeded } from '../support/seeded.js';
import { hostileText, mscgenChart, mscgenText } from './mscgen-charts.js';

const check = (text) => checkMarkdown(`~~~~~~~~~~~~~~~~msc\n${text}\n~~~~~~~~~~~~~~~~\n`);

/** Returns whether it could be read. */
function expectFindingsOrFigure(text) {
  const { results, diagnostics } = check(text);
  const [result] = results;
  expect(
    diagnostics.filter(({ message }) => message.includes('failed on this chart')),
    text,
  ).toEqual([]);
  for (const { range, remedy } of diagnostics) {
    expect(remedy, text).toBeTruthy();
    expect(range.endLine - range.line || range.endColumn - range.column, text).toBeGreaterThanOrEqual(0);
  }
  const isRead = result.chart.body !== undefined;
  expect(isRead, text).toBe(!result.chart.problems.some(({ rule }) => rule === 'syntax'));
  expect(isRead ? renderSvg(result, { anchor: 'chart' }) : '', text).not.toMatch(/NaN|Infinity/);
  return isRead;
}

const TOKENS = [
  ...'msc { } ; , [ ] = * " \\" /* */ # // a b x -> <- -x x- <=> -- ... --- ||| box abox label arcskip 1 "-1" 99'.split(
    ' ',
  ),
  '\n',
  ' ',
  '# msc: ',
  'allow race',
];
const token = fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...TOKENS) }, { weight: 1, arbitrary: hostileText });

test('a mutated chart gives findings or a figure', async () => {
  const outcomes = new Set();
  const edits = fc.array(fc.tuple(fc.nat(999), fc.nat(3), token), { maxLength: 3 });
  await fc.assert(
    fc.property(mscgenChart, edits, ({ text }, changes) => {
      const mutated = changes.reduce((whole, [place, length, insert]) => {
        const at = 'msc {'.length + (place % whole.length);
        return whole.slice(0, at) + insert + whole.slice(at + length);
      }, text);
      outcomes.add(expectFindingsOrFigure(mutated));
    }),
    seeded(600),
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test('random text gives findings', async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.property(fc.array(fc.oneof(token, fc.string({ unit: 'binary' })), { maxLength: 30, size: 'max' }), (tokens) => {
      outcomes.add(expectFindingsOrFigure(`msc {${tokens.join('')}`));
    }),
    seeded(600),
  );
  expect(outcomes).toContain(false);
});

test.each(['"', '\\"', '/*', '} ', '}/**/', '[', '#', 'a,', '"a" '])('a long run of %j does not hang', (piece) => {
  expect(check(`msc { a; ${piece.repeat(100_000)}`).found).toContain('syntax:error@2');
});

test('the order in which the one-way arrows of a row are written changes no verdict', async () => {
  const isPlain = (arc) => /arcskip=0|\*/.test(arc);
  await fc.assert(
    fc.property(mscgenChart, ({ rows, gradient, text }) => {
      const turned = rows.map((arcs) => (arcs.every(isPlain) ? arcs.toReversed() : arcs));
      expect(check(mscgenText(turned, gradient)).results[0].verdicts, text).toEqual(check(text).results[0].verdicts);
    }),
    seeded(300),
  );
});
