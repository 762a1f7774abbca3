import { expect, test } from 'vitest';
import { checkFiles, checkMarkdown, fence } from '../support/charts.js';

const check = (info, ...lines) => checkMarkdown(fence(`msc ${info}`, ...lines));
const stuckIn = (info, ...lines) => check(info, ...lines).diagnostics.find(({ kind }) => kind === 'stuck');
const verdictsOf = (info, ...lines) => check(info, ...lines).results[0].verdicts;
const stepsOf = ({ witness }) =>
  witness.run.map(({ participant, action, label }) => `${participant} ${action} ${label}`);
const range = (count) => Array.from({ length: count }, (_, index) => index);

const GUESS = [
  'alt',
  'A->>C: left',
  'A->>B: go',
  'B->>A: one',
  'else',
  'A->>C: right',
  'A->>B: go',
  'B->>A: two',
  'end',
];
const CROSSING = ['A->>B: ask', 'alt', 'B->>A: done', 'else', 'A->>B: stop', 'B->>A: stopped', 'end'];
const LATE = ['A->>B: ask', 'opt', 'A->>B: stop', 'end', 'B->>A: done'];
const RETRY = ['%% msc: times 0..', 'loop', 'A-xB: save', 'Note over A: timeout: T', 'end', 'A->>B: save', 'B->>A: ok'];

test('it says who chose, who could not know, who waits and what is left over', () => {
  const finding = stuckIn('', ...GUESS);
  expect(finding.message).toBe(
    'A chooses to send "left" to C, but B cannot know that and sends "two" to A; then A waits for "one" from B, while "two" is left over.',
  );
  expect([finding.range.line, ...finding.related.map((place) => place.range.line)]).toEqual([9, 3, 5]);
  expect(stepsOf(finding)).toEqual(['A send left', 'C receive left', 'A send go', 'B receive go', 'B send two']);
});

test('the hint for a crossing mends it', () => {
  const { remedy } = stuckIn('', ...CROSSING);
  const [delay, first, second, ...more] = remedy.match(/(?<=`)(?:%%|\w->>)[^`]+/g);
  // To ignore "stop" would leave A waiting.
  expect(more).toEqual([]);
  expect(verdictsOf('', ...CROSSING.slice(0, -1), 'else', delay, first, second, 'end')).toMatchObject({
    deadlock: 'holds',
    'implied-scenario': 'holds',
    race: 'covered',
    'non-local-choice': 'covered',
  });
});

