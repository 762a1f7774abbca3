// Small cases on which the engine and the references once disagreed.
import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const verdictsOf = (...fences) => checkMarkdown(fences.join('')).results.at(-1).verdicts;
const endless = (info, ...edges) => fence(`msc allow=livelock reason=endless ${info}`, 'stateDiagram-v2', ...edges);
const CHOICE = ['alt', 'A->>B: ping', 'else', 'A->>B: poke', 'end', 'B->>A: pong'];

test.each([
  ['local steps', ['A->>A: a', 'B->>B: b'], ['B->>B: c', 'A->>A: d']],
  ['sends', ['A->>C: x', 'B->>D: x'], ['B->>D: y', 'A->>C: y']],
  ['crossing messages', ['%% msc: delay 1', 'A->>B: x', 'B->>A: x'], ['A->>B: x', 'B->>A: x']],
])('each participant interleaves the %s of a par for itself', (_name, left, right) => {
  const verdicts = verdictsOf(fence('msc', 'par', ...left, 'and', ...right, 'end', ...CHOICE));
  expect(verdicts).toMatchObject({ deadlock: 'holds', 'implied-scenario': 'holds' });
});

test('an implied scenario is found although one participant can run ahead for ever', () => {
  const round = fence('msc id=round', 'alt', 'A->>A: x', 'B->>B: x', 'else', 'A->>A: y', 'B->>B: y', 'end');
  expect(verdictsOf(round, endless('', '[*] --> round', 'round --> round'))['implied-scenario']).toBe('violated');
});

test('a stream with an implied scenario is not also inconclusive', () => {
  const verdicts = verdictsOf(
    fence('msc id=stream', 'A->>B: x'),
    fence('msc id=pause', 'A->>C: x', 'B->>A: x'),
    endless('', 'state at <<choice>>', '[*] --> at', 'at --> stream', 'stream --> at', 'at --> pause', 'pause --> at'),
  );
  expect(verdicts['implied-scenario']).toBe('violated');
  expect(Object.values(verdicts)).not.toContain('inconclusive');
});

test('a merged automaton takes a message early inside a par too', () => {
  const idle = ['Note over A: state: Idle', 'Note over B: state: Idle'];
  const block = ['par', 'B->>A: x', 'B->>A: y', 'and', 'B->>B: work', 'end', 'A->>B: done'];
  const verdicts = verdictsOf(fence('msc protocol=p channels=fifo-per-label', ...idle, ...block, ...idle));
  expect(verdicts['unspecified-reception']).toBe('holds');
});

describe.each(['fifo', 'unordered'])('under channels=%s, a livelock of others does not make it stuck', (channels) => {
  test.each([
    ['a pair that has done its work', 'C->>D: hello'],
    ['a participant with no event', 'participant C'],
    ['a participant that only misses a message', 'A-xC: hello'],
  ])('for %s', (_name, line) => {
    const verdicts = verdictsOf(
      fence('msc id=setup', line),
      fence('msc id=beat', ...CHOICE),
      endless(`channels=${channels}`, '[*] --> setup', 'setup --> beat', 'beat --> beat'),
    );
    expect(verdicts).toMatchObject({ deadlock: 'holds', 'implied-scenario': 'holds' });
  });
});
