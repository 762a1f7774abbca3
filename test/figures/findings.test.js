import { renderFigure, renderFindings, renderReport } from '@msclint/render';
import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { chartOf, fixture } from './fixtures.js';
import { all, textOf, textsOf } from './tree.js';

const draw = (result, options) => renderFigure(result, { anchor: 'chart', ...options });
const drawingOf = (result) => all(draw(result), 'svg')[0];
const describePlace = ({ line }) => `parts.md:${line}`;
const [expected, waived, assumed, , unreadable] = fixture('standings');

/** The labels that have a badge. */
function badged(result) {
  const groups = all(drawingOf(result), 'g').filter((group) => group.properties.dataLine);
  return groups.filter((group) => all(group, '.msc-badge').length > 0).map((group) => textsOf(group, 'text')[0]);
}

test('a race marks both messages, fills the badge of the later one, and draws the other order', () => {
  const [result] = fixture('race');
  const marked = all(drawingOf(result), '.msc-error').filter((group) => group.properties.dataLine);
  expect(marked.map((group) => [textsOf(group, 'text'), all(group, '.msc-filled').length])).toEqual([
    [['order', '1'], 0],
    [['paid', '1'], 1],
  ]);
  expect(all(drawingOf(result), '.msc-ghost')).toHaveLength(1);
  expect(textsOf(draw(result), 'code')).toEqual(['%% msc: any-order Shop', '%% msc: end']);
});

test('a receive that can come early has a warning triangle, and no ghost', () => {
  const drawing = drawingOf(chartOf('A->>B: start\nC->>A: news'));
  expect(all(drawing, '.msc-badge').map((badge) => badge.children[0].tagName)).toEqual(['path', 'path']);
  expect(all(drawing, '.msc-ghost')).toEqual([]);
});

test('expected, waived and assumed races each read differently', () => {
  expect([expected, waived, assumed].map((result) => textsOf(draw(result), 'strong')[0])).toEqual([
    'Shown on purpose (race):',
    'Waived (race):',
    'Note (assumed-order):',
  ]);
  expect(textOf(draw(waived))).toContain('Reason: The shop keeps early payments.');
  expect(toHtml([drawingOf(waived), drawingOf(assumed)])).not.toMatch(/msc-(error|warning|filled|ghost)/);
});

test.each([
  [{ race: 'holds', deadlock: 'holds' }, 'Proved: no race or deadlock. Channels: fifo.'],
  [
    { race: 'covered', 'non-local-choice': 'covered' },
    'Present, but proved harmless: race and non-local choice. Channels: fifo.',
  ],
  [{ forbidden: 'holds', 'unanswered-request': 'holds' }, 'Proved: no forbidden scenario. Channels: fifo.'],
  [{ 'unanswered-request': 'violated' }, 'Found: unanswered request. Channels: fifo.'],
  [
    { deadlock: 'violated', 'implied-scenario': 'skipped' },
    'Found: deadlock. Not checked: implied scenario. Channels: fifo.',
  ],
  [{ race: 'assumed' }, 'Assumed, not proved: no race. Channels: fifo.'],
  [{ fifo: 'violated', race: 'skipped' }, 'Found: channel-order fault. Not checked: race. Channels: fifo.'],
  [{ race: 'inconclusive', livelock: 'waived' }, 'Waived: livelock. Undecided: race. Channels: fifo.'],
])('the verdicts %j are told as "%s"', (verdicts, line) => {
  expect(textsOf(draw({ ...chartOf('A->>B: m'), isRoot: true, verdicts }), '.msc-verdicts')).toEqual([line]);
});

test('a part claims no freedom from deadlock, and nothing about runs', () => {
  const verdicts = { deadlock: 'holds', 'implied-scenario': 'skipped', forbidden: 'holds' };
  expect(textsOf(draw({ ...chartOf('A->>B: m'), isRoot: false, verdicts }), '.msc-verdicts')).toEqual([
    'Proved: no dead end. Channels: fifo.',
  ]);
});

