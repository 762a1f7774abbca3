import { expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn } from '../support/charts.js';

const OVERTAKING = ['%% msc: delay 1', 'A->>B: old', 'A->>B: new'];

test.each([
  ['fifo', 'fifo:error@4'],
  ['mailbox', 'fifo:error@4'],
  ['fifo-per-label', 'race/overtake:error@3'],
  ['unordered', 'race/overtake:error@3'],
])('under channels=%s a drawn overtaking gives %s', (channels, finding) => {
  expect(checkMarkdown(fence(`msc channels=${channels}`, ...OVERTAKING)).found).toEqual([finding]);
});

test('receives in a coregion pass, and sends in one do not', () => {
  expect(foundIn('%% msc: any-order B', ...OVERTAKING, '%% msc: end')).toEqual([]);
  expect(foundIn('%% msc: any-order A', 'A->>B: x', 'A->>B: y', '%% msc: end')).toEqual(['fifo:error@3']);
});

test('a waived fault still skips the rules that depend on it', () => {
  expect(checkMarkdown(fence('msc allow=fifo', ...OVERTAKING)).results[0].verdicts).toMatchObject({
    fifo: 'waived',
    race: 'skipped',
  });
});
