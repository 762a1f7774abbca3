import { readFileSync } from 'node:fs';
import { fragmentsOfKind } from '@msclint/core';
import { convertCharts } from '@msclint/syntax';
import { expect, test } from 'vitest';
import { checkMarkdown, fence, TRIANGLE } from '../support/charts.js';

const convert = (markdown) => convertCharts(checkMarkdown(markdown).results, 'z120');
const readBack = (markdown) => checkMarkdown(fence('msc', convert(markdown).text));

test('a chart becomes event-oriented text, with its settings', () => {
  const lines = [
    'A->>B: get(key)',
    'loop until done',
    'break failed',
    'B-xA: no luck',
    'end',
    'create participant C',
    'B->>C: spawn',
    'end',
    'Note over A: state: idle',
  ];
  expect(
    convert(fence('msc id=fetch channels=mailbox allow=race reason="it is */ fine"', ...lines)).text,
  ).toMatchInlineSnapshot(`
    "mscdocument fetch;

    /* msc: channels=mailbox */
    /* msc: allow=race */
    /* msc: reason="it is * / fine" */
    msc fetch;
      A: instance;
      B: instance;
      C: instance;
      A: out get,1(key) to B;
      B: in get,1(key) from A;
      all: loop <1, inf> begin comment 'until done';
        /* msc: break */
        all: exc begin comment 'failed';
          B: out 'no luck' to lost A;
        exc end;
        B: create C('spawn');
      loop end;
      A: condition idle;
      A: endinstance;
      B: endinstance;
      C: endinstance;
    endmsc;
    "
  `);
});

test('names that Z.120 has no word for stay distinct', () => {
  const labels = ['a b', 'a_b', 'a-b', "it's", 'to', 'TO', 'f(x)', 'f( x)', 'f(', '/* x', '日本', ''];
  const { results, found } = readBack(fence('msc id=a-b', ...labels.map((label) => `env->>lost: ${label}`)));
  const [{ chart }] = results;
  expect(found).toEqual([]);
  expect([chart.settings.id, ...chart.participants.map(({ name }) => name)]).toEqual(['a-b', 'env', 'lost']);
  const [{ items }] = fragmentsOfKind(chart.body, 'segment');
  expect(items.filter(({ kind }) => kind === 'send').map(({ message }) => message.type)).toEqual(labels);
});

test('expectations and the waivers of statements are kept', () => {
  expect(readBack(fence('msc expect=race', ...TRIANGLE)).found).toEqual([]);
  const { results } = readBack(fence('msc', ...TRIANGLE.toSpliced(2, 0, '%% msc: allow race -- harmless')));
  expect(results[0].findings).toMatchObject([{ rule: 'race', status: 'waived', reason: 'harmless' }]);
});

test.each(['gates', 'instances', 'graph'])('%s.md keeps its verdicts, and its text is stable', (name) => {
  const markdown = readFileSync(new URL(`../figures/fixtures/${name}.md`, import.meta.url), 'utf8');
  const verdictsOf = ({ results }) => results.map(({ verdicts }) => verdicts);
  expect(verdictsOf(readBack(markdown))).toEqual(verdictsOf(checkMarkdown(markdown)));
  const second = convert(fence('msc', convert(markdown).text)).text;
  expect(convert(fence('msc', second)).text).toBe(second);
});

test('what Z.120 cannot say is a fault at its place', () => {
  const lines = ['%% msc: any-order B', 'A->>B: one', 'Note over B: state: half', 'A->>B: two', '%% msc: end'];
  expect(convert(fence('msc', ...lines)).faults).toMatchObject([
    { message: 'Z.120 cannot say a state among events that come in any order.', range: { line: 4 } },
  ]);
});
