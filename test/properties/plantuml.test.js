import { countArrows } from '@msclint/core';
import { renderSvg } from '@msclint/render';
import { fileBlock, readBlock } from '@msclint/syntax';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';
import { seeded } from '../support/seeded.js';

const LINES =
  String.raw`@startuml; @enduml; participant "a\nb" as A <<s>> order 2 #red; actor B; participant C [; ]; box "b" #red;
  end box; A -> B : m; B -->> A ++ : r; C <- B --; A <-> C; A ->x B; A -> A !!; [-> A; B ->] : out; [<-> C; A -> C ** : new;
  A -> A & B; & C ->(5) B; & A -> B; A -[hidden]> B; return r; activate A; deactivate B; deactivate; destroy C; create C;
  autoactivate on; autonumber 3 2; alt a; else b; opt; loop; par; par2; break; critical; group g [h]; end; end; note left : n;
  note over A, C; end note; note across : state: S; note over B : start timer: T; ref over A, B : x; ref over C : some prose;
  == d ==; ...; newpage; title t; skinparam x {; }; /'; '/; !define A B; !$v = "A"; $v -> B; !if x; !else; !endif; !include x;
  ' msc: reading=strict; ' msc: id=x; ' msc: delay 1; ' msc: found; ' msc: any-order B; ' msc: end; ' msc: times 2`.split(
    /;\s+/,
  );

const lines = fc.array(fc.constantFrom(...LINES), { maxLength: 14 }).map((chosen) => chosen.join('\n'));
const noise = fc.string({
  unit: fc.constantFrom(...Array.from('AB ox-<>[]()\\/"\':#&!$?*+=.,{}|~\n\té😀')),
  maxLength: 30,
});
const mutated = fc
  .tuple(lines, fc.nat(), fc.nat(4), noise)
  .map(
    ([text, at, cut, added]) =>
      text.slice(0, at % (text.length + 1)) + added.slice(0, 4) + text.slice((at % (text.length + 1)) + cut),
  );

test.each([
  ['shuffled lines', lines],
  ['mutated text', mutated],
  ['random text', noise],
])('%s is read, checked and drawn, and its findings lie within it', { timeout: 120_000 }, async (_, texts) => {
  const property = fc.property(texts, (text) => {
    const page = fence('plantuml', 'participant A', text);
    const pageLines = page.split('\n');
    const { results, diagnostics } = checkMarkdown(page);
    for (const { range, remedy } of diagnostics) {
      expect(range.endColumn).toBeLessThanOrEqual(pageLines[range.endLine - 1].length + 1);
      expect(remedy).not.toBe('');
    }
    for (const result of results) {
      const isRejected = result.chart.problems.some(({ rule }) => rule === 'syntax');
      expect(isRejected || renderSvg(result).includes('<svg')).toBe(true);
    }
  });
  await fc.assert(property, seeded(500));
});

const read = (text) => readBlock(fileBlock('chart.puml', text, 'plantuml'));

test('100,000 messages are read', { timeout: 30_000 }, () => {
  expect(countArrows(read('A -> B ++ : **ask**\nreturn answer\n'.repeat(50_000))[0])).toBe(100_000);
});

// Quadratic work on any of these lines would take longer than the test may.
test.each([
  '',
  'A -> B : ',
  'A -> B ',
  'A -',
  'participant A ',
  'note over ',
  'box ',
  'group ',
  'legend ',
  '!define X ',
  '!$x = ',
  '!procedure ',
  'autonumber ',
  "' msc: ",
  "' msc: allow ",
])('a line of 100,000 characters that starts with "%s" is read at once', (start) => {
  for (const piece of [
    ' ',
    'a',
    '-',
    '<',
    '<<',
    '[',
    '[[',
    '"',
    '#',
    '*',
    '=',
    '.',
    '{',
    '%a',
    '<b ',
    '1',
    'a,',
    '&#',
  ]) {
    const line = `${start}${piece.repeat(100_000 / piece.length)}\u0001`;
    expect(read(`participant A\nactivate A\n${line}`)).toHaveLength(1);
  }
});

test('definitions that double with each line are not expanded for ever', () => {
  const definitions = Array.from({ length: 60 }, (_, level) => `!define X${level + 1} X${level} X${level}`);
  const [chart] = read([...definitions, 'A -> B : X60'].join('\n'));
  expect(chart.problems).toMatchObject([{ rule: 'inconclusive' }]);
});
