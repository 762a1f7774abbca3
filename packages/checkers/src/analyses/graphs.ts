import { breadthFirst, type Chart, cycleThrough, fragmentsOfKind, stronglyConnected } from '@msclint/core';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { Flow, type GraphFlow } from './flow.ts';

export function isGraph(chart: Chart): boolean {
  return chart.kind === 'graph';
}

/** The graph of a chart, and those nested in it. */
export function graphsOf(use: ChartUse, group: Group): GraphFlow[] {
  const { chart } = use;
  if (!isGraph(chart) || !chart.body) return [];
  return fragmentsOfKind(chart.body, 'graph').map((graph) => group.analysis(Flow).ofGraph(graph, use));
}

/** The start and chart nodes from which no path leads to another chart or to an end. */
export function deadEndsOf(flow: GraphFlow): number[] {
  const { nodes } = flow.graph;
  const isJunction = (node: number): boolean => nodes[node]?.kind === 'connection' || nodes[node]?.kind === 'condition';
  const goals = nodes.flatMap(({ kind }, node) => (kind === 'chart' || kind === 'end' ? node : []));
  const leadsOn = breadthFirst(goals, (node) => flow.predecessors(node).filter(isJunction));
  return nodes.flatMap(({ kind }, node) => {
    const mustLeadOn = (kind === 'start' || kind === 'chart') && flow.reached.has(node) && flow.isPassable(node);
    return mustLeadOn && !flow.successors(node).some((next) => leadsOn.has(next)) ? node : [];
  });
}

/** The nodes that can be reached, and from which no path leads to an end; nearest first. */
export function trappedIn({ graph, predecessors, reached }: GraphFlow): number[] {
  const ends = graph.nodes.flatMap(({ kind }, node) => (kind === 'end' ? node : []));
  const canEnd = breadthFirst(ends, predecessors);
  return [...reached.keys()].filter((node) => !canEnd.has(node));
}

/** One cycle for each loop with a chart from which no path leads to an end. It starts at its nearest chart. */
export function livelocksOf(flow: GraphFlow): number[][] {
  const { nodes } = flow.graph;
  const trapped = trappedIn(flow);
  const distances = new Map(trapped.map((node, rank) => [node, rank]));
  return stronglyConnected(trapped, flow.successors)
    .map((component) => {
      const [entry] = component
        .filter((node) => nodes[node]?.kind === 'chart')
        .toSorted((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0));
      return entry === undefined ? [] : cycleThrough(entry, new Set(component), flow.successors);
    })
    .filter((cycle) => cycle.length > 0);
}
