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
