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
  [{ race: 'holds', deadlock: 'holds' }, 'Proved: no race or dead end. Channels: fifo.'],
  [{ race: 'assumed' }, 'Assumed, not proved: no race. Channels: fifo.'],
  [{ fifo: 'violated', race: 'skipped' }, 'Found: channel-order fault. Not checked: race. Channels: fifo.'],
  [{ race: 'inconclusive', livelock: 'waived' }, 'Waived: livelock. Undecided: race. Channels: fifo.'],
])('the verdicts %j are told as "%s"', (verdicts, line) => {
  expect(textsOf(draw({ ...chartOf('A->>B: m'), verdicts }), '.msc-verdicts')).toEqual([line]);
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
    .map((row) => row.children.map(textOf));
  expect(race).toEqual(['Paying for an order', expect.stringContaining('Found: race.'), '', 'strict', 'fifo']);
  expect([excused[0], excused[2]]).toEqual(['parts.md:7', 'race: The shop keeps early payments.']);
  expect(broken[1]).toBe('Could not be read.');
  expect(all(report, 'a')).toHaveLength(3);
});

test('a race that is only possible is not told as a certain one', () => {
  const [result] = fixture('race');
  const findings = result.findings.map((finding) => ({ ...finding, rule: 'possible-race', severity: 'warning' }));
  expect(textOf(draw({ ...result, findings }))).toContain('Found: possible race.');
});
