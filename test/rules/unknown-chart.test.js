import { expect, test } from 'vitest';
import { checkMarkdown, fence, graph, informal } from '../support/charts.js';

test('a misspelt id gets a suggestion, and nothing is proved of the chart', () => {
  const { diagnostics, results } = checkMarkdown(
    fence('msc', 'Note over A: ref: gretting') + fence('msc id=greeting', 'A->>B: hi'),
  );
  expect(diagnostics).toMatchObject([
    { rule: 'unknown-chart', range: { line: 2 }, remedy: expect.stringContaining('write `greeting`') },
  ]);
  expect(results.map(({ verdicts }) => verdicts.race)).toEqual(['skipped', 'holds']);
});

test('states, links and repeats are checked too', () => {
  expect(checkMarkdown(graph('', '[*] --> x', 'state "no-such" as x', 'x --> [*]')).found).toEqual([
    'unknown-chart:error@4',
  ]);
  expect(checkMarkdown('See :msc[gone].\n\n::msc{ref=lost}').found).toEqual([
    'unknown-chart:error@1',
    'unknown-chart:error@3',
  ]);
});

test('in an informal chart, a note is only a note', () => {
  expect(informal('Note over A: ref: RFC 6749').found).toEqual([]);
});
