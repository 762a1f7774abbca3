import { expect, test } from 'vitest';
import { checkMarkdown, fence, TRIANGLE } from '../support/charts.js';

test('an expected fault is kept for the figure, and not reported', () => {
  const { found, results } = checkMarkdown(fence('msc expect=race', ...TRIANGLE));
  expect(found).toEqual([]);
  expect(results[0]).toMatchObject({
    verdicts: { race: 'violated' },
    findings: [{ rule: 'race', status: 'expected' }],
  });
});

test('each absent one is an error at its setting', () => {
  const { diagnostics } = checkMarkdown(fence('msc expect=race,fifo,race/early', ...TRIANGLE));
  expect(diagnostics.map(({ message, range }) => [message, range.column])).toEqual([
    ['This chart is expected to show `fifo`, but none was found.', 8],
    ['This chart is expected to show `race/early`, but none was found.', 8],
  ]);
});

test('a fault that shows only where the chart is used meets its expectation', () => {
  const part = fence('msc id=paying expect=race', ...TRIANGLE.slice(1));
  expect(checkMarkdown(part).found).toEqual(['unmet-expectation:error@1']);
  expect(checkMarkdown(part + fence('msc', TRIANGLE[0], 'Note over Bank: ref: paying')).found).toEqual([]);
});

test('a chart that cannot be read has only that error', () => {
  expect(checkMarkdown(fence('msc expect=race', 'A->>')).found).toEqual(['syntax:error@2']);
});
