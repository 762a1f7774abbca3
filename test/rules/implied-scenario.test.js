import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const protocol = (...scenarios) => checkMarkdown(scenarios.map((lines) => fence('msc protocol=p', ...lines)).join(''));
const sending = (bits) => bits.map((bit, index) => `A${index}->>B${index}: ${bit}`);

test('it names the two steps that no scenario has together', () => {
  const { diagnostics, found } = protocol(sending([0, 0]), sending([1, 1]));
  expect(found).toEqual(['implied-scenario:warning@7']);
  expect(diagnostics[0].message).toBe(
    'A run can happen that no scenario has: A0 chooses to send "0" to B0, but A1 cannot know that and sends "1" to B1.',
  );
});

test('it names the participant that stops too soon', () => {
  const { diagnostics } = checkMarkdown(fence('msc capacity=1', 'loop', 'A->>B: x', 'C->>D: y', 'end'));
  expect(diagnostics.find(({ rule }) => rule === 'implied-scenario').message).toMatch(/stops where it should send/);
});

test('a specification with every combination has none', () => {
  const { found, results } = protocol(sending([0, 0]), sending([0, 1]), sending([1, 0]), sending([1, 1]));
  expect(found).toEqual([]);
  expect(results[0].derived.testability()).toEqual({ least: 1, implied: [] });
});

test('a parity of three pairs shows only to three observers', () => {
  const { results } = protocol(sending([0, 0, 0]), sending([0, 1, 1]), sending([1, 0, 1]), sending([1, 1, 0]));
  const { least, implied } = results[0].derived.testability();
  expect([least, implied.map(({ k }) => k)]).toEqual([3, [1, 2]]);
});

test('a protocol that is read informally is said not to be run', () => {
  const { found } = checkMarkdown(fence('mermaid', 'sequenceDiagram', '%% msc: protocol=p', 'A->>B: x'));
  expect(found).toEqual(['inconclusive:warning@1']);
});
