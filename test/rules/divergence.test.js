import { expect, test } from 'vitest';
import { checkMarkdown, fence, graph, informal } from '../support/charts.js';

const verdictOf = (text) => checkMarkdown(text).results[0].verdicts.divergence;
const STREAM = ['loop while there is data', 'A->>B: chunk', 'end'];

function boundsOf(info, ...lines) {
  const { results } = checkMarkdown(fence(`msc ${info}`, ...lines));
  return results[0].derived
    .channelBounds()
    ?.map(({ from, to, label, bound }) => `${from ?? '*'}>${to}${label ? `:${label}` : ''} ${bound}`);
}

test('it names the loop and the message that piles up', () => {
  expect(checkMarkdown(fence('msc', ...STREAM)).pretty()).toMatchInlineSnapshot(`
    "page.md:2:1 warning divergence
      In "loop while there is data", A can send "chunk" again and again without waiting for B, so any number can pile up.
      2 | loop while there is data
        | ^^^^^^^^^^^^^^^^^^^^^^^^ can repeat without limit
      3 | A->>B: chunk
        | ------------ piles up
      No chain of messages in such a round leads from B back to A.
      Fix: have B answer A in each round, give the loop an upper bound, or set \`capacity\` if the transport pushes back.

    Checked 1 chart in 1 file: 1 warning. For more on a rule, run \`msclint explain divergence\`.
    Proved: no harmful race in 1 chart and no deadlock in 1 chart.
    "
  `);
});

test('an answer through a third party is enough, if every round has it', () => {
  const round = (...answer) => fence('msc', 'loop', 'A->>B: x', 'B->>C: y', ...answer, 'end');
  expect(verdictOf(round('C->>A: z'))).toBe('holds');
  expect(verdictOf(round('opt', 'C->>A: z', 'end'))).toBe('violated');
  expect(verdictOf(round('alt', 'C->>A: z', 'else', 'C->>D: z', 'D->>A: z', 'end'))).toBe('holds');
});

test('bounded loops and channels without buffers never diverge, and informal charts are not asked', () => {
  expect(verdictOf(fence('msc', '%% msc: times 1..9', ...STREAM))).toBe('holds');
  for (const channels of ['sync', 'unbuffered'])
    expect(verdictOf(fence(`msc channels=${channels}`, ...STREAM))).toBe('holds');
  expect(informal(...STREAM).results[0].verdicts.divergence).toBe('skipped');
});

test('a graph with 2^40 cycles is decided without listing them', () => {
  const steps = Array.from({ length: 40 }, (_, n) => [
    `state j${n} <<choice>>`,
    `state "ask" as l${n}`,
    `state "ask" as r${n}`,
    `j${n} --> l${n}`,
    `j${n} --> r${n}`,
    `l${n} --> j${n + 1}`,
    `r${n} --> j${n + 1}`,
  ]);
  const text = (last) =>
    graph('', ...steps.flat(), `state "${last}" as j40`, '[*] --> j0', 'j40 --> j0', 'j40 --> [*]') +
    fence('msc id=ask', 'A->>B: ask') +
    fence('msc id=answer', 'B->>A: ok');
  expect([verdictOf(text('answer')), verdictOf(text('ask'))]).toEqual(['holds', 'violated']);
});

test('a channel is bounded by what its sender can send before it must wait', () => {
  expect(boundsOf('', 'loop', 'A->>B: x', 'A->>B: y', 'B->>A: ok', 'end')).toEqual(['A>B 2', 'B>A 1']);
  expect(boundsOf('', ...STREAM)).toEqual(['A>B unbounded']);
  expect(boundsOf('', '%% msc: times 1..1000000', ...STREAM)).toEqual(['A>B 1000000']);
});

test('the channels are those of the model', () => {
  const lines = ['A->>C: x', 'A->>C: y', 'B->>C: x'];
  expect(boundsOf('channels=mailbox', ...lines)).toEqual(['*>C 3']);
  expect(boundsOf('channels=fifo-per-label', ...lines)).toEqual(['A>C:x 1', 'A>C:y 1', 'B>C:x 1']);
  expect(boundsOf('channels=sync', ...lines)).toEqual(['A>C 0', 'B>C 0']);
});

test('no bound is given where the chart has no order, or paths that cannot be followed', () => {
  expect(boundsOf('', 'A->>')).toBeUndefined();
  expect(boundsOf('', 'par', 'break', 'A->>B: x', 'end', 'and', 'end')).toEqual(['A>B null']);
});

test('the bounds of a server that polls 50 optional peers do not multiply', () => {
  const polls = Array.from({ length: 50 }, (_, peer) => ['opt', `S->>P${peer}: poll`, `P${peer}->>S: data`, 'end']);
  expect(boundsOf('', 'loop', ...polls.flat(), 'end').map((channel) => channel.split(' ')[1])).toEqual(
    Array(100).fill('1'),
  );
});
