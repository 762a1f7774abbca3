import { expect, test } from 'vitest';
import { checkMarkdown, graph } from '../support/charts.js';

test('a dead end stands at its node, with the path to it', () => {
  expect(checkMarkdown(graph('', '[*] --> a', 'a --> [*]', 'a --> b')).pretty()).toMatchInlineSnapshot(`
    "page.md:5:7 error deadlock
      After "b" the graph has nowhere to go: no path leads to another chart or to the end.
      5 | a --> b
        |       ^ dead end
      Path: "a" → "b"
      Fix: add an arrow from "b" to the chart that comes next, or to \`[*]\` if the protocol may end there.

    Checked 4 charts in 1 file: 1 error. For more on a rule, run \`msclint explain deadlock\`.
    Proved: no harmful race in 4 charts and no deadlock in 1 chart.
    "
  `);
});

test('choices that lead nowhere are no way on', () => {
  const lines = ['state x <<choice>>', '[*] --> a', 'a --> x', 'x --> x'];
  expect(checkMarkdown(graph('', ...lines)).found).toEqual(['deadlock/dead-end:error@4']);
  expect(checkMarkdown(graph('', ...lines, 'x --> [*]')).found).toEqual([]);
});

test('a choice may be declared after its first use', () => {
  expect(checkMarkdown(graph('', '[*] --> a', 'a --> x', 'x --> [*]', 'state x <<choice>>')).found).toEqual([]);
});

test('a dead end in one region of a composite state is found there, and not again outside', () => {
  const lines = ['[*] --> both', 'state both {', '[*] --> a', 'a --> [*]', '--', '[*] --> b', '}', 'both --> [*]'];
  expect(checkMarkdown(graph('', ...lines)).found).toEqual(['deadlock/dead-end:error@8']);
});

test('a chart has a verdict if it is a root or a graph', () => {
  const { results } = checkMarkdown(`${graph('id=g', '[*] --> a', 'a --> [*]')}\`\`\`msc\nNote over A: ref: g\n\`\`\``);
  expect(results.map(({ verdicts }) => verdicts.deadlock)).toEqual(['holds', undefined, 'holds', 'holds', 'holds']);
});
