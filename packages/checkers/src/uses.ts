import {
  breadthFirst,
  type Chart,
  type Finding,
  type LinkedChart,
  type Reference,
  remembered,
  type Transport,
} from '@msclint/core';

/** A chart under one transport. A chart has several uses when its referrers disagree about the transport. */
export interface ChartUse {
  readonly chart: Chart;
  readonly linked: LinkedChart;
  readonly transport: Transport;
  readonly targets: ReadonlyMap<Reference, ChartUse>;
  readonly referrers: readonly ChartUse[];
}

interface Draft extends ChartUse {
  readonly targets: Map<Reference, Draft>;
  readonly referrers: Draft[];
}

/**
 * The uses of all charts, in groups that no reference connects.
 * Within a group, each use comes after all that it refers to.
 */
export function groupedUses(charts: readonly LinkedChart[], defaults: Transport): ChartUse[][] {
  const usesByChart = new Map<LinkedChart, Map<string, Draft>>();
  const useOf = (linked: LinkedChart, inherited: Transport): Draft => {
    const { channels = inherited.channels, receives = inherited.receives } = linked.chart.settings;
    return remembered(
      remembered(usesByChart, linked, () => new Map()),
      `${channels} ${receives}`,
      () => ({ chart: linked.chart, linked, transport: { channels, receives }, targets: new Map(), referrers: [] }),
    );
  };

  const referrersFirst: Draft[] = [];
  for (const linked of charts.toReversed()) {
    for (const use of usesByChart.get(linked)?.values() ?? [useOf(linked, defaults)]) {
      referrersFirst.push(use);
      for (const [reference, target] of linked.targets) use.targets.set(reference, useOf(target, use.transport));
      for (const target of new Set(use.targets.values())) target.referrers.push(use);
    }
  }

  const neighbours = (use: Draft): Draft[] => [
    ...use.targets.values(),
    ...use.referrers,
    ...(usesByChart.get(use.linked)?.values() ?? []),
  ];
  const groups: ChartUse[][] = [];
  const groupOf = new Map<Draft, ChartUse[]>();
  for (const use of referrersFirst.toReversed()) {
    if (!groupOf.has(use)) {
      const group: ChartUse[] = [];
      groups.push(group);
      for (const member of breadthFirst([use], neighbours).keys()) groupOf.set(member, group);
    }
    groupOf.get(use)?.push(use);
  }
  return groups;
}

/** What reading and linking found wrong with a chart. */
export function inputFaults({ chart, linked }: ChartUse): Finding[] {
  return [...chart.problems, ...linked.faults];
}
