import { figureStyles, renderFigure, renderSvg } from '@msclint/render';
import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { chartOf, fixture, longGraph } from './fixtures.js';
import { all, textOf, textsOf } from './tree.js';

const draw = (result, options) => renderFigure(result, { anchor: 'chart', ...options });
const exchanges = (count) => 'Client->>Server: request an item\nServer-->>Client: here it is\n'.repeat(count);

test('a chart of 20 messages takes less than 8 KB, and has no id but its anchor', () => {
  const html = toHtml(draw(chartOf(exchanges(10))));
  expect(html.length).toBeLessThan(8_000);
  expect(html.match(/ id="[^"]*"/g)).toEqual([' id="chart"']);
});

test('markup in a label stays text', () => {
  const figure = draw(chartOf('A->>B: #lt;b#gt; **c** #amp;lt#59;'), { title: '<script>' });
  expect(textsOf(figure, 'text')).toContain('<b> **c** &lt;');
  expect(toHtml(figure)).toContain('&#x3C;script></p>');
});

test('a long label wraps, and keeps every word', () => {
  const label = Array.from({ length: 40 }, (_, index) => `word${index}`).join(' ');
  const lines = textsOf(draw(chartOf(`A->>B: ${label}`)), 'text').slice(2);
  expect(lines.length).toBeGreaterThan(2);
  expect(lines.join(' ')).toBe(label);
});

test.each([
  ['', 'loop'],
  ['%% msc: times 0..', 'loop 0..*'],
  ['%% msc: times 2..5', 'loop 2..5'],
  ['%% msc: times 3..3', 'loop 3'],
])('a loop after "%s" is headed "%s"', (comment, heading) => {
  expect(textsOf(draw(chartOf(`${comment}\nloop\nA->>B: m\nend`)), 'text')).toContain(heading);
});

test.each([
  ['rgb(160, 0, 0)', 'fill:hsl(0,100%,50%);fill-opacity:0.15'],
  ['transparent', 'fill:hsl(0,0%,50%);fill-opacity:0.00'],
  ['url(x)', undefined],
])('the background %s is painted as %s', (color, style) => {
  const [area] = all(draw(chartOf(`rect ${color}\nA->>B: m\nend`)), '.msc-area');
  expect(area.properties.style).toBe(style);
});

test('references link to their charts, and the drawing then lets a screen reader in', () => {
  const result = fixture('graph')[3];
  const figure = draw(result, { hrefOf: (chart) => `#${chart.settings.id}` });
  expect(all(figure, 'a').map((link) => link.properties.href)).toEqual(['#ordering', '#paying']);
  expect(all(figure, 'svg')[0].properties.role).toBe('group');
  expect(all(draw(result), 'svg')[0].properties.role).toBe('img');
});

test.each([
  ['A->>B: m', 'Sequence chart', '1 message among A and B.'],
  ['accTitle: Greeting\naccDescr: A greets B\nA->>B: m', 'Greeting', 'A greets B'],
])('%j has an accessible name and description', (text, name, description) => {
  const [svg] = all(draw(chartOf(text)), 'svg');
  expect([svg.properties.ariaLabel, ...textsOf(svg, 'desc')]).toEqual([name, description]);
});

test('a chart with nothing in it is drawn', () => {
  expect(renderSvg(chartOf('sequenceDiagram\nopt\nend'))).not.toMatch(/NaN|Infinity/);
});

test('the styles hold nothing that JSX would escape, and load nothing', () => {
  expect(textOf(figureStyles())).not.toMatch(/[<>&"']|url\(|@import/);
});

test('very large charts and graphs are drawn whole', () => {
  expect(all(draw(chartOf(exchanges(10_000))), 'text')).toHaveLength(20_004);
  expect(all(draw(longGraph(5_000)), '.msc-head')).toHaveLength(5_001);
});
