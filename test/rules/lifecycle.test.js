import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const messagesOf = (text) =>
  checkMarkdown(text).diagnostics.flatMap(({ rule, range, message }) =>
    rule === 'lifecycle' ? `${range.line}: ${message}` : [],
  );
const misuses = (...lines) => messagesOf(fence('msc', ...lines));
const [START, STOP, TIMEOUT] = ['start timer', 'stop timer', 'timeout'].map(
  (operation) => `Note over A: ${operation}: T`,
);

test('a message after destroy warns, on the paths that pass it', () => {
  expect(misuses('destroy B', 'A->>B: bye', 'A->>B: again', 'B->>A: and again')).toEqual([
    '4: B can receive "again" after it has been destroyed.',
  ]);
  expect(misuses('alt', 'destroy B', 'A->>B: bye', 'else', 'A->>B: stay', 'end')).toEqual([]);
  expect(misuses('loop', 'create participant B', 'A->>B: new', 'destroy B', 'B->>A: bye', 'end')).toEqual([]);
});

test('each destroy of a participant counts', () => {
  expect(misuses('alt', 'destroy B', 'A->>B: bye', 'B->>A: late', 'else', 'destroy B', 'A->>B: go', 'end')).toEqual([
    '5: B can send "late" after it has been destroyed.',
  ]);
});

test('a timer must be running to fire or be stopped', () => {
  expect(misuses(START, START, 'alt', STOP, 'else', TIMEOUT, 'end')).toEqual([]);
  expect(misuses('opt', START, 'end', STOP)).toEqual(['5: A can stop the timer "T" without having started it.']);
  expect(misuses(START, 'loop', TIMEOUT, 'end')).toEqual([
    '4: A can time out on the timer "T" after that has already fired or been stopped.',
  ]);
});

test('a chart may use a timer that every chart which refers to it has started', () => {
  const part = fence('msc id=part', TIMEOUT);
  const whole = (...lines) => fence('msc', ...lines, 'Note over A: ref: part');
  expect(messagesOf(part + whole(START))).toEqual([]);
  expect(messagesOf(part + whole(START) + whole())).toHaveLength(1);
});

test('what a parallel branch or a coregion ends can come first', () => {
  expect(misuses(START, 'par', TIMEOUT, 'and', STOP, 'end')).toHaveLength(2);
  expect(misuses('par', 'destroy B', 'A->>B: bye', 'and', 'C->>B: late', 'end')).toEqual([
    '6: B can receive "late" after it has been destroyed.',
  ]);
  expect(misuses(START, '%% msc: any-order A', TIMEOUT, START, '%% msc: end', STOP)).toHaveLength(1);
});

test('500 timers that may each be stopped are followed', () => {
  const lines = Array.from({ length: 500 }, (_, index) => [START + index, 'opt', STOP + index, 'end']);
  expect(misuses(...lines.flat(), `${TIMEOUT}7`)).toHaveLength(1);
});
