import { expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn, informal } from '../support/charts.js';

const asking = (...otherwise) => ['A->>B: ask', 'alt', 'B->>A: yes', 'else', 'B->>C: no', ...otherwise, 'end'];

test('it stands at the request, with the answer that may not come', () => {
  const { found, diagnostics } = checkMarkdown(fence('msc', ...asking()));
  expect(found).toEqual(['unanswered-request:warning@2']);
  expect(diagnostics[0].related[0].range.line).toBe(4);
});

test('an answer or a timeout in the other branch mends it', () => {
  expect(foundIn(...asking('B->>A: sorry'))).toEqual([]);
  expect(
    checkMarkdown(fence('msc timeouts=last', ...asking('Note over A: timeout: T'))).results[0].verdicts,
  ).toMatchObject({
    'unanswered-request': 'holds',
  });
});

test('a server that may be asked again is waiting for no answer', () => {
  expect(foundIn('loop', 'A->>B: ask', 'B->>A: answer', 'end')).toEqual([]);
});

test('an informal chart is not checked', () => {
  expect(informal(...asking()).found).toEqual([]);
});
