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

test('a message that follows a reply, and goes to a third participant, can still overtake', () => {
  const lines = [
    'App-->>Tab: pay',
    'Tab->>Bank: card',
    'Bank-->>Tab: redirect',
    'Bank-->>App: webhook',
    'Tab->>App: paid?',
  ];
  expect(informal('Tab->>App: buy', ...lines).found).toContain('possible-race/overtake:warning@8');
});

const TWO_ENDINGS = ['A-)C: first', 'A-)B: go', 'alt', 'B-)C: yes', 'else', 'B-)C: no', 'end'];

test('one sender that overtakes in the same way on several lines is one finding', () => {
  const { found, diagnostics } = informal(...TWO_ENDINGS);
  expect(found).toEqual(['race/overtake:error@6']);
  expect(diagnostics[0].related.map(({ range, label }) => [range.line, label])).toEqual([
    [3, 'drawn first'],
    [8, 'can overtake in the same way'],
  ]);
});

test('a waiver on one of those lines leaves the other', () => {
  expect(informal(...TWO_ENDINGS.toSpliced(3, 0, '%% msc: allow race')).found).toEqual(['race/overtake:error@9']);
});

test('allow=race covers it, and the strict reading makes it a race', () => {
  expect(informal('%% msc: allow=race', ...HAND_OVER).found).toEqual([]);
  const text = fence('mermaid', 'sequenceDiagram', ...HAND_OVER);
  expect(checkMarkdown(text, { reading: 'strict' }).found).toEqual(['race/overtake:error@7']);
});
