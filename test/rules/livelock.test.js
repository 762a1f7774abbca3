import { expect, test } from 'vitest';
import { checkMarkdown, fence, graph } from '../support/charts.js';

const TRAP = ['[*] --> a', 'a --> [*]', 'a --> b', 'b --> c', 'c --> b'];

test('a loop without a way out is reported once, where it is entered', () => {
  expect(checkMarkdown(graph('', ...TRAP)).pretty()).toMatchInlineSnapshot(`
    "page.md:5:7 error livelock
      Once the graph reaches "b" it can never end: no path leads from the loop "b" → "c" → "b" to the end.
      5 | a --> b
        |       ^ the loop starts here
      6 | b --> c
      7 | c --> b
        | ------- closes the loop
      Path: "a" → "b" → "c" → "b"
      Fix: add an arrow from the loop towards \`[*]\`. If the protocol is meant to run for ever, say so with \`allow=livelock\`.

    Checked 4 charts in 1 file: 1 error. For more on a rule, run \`msclint explain livelock\`.
    Proved: no harmful race in 4 charts and no deadlock in 1 chart.
    "
  `);
  expect(checkMarkdown(graph('', ...TRAP, 'c --> a')).found).toEqual([]);
});

test('an endless protocol may allow it, and is still checked for races', () => {
  const endless =
    graph('allow=livelock', '[*] --> a', 'a --> news', 'news --> a') + fence('msc id=news', 'C->>B: news');
  const { found, results } = checkMarkdown(endless);
  expect(results[0].verdicts).toMatchObject({ livelock: 'waived', race: 'violated' });
  expect(found.join()).not.toContain('livelock');
});
