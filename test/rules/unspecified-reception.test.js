import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const READY = ['Note over A,B: state: Ready', 'Note over C: state: Ready'];
const round = (...lines) => [...READY, 'A->>B: call', 'B->>C: go', 'C->>B: done', ...lines, ...READY];
const check = (info, ...lines) => checkMarkdown(fence(`msc protocol=p ${info}`, ...lines));

test('it stands at the message, and says what its receiver waits for', () => {
  const { found, diagnostics } = check('', ...round());
  expect(found).toEqual(['unspecified-reception:error@4']);
  expect(diagnostics[0].message).toBe(
    'B can get "call" from A when it waits for "done" from C, and no scenario says what it does then.',
  );
});

test('an answer or an `ignore` mends it', () => {
  expect(check('', ...round('B->>A: back')).found).toEqual([]);
  expect(check('capacity=2', '%% msc: ignore B: call', ...round()).found).toEqual([]);
});

test('a busy receiver is excused, except without buffers', () => {
  const lines = [...READY.slice(0, 1), 'A->>B: one', 'B->>B: think', 'A->>B: two', 'B->>A: ok', ...READY.slice(0, 1)];
  expect(check('', ...lines).found).toEqual([]);
  expect(check('channels=unbuffered', ...lines).found).toContain('unspecified-reception:error@5');
});

test('notes join only the charts of a protocol', () => {
  expect(checkMarkdown(fence('msc', ...round())).results[0].verdicts).not.toHaveProperty('unspecified-reception');
});

test('a note can stand for several states', () => {
  const open = fence('msc protocol=p', 'Note over A,B: state: New', 'A->>B: open', 'Note over A,B: state: Open');
  const close = (from) =>
    fence('msc protocol=p final=Gone', `Note over A,B: state: ${from}`, 'A->>B: close', 'Note over A,B: state: Gone');
  const firstSteps = (from) =>
    checkMarkdown(open + close(from))
      .results[0].derived.implementation()
      .automata[0].states[0].transitions.map(({ letter }) => letter.label);
  expect(firstSteps('Open')).toEqual(['open']);
  expect(firstSteps('New | Open')).toEqual(['open', 'close']);
});

test('a timer runs on from one chart to the next', () => {
  const start = fence(
    'msc protocol=p',
    'Note over A: state: Off',
    'Note over A: start timer: T',
    'Note over A: state: On',
  );
  const fire = (next) =>
    fence('msc protocol=p', 'Note over A: state: On', 'Note over A: timeout: T', `Note over A: state: ${next}`);
  expect(checkMarkdown(start + fire('Off')).found).toEqual([]);
  expect(checkMarkdown(start + fire('On')).found).toEqual(['lifecycle/timer:warning@8']);
});

test('a state inside one of several parallel branches is not guessed at', () => {
  const { found } = check('', 'par', 'A->>B: x', 'Note over A: state: Half', 'and', 'A->>C: y', 'end');
  expect(found).toEqual(['inconclusive:warning@4']);
});

test('`final` must name a state of a protocol', () => {
  expect(check('final=Redy', ...round('B->>A: back')).diagnostics).toMatchObject([
    { rule: 'settings', remedy: 'write `Ready`.' },
  ]);
  expect(checkMarkdown(fence('msc final=Ready', ...round())).found).toEqual(['settings:error@1']);
});

test('a slip that would leave notes or scenarios out is an error', () => {
  expect(check('', 'Note over A: state=Ready', 'A->>B: x').found).toEqual(['syntax:error@2']);
  const split = fence('msc protocol=lock', 'A->>B: x') + fence('msc protocol=Lock', 'B->>A: y');
  expect(checkMarkdown(split).found).toEqual(['settings:error@4']);
});
