import { type Chart, fragmentsOfKind } from '@msclint/core';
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
