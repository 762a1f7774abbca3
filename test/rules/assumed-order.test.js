import { expect, test } from 'vitest';
import { informal, TRIANGLE } from '../support/charts.js';

test.each([
  [['Calls return'], TRIANGLE],
  [['Calls return'], ['U-)A: go', 'A->>B: save', 'B->>D: write', 'A->>C: tell', 'C-)D: read']],
  [['Later phase'], ['A-)C: first', 'B->>C: second']],
  [['Later phase'], ['actor U', 'A-)U: hello', 'A-)C: first', 'U-)C: second']],
  [['Spanning notes'], ['A-)B: go', 'A-)C: first', 'Note over A,C: a day later', 'B-)C: second']],
  [
    ['Replies are awaited', 'Sends come first'],
    ['A-)B: ask', 'A-)C: ask', 'B-->>A: one', 'C-->>A: two'],
  ],
  [['Independent requests'], ['actor U', 'A-)B: go', 'A-)U: first', 'B-)U: second']],
  [
    ['Independent requests', 'Sends come first'],
    ['A-)S: get', 'S--)A: got', 'B-)S: put', 'S--)B: done'],
  ],
  [['Replies are awaited'], ['A-)B: watch', 'B-->>A: one', 'A-)C: go', 'C--)A: done', 'B-->>A: two']],
  [['Asking again'], ['C-)S: start', 'S-->>C: accepted', 'S-)W: work', 'W--)S: done', 'C->>S: fetch']],
  [['New scenes'], ['A-)B: go', 'B-->>A: ok', 'A-)C: first', 'opt later', 'B->>C: second', 'end']],
  [['Separate stories'], ['D-)A: go', 'E-)B: go', 'A-->>C: first', 'B-->>C: second', 'C-)F: on']],
  [['Listeners'], ['A-)B: go', 'A-->>Log: first', 'B-->>Log: second']],
  [['Rounds'], ['loop', 'A-)B: put', 'B--)A: ok', 'A-)C: log', 'C-)B: flush', 'end']],
  [['Sends come first'], ['A-)B: start', 'C-)A: news']],
])('%j explains %j', (names, lines) => {
  const { diagnostics, results } = informal(...lines);
  expect(diagnostics.map(({ rule, severity }) => `${rule}:${severity}`)).toEqual(['assumed-order:info']);
  expect(results[0].assumptions.map(({ name }) => name)).toEqual(names);
  expect(results[0].verdicts.race).toBe('assumed');
  for (const name of names) expect(diagnostics[0].message).toContain(name);
});

test('a chart that needs no assumption is proved', () => {
  const { found, results } = informal('A->>B: ask', 'B-->>A: answer');
  expect([found, results[0].verdicts.race]).toEqual([[], 'holds']);
});
