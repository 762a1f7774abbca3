import { type Chart, type Finding, quoted } from '@msclint/core';
import { type GraphFlow, graphWitness } from '../analyses/flow.ts';
import { graphsOf, isGraph, livelocksOf } from '../analyses/graphs.ts';
import { endOfGraph } from '../analyses/naming.ts';
import { INPUT_RULES, type Rule } from '../rule.ts';

export const livelock: Rule = {
  name: 'livelock',
  summary: 'A graph can enter a loop from which it can never end.',
  explanation: `Once the graph is in this loop it can go on for ever, and no path leads to an end:

    stateDiagram-v2
    [*] --> greet
    greet --> [*]
    greet --> send
    send --> send      <- no way out

Add an arrow that leaves the loop. If the protocol is meant to run for ever, say so with \`allow=livelock\`.`,
  needs: INPUT_RULES,
  strictOnly: true,
  givesVerdict: isGraph,
  check: (use, group) =>
    graphsOf(use, group)
      .flatMap((flow) => livelocks(flow, use.chart))
      .map((finding) => ({ finding })),
};

const MOST_NAMED = 5;

function livelocks(flow: GraphFlow, chart: Chart): Finding[] {
  const { nodes } = flow.graph;
  return livelocksOf(flow).flatMap((cycle): Finding | [] => {
    const [entry = 0] = cycle;
    const closing = flow.edgesFrom(cycle.at(-1) ?? entry).find(({ to }) => to === entry);
    const node = nodes[entry];
    if (!closing || !node) return [];
    const names = cycle.slice(0, MOST_NAMED).map((member) => quoted(nodes[member]?.label ?? ''));
    const round = [...names, ...(cycle.length > MOST_NAMED ? ['…'] : []), quoted(node.label)].join(' → ');
    return {
      rule: 'livelock',
      severity: 'error',
      message: `Once the graph reaches ${quoted(node.label)} it can never end: no path leads from the loop ${round} to the end.`,
      range: node.range,
      label: 'the loop starts here',
      related: [{ range: closing.range, label: 'closes the loop' }],
      remedy: `add an arrow from the loop towards ${endOfGraph(chart)}. If the protocol is meant to run for ever, say so with \`allow=livelock\`.`,
      witness: graphWitness(flow, entry, [...cycle.slice(1), entry]),
    };
  });
}
