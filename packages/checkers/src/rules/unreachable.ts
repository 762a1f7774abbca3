import { type Finding, quoted } from '@msclint/core';
import type { GraphFlow } from '../analyses/flow.ts';
import { graphsOf } from '../analyses/graphs.ts';
import { Roots } from '../behaviour/roots.ts';
import { unreachedSteps } from '../behaviour/unreached.ts';
import type { Rule } from '../rule.ts';

export const unreachable: Rule = {
  name: 'unreachable',
  summary: 'No path reaches a node of a graph, or a state of a protocol.',
  explanation: `The node is drawn, but the protocol never gets there. Usually an arrow is missing, or a name is spelt in two ways. A node after a chart that never ends cannot be reached either, nor can a scenario that starts in a state which no chart leads to.

Add an arrow that leads to it, or remove it.`,
  check(use, group) {
    const faults = graphsOf(use, group)
      .flatMap(unreachableNodes)
      .map((finding) => ({ finding }));
    if (use.chart.settings.protocol === undefined) return faults;
    const merged = group
      .analysis(Roots)
      .outcomeFor(use, (root) => root.ask('unreached', () => !root.shape.isMerged, unreachedSteps));
    return typeof merged === 'string' ? faults : [...faults, ...merged];
  },
};

function unreachableNodes({ graph: { nodes, edges }, reached }: GraphFlow): Finding[] {
  // An edge from a reached node to one that is not can only start at a chart that never ends.
  const endlessBefore = new Map(edges.filter(({ from }) => reached.has(from)).map(({ from, to }) => [to, nodes[from]]));
  return nodes.flatMap(({ kind, label, range }, node): Finding | [] => {
    // Why an end cannot be reached is for `deadlock` and `livelock` to say.
    if (reached.has(node) || kind === 'end') return [];
    const endless = endlessBefore.get(node);
    return {
      rule: 'unreachable',
      severity: 'warning',
      message: `No path from the start reaches ${quoted(label)}.`,
      range,
      related: endless ? [{ range: endless.range, label: 'comes before it, and never ends' }] : [],
      remedy: endless
        ? `give ${quoted(endless.label)} a way to end, or remove what follows it.`
        : 'add an arrow that leads to it, or remove it.',
      witness: { path: [{ kind: 'node', label, range }], run: [] },
    };
  });
}
