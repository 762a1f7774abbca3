import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence, informal } from '../support/charts.js';

const BODY = [
  'A->>B: ask, nicely',
  'B->>B: if this then that',
  'B->>C: tell',
  'B->>A: answer',
  'Note over A: timeout: T',
];
const withLine = (line) => checkMarkdown(fence('msc', `%% msc: ${line}`, ...BODY));

test.each([
  ['A sends ask, nicely', 'violated'],
  ['C receives tell then A receives answer', 'violated'],
  ['A receives answer then C receives tell', 'violated'],
  ['A receives answer then B sends tell', 'holds'],
  ['B sends tell then B sends tell', 'holds'],
  ['B Sends tell Then A Receives answer', 'violated'],
  ['B does "if this then that" then A does timeout: T', 'violated'],
  ["A does “timeout: T”, then B does 'if this then that'", 'holds'],
])('never %s: %s', (events, verdict) => {
  expect(withLine(`never ${events}`).results[0].verdicts.forbidden).toBe(verdict);
});

test('it stands at the last event, with the line and the earlier events', () => {
  const [{ range, related, message }] = withLine('never B sends tell then A receives answer').diagnostics;
  expect([range, ...related.map((place) => place.range)].map(({ line }) => line)).toEqual([6, 2, 5]);
  expect(message).toContain('B sends "tell" to C, and then A takes "answer" from B');
});

test('a line in a part holds for the whole', () => {
  const part = fence('msc id=part', '%% msc: never A sends x then A sends x', 'A->>B: x', 'B->>A: ok');
  const whole = (times) => fence('msc', ...Array.from({ length: times }, () => 'Note over A,B: ref: part'));
  expect(checkMarkdown(part + whole(1)).found).toEqual([]);
  expect(checkMarkdown(part + whole(2)).found).toEqual(['forbidden:error@3']);
});

test('the order within one participant is proved without a bound on the queues', () => {
  const streams = ['par', 'loop', 'A->>B: x', 'end', 'A->>B: bye', 'and', 'loop', 'B->>A: y', 'end', 'end'];
  const { results } = checkMarkdown(fence('msc', '%% msc: never A sends bye then A sends x', ...streams), {
    budget: 500,
  });
  expect(results[0].verdicts.forbidden).toBe('holds');
});

test('Z.120 text can have one', () => {
  const lines = ['/* msc: never B receives x */', 'msc one;', 'A: out x to B;', 'B: in x from A;', 'endmsc;'];
  expect(checkMarkdown(fence('msc', ...lines)).found).toEqual(['forbidden:error@5']);
});

describe('a line that cannot pass for a proof', () => {
  test.each([
    ['never B sends tel', 'settings', 'write `tell`.'],
    ['never b sends tell', 'settings', 'write `B`.'],
    ['never C sends tell', 'settings', 'mind the direction: C receives it.'],
    ['never B sends nothing', 'settings', 'name one that it sends: "tell" or "answer".'],
    ['ignore B: ask, nicely', 'settings', 'write `"ask, nicely"`.'],
    [
      'never A timeout T then A sends ask, nicely',
      'syntax',
      'write it like `never C receives no then C sends commit`.',
    ],
    ['never B tell', 'syntax', 'write it like `never C receives no then C sends commit`.'],
    ['never', 'syntax', 'write it like `never C receives no then C sends commit`.'],
    ['ignore tell', 'syntax', 'write it like `ignore Server: cancel, ping`.'],
    ['never="B sends tell"', 'settings', 'write it like `%% msc: never C receives no then C sends commit`.'],
  ])('%s', (line, rule, remedy) => {
    const { diagnostics, results } = withLine(line);
    expect(diagnostics[0]).toMatchObject({ rule, remedy, range: { line: 2 } });
    expect(results[0].verdicts.forbidden).not.toBe('holds');
  });

  test('without the colon', () => {
    expect(checkMarkdown(fence('msc', '%% msc never A sends x', 'A->>B: x')).found).toEqual(['settings:error@2']);
  });

  test('in an informal chart', () => {
    expect(informal('%% msc: never A sends x', 'A->>B: x').found).toEqual(['inconclusive:warning@3']);
  });
});
