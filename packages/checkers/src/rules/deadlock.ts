import { breadthFirst, type Chart, type Finding, quoted } from '@msclint/core';
import { type GraphFlow, graphWitness } from '../analyses/flow.ts';
import { graphsOf, isGraph } from '../analyses/graphs.ts';
import { endOfGraph } from '../analyses/naming.ts';
import { INPUT_RULES, type Rule } from '../rule.ts';

export const deadlock: Rule = {
  name: 'deadlock',
  kinds: ['dead-end'],
  summary: 'A graph can reach a point from which it neither goes on nor ends.',
  explanation: `After its start and after each chart, a graph must lead on to another chart or to an end. Where it does neither, the participants are left waiting:

    stateDiagram-v2
    [*] --> greet
    greet --> [*]
    greet --> send      <- nothing follows "send"

Add an arrow from that node to \`[*]\` if the protocol may end there, or to the chart that comes next.`,
  needs: INPUT_RULES,
  strictOnly: true,
  givesVerdict: isGraph,
  check: (use, group) =>
    graphsOf(use, group)
      .flatMap((flow) => deadEnds(flow, use.chart))
      .map((finding) => ({ finding })),
};

function deadEnds(flow: GraphFlow, chart: Chart): Finding[] {
  const { nodes } = flow.graph;
  const isJunction = (node: number): boolean => nodes[node]?.kind === 'connection' || nodes[node]?.kind === 'condition';
  const goals = nodes.flatMap(({ kind }, node) => (kind === 'chart' || kind === 'end' ? node : []));
  const leadsOn = breadthFirst(goals, (node) => flow.predecessors(node).filter(isJunction));
  return nodes.flatMap(({ kind, label, range }, node): Finding | [] => {
    const mustLeadOn = (kind === 'start' || kind === 'chart') && flow.reached.has(node) && flow.isPassable(node);
    if (!mustLeadOn || flow.successors(node).some((next) => leadsOn.has(next))) return [];
    const junctions = flow.successors(node).flatMap((next) => nodes[next] ?? []);
    const from = junctions[0] ? quoted(junctions[0].label) : quoted(label);
    return {
      rule: 'deadlock',
      kind: 'dead-end',
      severity: 'error',
      message: `After ${kind === 'start' ? 'its start' : quoted(label)} the graph has nowhere to go: no path leads to another chart or to the end.`,
      range,
      label: 'dead end',
      related: junctions.map((junction) => ({ range: junction.range, label: 'leads nowhere' })),
      remedy: `add an arrow from ${from} to the chart that comes next, or to ${endOfGraph(chart)} if the protocol may end there.`,
      witness: graphWitness(flow, node),
    };
  });
}
