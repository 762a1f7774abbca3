import { countArrows, fragmentsOfKind } from '@msclint/core';
import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const chartOf = (...lines) => checkMarkdown(fence('msc', ...lines)).results[0].chart;
const itemsOf = (...lines) => fragmentsOfKind(chartOf(...lines).body, 'segment').flatMap(({ items }) => items);
const outline = (...lines) =>
  itemsOf(...lines).map(({ kind, participant, message }) =>
    [participant, kind, message?.label].filter(Boolean).join(' '),
  );

test('labels become plain text, and types fold white space', () => {
  const [{ message }] = itemsOf('A->>B: one#59;  two <br/> #lt;b#gt; ?a=1&region=eu');
  expect(message).toMatchObject({ label: 'one;  two\n<b> ?a=1&region=eu', type: 'one; two <b> ?a=1&region=eu' });
});

test('a backslash and an `n` break the line, unless the backslash is escaped', () => {
  expect(itemsOf(String.raw`A->>B: one\ntwo C:#92;new`)[0].message.label).toBe('one\ntwo C:\\new');
});

test('delayed messages cross', () => {
  expect(outline('%% msc: delay 1', 'A->>B: x', 'B->>A: y')).toEqual([
    'A send x',
    'B send y',
    'A receive y',
    'B receive x',
  ]);
});

test('lost, found, two-way and own messages have the events that they should', () => {
  const lines = ['A-xB: lost', '%% msc: found', 'Net->>B: found', 'A<<->>B: both', 'A->>A: think'];
  expect(outline(...lines)).toEqual([
    'A send lost',
    'B receive found',
    'A send both',
    'B receive both',
    'B send both',
    'A receive both',
    'A action',
  ]);
  expect(countArrows(chartOf(...lines))).toBe(4);
});

test('notes name states and timers', () => {
  expect(
    itemsOf(
      'Note over A: state: Idle',
      'Note over A: start timer: T1',
      'Note over A: timeout: T1',
      'Note over A,B: timeout: 30 s',
    ),
  ).toMatchObject([
    { kind: 'condition', name: 'Idle' },
    { kind: 'timer', operation: 'start', timer: 'T1' },
    { kind: 'timer', operation: 'timeout' },
    { kind: 'note' },
  ]);
});

test('create, destroy and activations stand beside their messages', () => {
  expect(outline('create participant B', 'A->>+B: new', 'destroy B', 'B->>-A: bye')).toEqual([
    'B create',
    'A send new',
    'B receive new',
    'B activate',
    'B send bye',
    'A receive bye',
    'B deactivate',
    'B destroy',
  ]);
});

test('autonumber counts on while it is off', () => {
  const sends = itemsOf('autonumber 10 5', 'A->>B: a', 'autonumber off', 'A->>B: b', 'autonumber', 'A->>B: c').filter(
    ({ kind }) => kind === 'send',
  );
  expect(sends.map(({ message }) => message.arrow.number)).toEqual([10, undefined, 20]);
});

test('an empty fence, or one with only settings, is an empty chart', () => {
  expect(checkMarkdown(fence('msc') + fence('msc', '%% msc: id=a'))).toMatchObject({
    found: [],
    results: [{}, { chart: { settings: { id: 'a' } } }],
  });
});