test('each setting of the transport is told once: as an assumption, or else with the channels', () => {
  const result = chartOf('%% msc: capacity=4 loss=any\nA->>B: m');
  const assumptions = ['capacity=4', 'ignore B: m, n'].map((name) => ({ name, statement: 'So it is.' }));
  const figure = draw({ ...result, verdicts: { race: 'holds' }, assumptions, findings: [] });
  expect([textsOf(figure, '.msc-verdicts')[0], ...textsOf(figure, 'summary')]).toEqual([
    'Proved: no race. Channels: fifo (loss=any).',
    'Assumes: capacity=4; ignore B: m, n.',
  ]);
});

test('`never` lines stand under the figure, as text', () => {
  const result = chartOf('%% msc: never A sends `b` then A sends <a>\nA->>B: m');
  expect(textsOf(draw(result), '.msc-remark')).toEqual(['Must never happen: A sends `b` then A sends <a>.']);
});

test('a race between two charts marks their references, and names its places without their paths', () => {
  const [, paying, , combined] = fixture('graph');
  expect(badged(combined)).toEqual(['ref: ordering', 'ref: paying']);
  const html = toHtml(draw(combined, { describePlace }));
  expect(html).toContain('At parts.md:7');
  expect(html).not.toContain(combined.chart.range.file);
  expect(textOf(draw(paying))).toContain('Proved for this chart alone:');
});

test('a dead end has its badge at the node, and the path to it is coloured', () => {
  const result = fixture('graph')[4];
  const deadEnd = { ...result, findings: result.findings.filter(({ rule }) => rule === 'deadlock') };
  expect(badged(deadEnd)).toEqual(['ordering']);
  const coloured = all(drawingOf(deadEnd), '.msc-error').flatMap((group) => textsOf(group, 'text'));
  expect(coloured).toContain('buy');
  expect(coloured).not.toContain('enough');
});

test('a chart that cannot be read has only its caption', () => {
  const figure = draw(unreadable);
  expect(figure.children.map((child) => child.tagName)).toEqual(['figcaption']);
  expect(textOf(figure)).toMatch(/Error \(syntax\): .*At line \d+/);
});

test('findings without a chart say where they are', () => {
  expect(textOf(renderFindings(unreadable.findings, { describePlace }))).toMatch(/At parts\.md:\d+/);
});

test('the report has a linked row for each chart', () => {
  const report = renderReport([...fixture('race'), waived, unreadable], { describePlace, hrefOf: () => '#chart' });
  const [race, excused, broken] = all(report, 'tr')
    .slice(1)
    .map((row) => row.children.map((cell) => cell.children.map(textOf).join(' ')));
  expect(race.slice(0, 3)).toEqual(['Paying for an order strict', expect.stringContaining('Found: race.'), '']);
  expect([excused[0], excused[2]]).toEqual(['parts.md:7 strict', 'race: The shop keeps early payments.']);
  expect(broken[1]).toBe('Could not be read.');
  expect(all(report, 'a')).toHaveLength(3);
});

const channel = (from, to, bound, label = null) => ({ from, to, label, bound });

test.each([
  [
    [channel('A', 'B', 1), channel('B', 'A', 1)],
    1,
    ['Each channel: at most 1 message.', 'Each participant can be tested alone.'],
  ],
  [
    [channel('A', 'B', 2), channel('B', 'A', 'unbounded', 'm'), channel('C', 'A', 2), channel(null, 'C', null)],
    2,
    [
      '"m" from B to A: no bound.',
      "C's mailbox: bound unknown.",
      'Others: at most 2 messages.',
      'Tests must observe every 2 participants together.',
    ],
  ],
  [[channel('A', 'B', 0)], null, ['A to B: no queue.', 'Tests must observe all participants together.']],
])('the report tells bounds and testability in words (%#)', (bounds, least, sentences) => {
  const derived = { channelBounds: () => bounds, testability: () => ({ least, implied: [] }) };
  const cells = all(renderReport([{ ...chartOf('A->>B: m'), derived }]), 'td').slice(-2);
  expect(cells.flatMap((cell) => textsOf(cell, 'p'))).toEqual(['fifo', ...sentences]);
});

test('a race that is only possible is not told as a certain one', () => {
  const [result] = fixture('race');
  const findings = result.findings.map((finding) => ({ ...finding, rule: 'possible-race', severity: 'warning' }));
  expect(textOf(draw({ ...result, findings }))).toContain('Found: possible race.');
});