test('an `ignore` is proposed where it lets the run end', () => {
  const [line] = stuckIn('', ...LATE).remedy.match(/%% msc: ignore[^`]+/);
  expect(verdictsOf('', line, ...LATE).deadlock).toBe('holds');
});

test('an `ignore` that drops a message too soon is blamed', () => {
  expect(stuckIn('', '%% msc: ignore C: two', 'A->>C: one', 'B->>C: two').message).toBe(
    'C ignores "two" from B, which comes sooner than it expects; then C waits for "two" from B.',
  );
});

test('a full channel that can lose a message does not block a sender that retries', () => {
  const states = (a, b) => [`Note over A: state: ${a}`, `Note over B: state: ${b}`];
  const scenario = (...lines) => fence('msc protocol=p loss=any capacity=2', ...lines);
  const page = [
    scenario(
      '%% msc: final=Done',
      '%% msc: ignore A: ok',
      ...states('Ready', 'New'),
      'A->>B: put',
      'Note over A: state: Waiting',
      'B->>A: ok',
      ...states('Done', 'Done'),
    ),
    scenario(
      ...states('Waiting', 'Done'),
      'Note over A: timeout: T',
      'Note over A: state: Ready',
      'A->>B: put',
      'B-xA: ok',
      ...states('Waiting', 'Done'),
    ),
  ];
  expect(checkMarkdown(page.join('')).results[0].verdicts).toMatchObject({
    deadlock: 'holds',
    'unspecified-reception': 'holds',
  });
});

test('a hint is written in the notation of its chart', () => {
  const lines = ['@startuml', "' msc: reading=strict", ...LATE.map((line) => line.replace('->>', '->')), '@enduml'];
  const { remedy } = checkMarkdown(fence('plantuml', ...lines)).diagnostics.find(({ kind }) => kind === 'stuck');
  expect(remedy).toContain("`' msc: ignore B: stop`");
});

test('a timer that fires early is blamed, and `timeouts=last` is an assumption', () => {
  expect(stuckIn('', ...RETRY).remedy).toContain('timeouts=last');
  const { found, results } = check('timeouts=last', ...RETRY);
  expect(found).toEqual([]);
  expect(results[0].assumptions.map(({ name }) => name)).toEqual(['timeouts=last']);
});

test('a sender that waits for a timer which fires last does not diverge', () => {
  const lines = ['loop', 'A->>B: save', 'B-xA: ok', 'Note over A: timeout: T', 'end', 'A->>B: bye'];
  expect(verdictsOf('', ...lines).divergence).toBe('violated');
  expect(verdictsOf('timeouts=last', ...lines).divergence).toBe('holds');
  expect(check('timeouts=last', ...lines).results[0].derived.channelBounds()).toMatchObject([{ bound: 1 }]);
});

test('any loss needs a recovery', () => {
  const { message, witness } = stuckIn('loss=any', 'A->>B: save');
  expect(message).toBe('The transport loses "save" from A to B; then B waits for "save" from A.');
  expect(witness.run).toMatchObject([{ delivery: 'lost' }]);
});

test('two senders can block each other on full channels', () => {
  const lines = ['%% msc: delay 3', 'A->>B: a', '%% msc: delay 2', 'A->>B: b', 'B->>A: c', 'B->>A: d'];
  expect(stuckIn('capacity=1', ...lines).remedy).toContain('raise `capacity`');
  expect(verdictsOf('capacity=2', ...lines).deadlock).toBe('holds');
});

test('a waiver on a statement does not hide another stuck run', () => {
  const waived = GUESS.flatMap((line) => (line === 'B->>A: two' ? ['%% msc: allow deadlock -- known', line] : line));
  expect(check('', ...waived).found).toEqual(['deadlock/stuck:error@5']);
});

test('only roots are run, and a chart on the path can expect the fault', () => {
  const part = (info) => fence(`msc id=part ${info}`, 'alt', 'B->>A: one', 'else', 'B->>A: two', 'end');
  const whole = fence('msc', 'A->>B: go', 'Note over A,B: ref: part');
  expect(checkMarkdown(part('') + whole).results.map(({ verdicts }) => verdicts.deadlock)).toEqual([
    undefined,
    'holds',
  ]);
  const referred = fence('msc id=guess expect=deadlock', ...GUESS) + fence('msc', 'Note over A: ref: guess');
  expect(checkMarkdown(referred).found).toEqual([]);
});

test('the scenarios of a protocol are those of one folder, and share its verdict', () => {
  const [call, ring] = [fence('msc protocol=p', 'A->>B: call'), fence('msc protocol=p', 'B->>A: ring')];
  const together = checkFiles({ 'v1/a.md': call, 'v1/b.md': ring });
  expect(together.found).toEqual(['deadlock/stuck:error@2']);
  expect(together.results.map(({ verdicts }) => verdicts.deadlock)).toEqual(['violated', 'violated']);
  expect(checkFiles({ 'v1/a.md': call, 'v2/b.md': ring }).found).toEqual([]);
});

test.each([
  ['one after another', (pairs) => pairs.flat()],
  ['side by side', (pairs) => [...pairs.flatMap((lines, index) => [index ? 'and' : 'par', ...lines]), 'end']],
])('sixty unrelated pairs %s need a budget of only one', (_, arrange) => {
  const pair = (n) => [
    'loop',
    `A${n}->>A${n}: think`,
    'alt',
    `A${n}->>B${n}: x`,
    'else',
    `A${n}->>B${n}: y`,
    'end',
    `B${n}->>A${n}: ok`,
    'end',
  ];
  const { verdicts } = checkMarkdown(fence('msc', ...arrange(range(60).map(pair))), { budget: 40_000 }).results[0];
  expect(verdicts).toMatchObject({ deadlock: 'holds', 'implied-scenario': 'holds' });
});

test('a chart without choices is proved without being written out', () => {
  const level = (n) => fence(`msc id=c${n + 1}`, `Note over A,B: ref: c${n}`, `Note over A,B: ref: c${n}`);
  const nested = fence('msc id=c0', 'A->>B: ping', 'B->>A: pong') + range(60).map(level).join('');
  expect(checkMarkdown(nested, { budget: 1 }).results.at(-1).verdicts.deadlock).toBe('holds');
  const fanOut = range(40).flatMap((n) => [n ? 'and' : 'par', `A->>B${n}: ask`, `B${n}->>A: answer`]);
  expect(checkMarkdown(fence('msc', ...fanOut, 'end'), { budget: 1 }).results[0].verdicts.deadlock).toBe('holds');
});

test('a search that runs out says so once, with the length of the queues', () => {
  const both = ['par', 'loop', 'A->>B: x', 'end', 'and', 'loop', 'B->>A: y', 'end', 'end'];
  const { diagnostics, results } = checkMarkdown(fence('msc', ...both), { budget: 500 });
  expect(results[0].verdicts.deadlock).toBe('inconclusive');
  expect(diagnostics.filter(({ rule }) => rule === 'inconclusive')).toMatchObject([
    {
      message: expect.stringMatching(/500 states, with up to \d+ messages/),
      remedy: expect.stringContaining('`capacity`'),
    },
  ]);
  expect(verdictsOf('capacity=2', ...both).deadlock).toBe('holds');
});

test('a part that has done its work may rest while another goes on for ever', () => {
  const beat = fence('msc id=beat', 'alt', 'A->>B: x', 'else', 'A->>B: y', 'end', 'B->>A: ok');
  const whole = fence(
    'msc allow=livelock channels=unordered',
    'stateDiagram-v2',
    '[*] --> setup',
    'setup --> beat',
    'beat --> beat',
  );
  const { verdicts } = checkMarkdown(whole + beat + fence('msc id=setup', 'participant E', 'C->>D: hello')).results[0];
  expect(verdicts).toMatchObject({ deadlock: 'holds', 'implied-scenario': 'holds' });
});
