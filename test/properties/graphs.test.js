import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphOver, writeSpec } from '../reference/random-specs.js';
import { closure, relation } from '../reference/relations.js';
import { checkMarkdown, fence } from '../support/charts.js';
import { seeded, SMALL_BUDGET } from '../support/seeded.js';

/** The graph rules by their definitions. The start is node `size`, and the end is node `size + 1`. */
function judgeGraph({ nodes, edges, startLine }, canEnd) {
  const [start, end] = [nodes.length, nodes.length + 1];
  const all = [...nodes.keys()];
  const isChart = (node) => nodes[node]?.id !== undefined;
  const isPassable = (node) => !isChart(node) || canEnd(nodes[node].id);
  const step = (a, b) =>
    isPassable(a) && edges.some(([from, to]) => (from < 0 ? start : from) === a && (to < 0 ? end : to) === b);
  const leads = closure(relation(end + 1, step));
  const reached = all.filter((node) => leads[start][node]);
  const isDeadEnd = (node) =>
    isPassable(node) && !leads[node][end] && !all.some((other) => isChart(other) && leads[node][other]);
  const trapped = reached.filter((node) => isChart(node) && leads[node][node] && !leads[node][end]);
  const lineOf = (node) => nodes[node]?.line ?? startLine;
  return {
    ends: leads[start][end],
    deadEnds: [start, ...reached.filter(isChart)].filter(isDeadEnd).map(lineOf),
    unreachable: all.filter((node) => !reached.includes(node)).map(lineOf),
    // For each node in a loop without a way out, the lines of that loop.
    loops: new Set(
      trapped.map((node) =>
        trapped
          .filter((other) => leads[node][other] && leads[other][node])
          .map(lineOf)
          .join(),
      ),
    ),
  };
}

test('deadlock, livelock and unreachable agree with their definitions', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(graphOver(['part'], 3), graphOver(['part', 'part', 'inner'], 6), (inner, outer) => {
      const { charts, markdown } = writeSpec([
        { id: 'part', body: [] },
        { id: 'inner', graph: inner },
        { id: 'outer', graph: outer },
      ]);
      const first = judgeGraph(charts[1].graph, () => true);
      const judged = [first, judgeGraph(charts[2].graph, (id) => id === 'part' || first.ends)];
      const { diagnostics } = checkMarkdown(markdown, SMALL_BUDGET);
      const linesOf = (rule) => diagnostics.filter((found) => found.rule === rule).map(({ range }) => range.line);
      expect(new Set(linesOf('deadlock')), markdown).toEqual(new Set(judged.flatMap(({ deadEnds }) => deadEnds)));
      expect(linesOf('unreachable'), markdown).toEqual(judged.flatMap(({ unreachable }) => unreachable));
      const loops = judged.flatMap((each) => [...each.loops]);
      const reported = linesOf('livelock').map((line) => loops.find((loop) => loop.split(',').includes(String(line))));
      expect([reported.length, new Set(reported)], markdown).toEqual([loops.length, new Set(loops)]);
      for (const { rule } of diagnostics) seen.add(rule);
    }),
    seeded(500),
  );
  expect(seen).toEqual(new Set(['deadlock', 'livelock', 'unreachable']));
});

test('recursion is reported at exactly the references that lead back to their chart', async () => {
  await fc.assert(
    fc.property(fc.array(fc.array(fc.nat(4), { maxLength: 2 }), { minLength: 5, maxLength: 5 }), (targets) => {
      const leads = closure(relation(5, (a, b) => targets[a].includes(b)));
      const text = targets
        .map((own, id) =>
          fence(`msc id=c${id}`, ...[0, 1].map((slot) => (slot in own ? `Note over A: ref: c${own[slot]}` : ''))),
        )
        .join('');
      const expected = targets.flatMap((own, id) =>
        own.flatMap((target, slot) => (leads[target][id] ? `recursion:error@${4 * id + 2 + slot}` : [])),
      );
      expect(checkMarkdown(text).found, text).toEqual(expected);
    }),
    seeded(200),
  );
});
