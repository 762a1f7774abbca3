import { expect, test } from 'vitest';
import { checkMarkdown, fence, graph, informal } from '../support/charts.js';

const choices = ({ found }) => found.filter((finding) => finding.startsWith('non-local-choice'));
const strict = (...lines) => checkMarkdown(fence('msc', ...lines));
const BOTH_START = ['alt calling', 'A->>B: call', 'else ringing', 'B->>A: ring', 'end'];

test('it names who can start, and with what', () => {
  const { message, range, related, cause, remedy } = strict(...BOTH_START).diagnostics.find(
    ({ rule }) => rule === 'non-local-choice',
  );
  expect(message).toBe(
    'No single participant decides which way to go at "alt calling": A can send "call" and B can send "ring", each without waiting for a message.',
  );
  expect(range.line).toBe(2);
  expect(related.map((place) => [place.range.line, place.label])).toEqual([
    [3, 'A can start with this'],
    [5, 'B can start with this'],
  ]);
  expect([cause, remedy]).toEqual([
    'No participant can see a guard, so they can act on different branches.',
    'let one of them decide, and have each of the others wait for a message that follows from the decision.',
  ]);
});

test('a participant that is idle in the branches and starts after them counts', () => {
  const branches = ['alt', 'A->>B: x', 'else', 'A->>B: y', 'end'];
  expect(choices(strict(...branches, 'B->>C: z'))).toEqual([]);
  expect(choices(strict(...branches, 'C->>D: z'))).toEqual(['non-local-choice:info@2']);
});

test('whether a loop goes on is a choice, unless its rounds are fixed', () => {
  const loop = ['loop', 'A<<->>B: x', 'end', 'B->>A: done'];
  expect(choices(strict(...loop))).toEqual(['non-local-choice:warning@2']);
  expect(choices(strict('%% msc: times 3', ...loop))).toEqual([]);
});

test('in a graph it stands at the node that branches', () => {
  const text =
    graph('', '[*] --> a', 'a --> b', 'a --> other', 'b --> [*]', 'other --> [*]') + fence('msc id=other', 'B->>A: x');
  expect(choices(checkMarkdown(text))).toEqual(['non-local-choice:warning@3']);
});

test('a block with only notes in it is no choice', () => {
  expect(choices(strict('opt', 'Note over A: hm', 'end', 'A->>B: x', 'C->>D: y'))).toEqual([]);
});

test('an informal chart is warned of two starters', () => {
  expect(choices(informal(...BOTH_START))).toEqual(['non-local-choice:warning@3']);
});

test('and of a block whose first message can cross the one after it, once for blocks within each other', () => {
  const lines = ['opt', 'opt', 'A->>B: cancel', 'end', 'end', 'B-->>A: result'];
  expect(choices(informal(...lines))).toEqual(['non-local-choice:warning@3']);
});

test.each([
  ['an outcome', BOTH_START.with(3, 'B-->>A: ring')],
  ['the message after a block', ['opt', 'A->>B: x', 'end', 'C->>B: y']],
  ['the end of a loop', ['loop', 'A->>B: x', 'end', 'B->>A: done']],
  ['a timeout', BOTH_START.with(2, 'else it times out')],
  ['a failure', BOTH_START.with(0, 'alt the call fails')],
  ['a later starter', ['alt', 'A->>B: x', 'else', 'A->>B: y', 'end', 'C->>D: z']],
])('but not of %s, where the verdict is only assumed', (_, lines) => {
  const checked = informal(...lines);
  expect([choices(checked), checked.results[0].verdicts['non-local-choice']]).toEqual([[], 'assumed']);
});
