import { expect, test } from 'vitest';
import { checkMarkdown, fence, informal } from '../support/charts.js';

const HAND_OVER = [
  'Server->>App: show',
  'App->>Tab: open',
  'Tab-->>App: opened',
  'App->>Server: shown',
  'Tab->>Server: done',
];

test('an order that no assumption explains is a warning', () => {
  const { found, results } = informal(...HAND_OVER);
  expect(found).toEqual(['possible-race/overtake:warning@7']);
  expect(results[0].verdicts.race).toBe('violated');
});

test('it is an error when the overtaken message is drawn as asynchronous', () => {
  expect(informal(...HAND_OVER.with(3, 'App--)Server: shown')).found).toEqual(['race/overtake:error@7']);
});

test('a sender that has used an asynchronous arrow starts no later phase', () => {
  expect(informal('A-)C: x', 'A->>B: y', 'B->>C: z').found).toEqual(['race/overtake:error@5']);
});

test('an assumption must explain the order on every path', () => {
  const lines = (note) => [
    'A-)B: go',
    'A--)C: first',
    'alt',
    'Note over A,C: settled',
    'else',
    note,
    'end',
    'B-)C: second',
  ];
  expect(informal(...lines('Note over A,C: settled too')).found).toEqual(['assumed-order:info@10']);
  expect(informal(...lines('Note over A: alone')).found).toEqual(['race/overtake:error@10']);
});

test('allow=race covers it, and the strict reading makes it a race', () => {
  expect(informal('%% msc: allow=race', ...HAND_OVER).found).toEqual([]);
  const text = fence('mermaid', 'sequenceDiagram', ...HAND_OVER);
  expect(checkMarkdown(text, { reading: 'strict' }).found).toEqual(['race/overtake:error@7']);
});
