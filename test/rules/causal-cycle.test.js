import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const CROSSING = ['%% msc: delay 1', 'A->>B: close', 'B->>A: bye'];

test('handshakes that cross wait for each other, and race is skipped', () => {
  const { found, diagnostics, results } = checkMarkdown(fence('msc channels=sync', ...CROSSING));
  expect(found).toEqual(['causal-cycle:error@3']);
  expect(diagnostics[0].message).toBe('"close" and "bye" can never be delivered, because each waits for another.');
  expect(results[0].verdicts).toMatchObject({
    'causal-cycle': 'violated',
    fifo: 'skipped',
    race: 'skipped',
    deadlock: 'skipped',
  });
});

test('with buffers they may cross', () => {
  expect(checkMarkdown(fence('msc', ...CROSSING)).results[0].verdicts['causal-cycle']).toBe('holds');
});
