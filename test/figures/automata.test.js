import { renderView } from '@msclint/render';
import { expect, test } from 'vitest';
import { automatonView, tcpView } from './behaviour-models.js';
import { all, textOf, textsOf } from './tree.js';

const draw = (view, options) => renderView(view, { anchor: 'view', ...options });
const SMALL = [
  ['Idle', '?ask, !answer', '_done'],
  ['Idle', '@T', '_done'],
];

test('steps are in plain words, and those between the same two states share an arrow', () => {
  const figure = draw(automatonView(SMALL, ['_done']));
  expect(textsOf(figure, 'text')).toEqual([
    'Idle',
    '1',
    'receive "ask" from Peer',
    'then send "answer" to Peer',
    'or timer "T" expires',
  ]);
  expect(all(figure, '.msc-accepting')).toHaveLength(1);
});

test('each step has its line, and that line as a tooltip', () => {
  const figure = draw(automatonView(SMALL, []), { lineAt: ({ line }) => `  <text of ${line}>` });
  const steps = all(figure, 'g').filter(({ properties, children }) => properties.dataLine && children.length === 2);
  expect(steps.map((step) => [step.properties.dataLine, ...textsOf(step, 'title')])).toEqual([
    ['1', 'line 1: <text of 1>'],
    ['1', 'line 1: <text of 1>'],
    ['2', 'line 2: <text of 2>'],
  ]);
});

test('a state in which it waits, may stop or has a name is never folded into an arrow', () => {
  const rows = [
    ['_start', '!a, ?b', '_may-stop'],
    ['_may-stop', '!c', 'Named'],
    ['Named', '!d, @T', '_end'],
  ];
  expect(textOf(draw(automatonView(rows, ['_may-stop'])))).not.toContain('then');
});

test('a screen reader gets the whole automaton', () => {
  const [svg] = all(draw(automatonView(SMALL, ['_done'])), 'svg');
  expect([svg.properties.ariaLabel, ...textsOf(svg, 'desc')]).toEqual([
    'The state machine of Host',
    '2 states. It starts in Idle, and may stop in state 1. From Idle to state 1: receive "ask" from Peer, then send "answer" to Peer, or timer "T" expires.',
  ]);
});

test('TCP fits a page, and its caption says what the drawing leaves out', () => {
  const figure = draw(tcpView());
  const { width, height } = all(figure, 'svg')[0].properties;
  expect(width).toBeLessThanOrEqual(700);
  expect(height).toBeLessThan(1_000);
  expect(textsOf(figure, '.msc-remark')).toEqual([
    expect.stringContaining("A dashed state is the first one again. All of Host's messages are to or from Peer."),
    'Host ignores "RST" from Peer where it does not expect it.',
  ]);
});

test('too large an automaton is told in words', () => {
  const rows = Array.from({ length: 60 }, (_, index) => [`S${index}`, '?next', `S${index + 1}`]);
  const figure = draw(automatonView(rows, []));
  expect([all(figure, 'svg'), textsOf(figure, '.msc-remark')]).toEqual([
    [],
    ['Host has 61 states and 60 arrows. At most 60 states and 150 arrows are drawn.'],
  ]);
});
