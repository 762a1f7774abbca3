import { expect, test } from 'vitest';
import { checkMarkdown, fence, graph } from '../support/charts.js';

const ON = { rules: { 'unsynchronized-loop': 'error' } };
const TWO_PAIRS = ['loop', 'A<<->>B: ping', 'C<<->>D: ping', 'end'];
const findingsOf = (text, config) =>
  checkMarkdown(text, config).diagnostics.filter(({ rule }) => rule === 'unsynchronized-loop');

test('it is off, with no verdict, until the config or an expectation asks for it', () => {
  expect(checkMarkdown(fence('msc', ...TWO_PAIRS)).results[0].verdicts).not.toHaveProperty('unsynchronized-loop');
  expect(findingsOf(fence('msc', ...TWO_PAIRS))).toEqual([]);
  expect(findingsOf(fence('msc', ...TWO_PAIRS), ON)).toMatchObject([{ severity: 'error', range: { line: 2 } }]);
  expect(
    checkMarkdown(fence('msc expect=unsynchronized-loop', ...TWO_PAIRS)).results[0].verdicts['unsynchronized-loop'],
  ).toBe('violated');
});

test('two sound loops through one node combine into one that is not', () => {
  const text = (...more) =>
    graph('', 'state hub <<choice>>', '[*] --> hub', 'hub --> a', 'a --> hub', 'hub --> [*]', ...more) +
    fence('msc id=other', 'C<<->>D: ping');
  expect(findingsOf(text('hub --> b', 'b --> hub'), ON)).toEqual([]);
  expect(findingsOf(text('hub --> other', 'other --> hub'), ON)).toHaveLength(1);
});
