import {
  breadthFirst,
  type Chart,
  compareRanges,
  type Finding,
  type LinkedChart,
  protocolKey,
  type Reference,
  remembered,
  type Transport,
  transportOf,
} from '@msclint/core';

/** A chart under one transport. A chart has several uses when its referrers disagree about the transport. */
export interface ChartUse {
  readonly chart: Chart;
  readonly linked: LinkedChart;
  readonly transport: Transport;
  readonly targets: ReadonlyMap<Reference, ChartUse>;
  readonly referrers: readonly ChartUse[];
  /** The charts of its protocol in path order, or itself alone if nothing refers to it. Empty for a mere part. */
  readonly scenarios: readonly ChartUse[];
  /** All uses of its chart. The one as a root comes first. */
  readonly siblings: readonly ChartUse[];
}

interface Draft extends ChartUse {
  readonly targets: Map<Reference, Draft>;
  readonly referrers: Draft[];
  scenarios: Draft[];
  siblings: Draft[];
}

/**
 * The uses of all charts, in groups that no reference or protocol connects.
 * Within a group, each use comes after all that it refers to.
 */
export function groupedUses(charts: readonly LinkedChart[], defaultsOf: (chart: Chart) => Transport): ChartUse[][] {
  const usesByChart = new Map<LinkedChart, Map<string, Draft>>();
  const useOf = (linked: LinkedChart, inherited: Transport): Draft => {
    const transport = transportOf(linked.chart.settings, inherited);
    return remembered(
      remembered(usesByChart, linked, () => new Map()),
      Object.values(transport).join(),
      () => ({
        chart: linked.chart,
        linked,
        transport,
        targets: new Map(),
        referrers: [],
        scenarios: [],
        siblings: [],
      }),
    );
  };

  const referrersFirst: Draft[] = [];
  const protocols = new Map<string, Draft[]>();
  for (const linked of charts.toReversed()) {
    const protocol = protocolKey(linked.chart);
    if (protocol !== undefined) {
      const use = useOf(linked, defaultsOf(linked.chart));
      use.scenarios = remembered(protocols, protocol, () => []);
      use.scenarios.push(use);
    } else if (!usesByChart.has(linked)) {
      const use = useOf(linked, defaultsOf(linked.chart));
      use.scenarios = [use];
    }
    const siblings = [...(usesByChart.get(linked)?.values() ?? [])].toSorted(
      (a, b) => b.scenarios.length - a.scenarios.length,
    );
    for (const use of siblings) {
      use.siblings = siblings;
      referrersFirst.push(use);
      for (const [reference, target] of linked.targets) use.targets.set(reference, useOf(target, use.transport));
      for (const target of new Set(use.targets.values())) target.referrers.push(use);
    }
  }

  for (const scenarios of protocols.values()) scenarios.sort((a, b) => compareRanges(a.chart.range, b.chart.range));

  const neighbours = (use: Draft): Draft[] => [
    ...use.targets.values(),
    ...use.referrers,
    ...(use === use.scenarios[0] ? use.scenarios : use.scenarios.slice(0, 1)),
    ...use.siblings,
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

/** The scenarios of each root in whose runs the chart takes part. */
export function rootsAbove(use: ChartUse): (readonly ChartUse[])[] {
  const above = [...breadthFirst([use], ({ referrers }) => referrers).keys()];
  return [...new Set(above.map(({ scenarios }) => scenarios))].filter((scenarios) => scenarios.length > 0);
}

/** The given charts and all that they refer to, nearest first. */
export function withParts(uses: readonly ChartUse[]): ChartUse[] {
  if (uses.every(({ targets }) => targets.size === 0)) return [...uses];
  return [...breadthFirst(uses, ({ targets }) => targets.values()).keys()];
}

/** What reading and linking found wrong with a chart. */
export function inputFaults({ chart, linked }: ChartUse): Finding[] {
  return [...chart.problems, ...linked.faults];
}
