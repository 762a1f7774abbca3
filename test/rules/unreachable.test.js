import { expect, test } from 'vitest';
import { checkMarkdown, fence, graph } from '../support/charts.js';

test('a node that no path reaches warns, and is no dead end', () => {
  expect(checkMarkdown(graph('', '[*] --> a', 'a --> [*]', 'b')).found).toEqual(['unreachable:warning@5']);
});

test('a node after a chart that never ends names that chart', () => {
  const endless = fence('msc id=ever allow=livelock', 'stateDiagram-v2', '[*] --> a', 'a --> a');
  const { diagnostics } = checkMarkdown(graph('', '[*] --> ever', 'ever --> b', 'b --> [*]') + endless);
  expect(diagnostics.map(({ remedy }) => remedy)).toEqual(['give "ever" a way to end, or remove what follows it.']);
});

test('a scenario that starts in a misspelt state does not pass unchecked', () => {
  const scenario = (from, label, to) =>
    fence('msc protocol=p', `Note over A,B: state: ${from}`, `A->>B: ${label}`, `Note over A,B: state: ${to}`);
  const { found, diagnostics } = checkMarkdown(scenario('New', 'open', 'Open') + scenario('open', 'close', 'Gone'));
  expect(found).toEqual(['unreachable:warning@7']);
  expect(diagnostics[0].remedy).toContain('`Open`');
});
