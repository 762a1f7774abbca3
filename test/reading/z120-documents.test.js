import { isEvent } from '@msclint/core';
import { fileBlock, readBlock } from '@msclint/syntax';
import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';
import { chartOf, check, pass, place } from './z120-outline.js';

describe('documents', () => {
  const TWO = [
    'mscdocument d;',
    'msg x;',
    '/* msc: channels=sync */',
    'msc one;',
    'endmsc;',
    'msc two; // msc: receives=after-sends',
    'A: reference one;',
    'endmsc;',
  ];

  test('in a fence, the id and title go to the first msc, whose name still works', () => {
    const { results, found } = checkMarkdown(fence('msc id=top title=Top channels=mailbox', ...TWO));
    expect(found).toEqual([]);
    expect(results.map(({ chart }) => [chart.settings, chart.fenceLine, place(chart.opening)])).toEqual([
      [{ id: 'top', title: 'Top', reading: 'strict', channels: 'sync' }, 1, '5:1-5:9'],
      [{ id: 'two', reading: 'strict', channels: 'mailbox', receives: 'after-sends' }, 1, '7:1-7:9'],
    ]);
  });

  test('in a file, each chart has the range of its own text', () => {
    const charts = readBlock(fileBlock('/a.mpr', TWO.join('\r\n'), 'z120'));
    expect(charts.map(({ range }) => place(range))).toEqual(['4:1-5:8', '6:1-8:8']);
  });

  test('a waiver holds for the statement after it', () => {
    const { found, results } = check(
      pass('A', 'C', 'a'),
      'B: out b to C;',
      '/* msc: allow race -- harmless */',
      'C: in b from B;',
    );
    expect(found).toEqual([]);
    expect(results[0].findings).toMatchObject([{ status: 'waived', reason: 'harmless' }]);
  });

  test('time constraints are read, and said to be unchecked', () => {
    const chart = chartOf('A: action a; time e origin [0, inf) + [7], @(1, 2];', 'label e; action b; time [@3];');
    expect(chart).toMatchObject({ problems: [], unchecked: ['time constraints'] });
    expect(chartOf('A: action a;').unchecked).toBeUndefined();
  });

  test.each(['msc->>B: hello', 'msc ->> B: hello', 'mscx->>B: hello', 'msc { a, b; a -> b; }'])(
    '%s is not Z.120',
    (text) => {
      const { found, results } = checkMarkdown(fence('msc', text));
      expect(found).toEqual([]);
      expect(results[0].chart.participants).toHaveLength(2);
    },
  );

  test('20,000 messages that arrive in the opposite order are read', () => {
    const numbers = Array.from({ length: 20_000 }, (_, n) => n);
    const [sends, receives] = [
      numbers.map((n) => `out m,${n} to B;`),
      numbers.map((n) => `in m,${n} from A;`).toReversed(),
    ];
    const [{ body }] = readBlock(
      fileBlock('/a.mpr', `msc m; A: ${sends.join('')} B: ${receives.join('')} endmsc;`, 'z120'),
    );
    expect(body.parts[0].items.filter(isEvent)).toHaveLength(40_000);
  });
});
