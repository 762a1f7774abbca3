import { LIMITS } from '@msclint/core';
import { expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn, graph, TRIANGLE } from '../support/charts.js';

const errorsOf = (text) =>
  checkMarkdown(text).diagnostics.map(
    ({ rule, range, message, remedy }) => `${rule} ${range.line}:${range.column} ${message} Fix: ${remedy}`,
  );

test('each bad line is reported, with its column and a remedy', () => {
  expect(errorsOf(fence('msc', 'A->>B: save; reply', 'A->>B', 'loop', 'deactivate A'))).toMatchInlineSnapshot(`
    [
      "syntax 2:12 Mermaid ends a statement at a semicolon, and what follows this one is no statement. Fix: write \`#59;\` for a semicolon in a label.",
      "syntax 3:6 Expected a message text such as \`: Hello\`, got a line break. Fix: write a message as \`<from><arrow><to>: <text>\`, e.g. \`Alice->>Bob: Hello\`.",
      "syntax 4:1 This \`loop\` has no \`end\`. Fix: add a line \`end\` after the block's last statement.",
      "syntax 5:1 \`A\` is not active here, so it cannot be deactivated. Fix: activate it first, with \`activate A\` or a \`+\` message.",
    ]
  `);
});

test('a chart with a syntax error is listed, and hides nothing in the others', () => {
  const { found, results } = checkMarkdown(fence('msc', 'A->') + fence('msc', ...TRIANGLE));
  expect(found).toEqual(['syntax:error@2', 'race/overtake:error@7']);
  expect(results.map(({ verdicts }) => verdicts.race)).toEqual(['skipped', 'violated']);
});

test.each([
  [['%% msc: delay 2', 'A->>B: x', 'A->>C: y'], 'reaches past the end of the chart'],
  [['%% msc: delay 1', 'A->>B: x', 'opt', 'A->>C: y', 'end'], 'reaches past the start of the `opt` block'],
  [['%% msc: any-order B', 'A->>B: x', 'Note over A: ref: other'], 'reaches past the reference to other'],
  [['%% msc: any-order Z', 'A->>B: x', '%% msc: end'], 'has no participant `Z`'],
  [['Note over A,B: ref login'], 'A reference needs a colon'],
  [['Note over A,B: start timer: T'], 'belongs to one participant'],
  [['%% msc: end'], 'No `any-order` is open'],
  [['%% msc: times 2..5', 'A->>B: x'], 'is not followed by a `loop`'],
  [['%% msc: times 5..2', 'loop', 'end'], 'above its upper bound'],
  [['%% msc: found', 'A-xB: x'], 'is not followed by a one-way message'],
  [['%% msc: delay 1', 'A->>A: x', 'A->>B: y'], 'is not followed by a one-way message'],
  [['%% msc: allow race'], 'is not followed by a statement'],
  [['A->>B: x %% msc: found'], 'follows other text on its line'],
  [['flowchart LR', 'a --> b'], 'is not a Mermaid sequence or state diagram'],
])('%j: %s', (lines, text) => {
  expect(errorsOf(fence('msc', ...lines))).toEqual([expect.stringMatching(/^syntax 2:/)]);
  expect(errorsOf(fence('msc', ...lines))[0]).toContain(text);
});

test('notes, rect and activations are no edge for a delay or a coregion', () => {
  const lines = [
    '%% msc: any-order B',
    '%% msc: delay 1',
    'A->>+B: x',
    'Note over A: hm',
    'rect blue',
    'C->>B: y',
    '%% msc: end',
    'end',
  ];
  expect(foundIn(...lines)).toEqual([]);
});

test.each([
  [['a --> b'], 1, 'This graph has no start.'],
  [['[*] --> x', 'state x {', 'a --> b', '}'], 4, 'The composite state `x` has no start.'],
  [['[*] --> a', 'state x {', '[*] --> b', '}', 'a --> b'], 7, 'This arrow crosses the border'],
  [['[*] --> open-door'], 3, 'cannot have a hyphen'],
  [['state f <<fork>>', '[*] --> f'], 3, 'has no `<<fork>>`'],
  [['%% msc: delay 1', '[*] --> a'], 3, 'has no meaning in a graph'],
])('the graph %j', (lines, line, text) => {
  expect(checkMarkdown(graph('', ...lines)).diagnostics).toMatchObject([
    { rule: 'syntax', range: { line }, message: expect.stringContaining(text) },
  ]);
});

test('input past a limit is refused with its name', () => {
  const times = (count, line) => Array.from({ length: count }, (_, index) => line(index));
  const deep = LIMITS.blockDepth + 1;
  const chain = times(2 * LIMITS.totalDepth, (index) => fence(`msc id=c${index + 1}`, `Note over A: ref: c${index}`));
  expect(errorsOf(fence('msc', ...times(LIMITS.participants + 1, (index) => `participant P${index}`)))[0]).toMatch(
    /more than 1000 participants/,
  );
  expect(errorsOf(fence('msc', ...times(deep, () => 'opt'), ...times(deep, () => 'end')))[0]).toMatch(
    /nested 101 deep/,
  );
  expect(errorsOf(fence('msc', '%% msc: times 1..99999999', 'loop', 'end'))[0]).toMatch(/limit of 1,000,000 rounds/);
  expect(errorsOf(fence('msc id=c0', 'A->>B: x') + chain.join(''))).toEqual([
    expect.stringContaining('more than 500 deep'),
  ]);
});
