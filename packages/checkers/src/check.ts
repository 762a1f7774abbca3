import {
  type Chart,
  type ChartResult,
  compareRanges,
  DEFAULT_TRANSPORT,
  type JudgedFinding,
  type LinkedChart,
  messageOf,
  remembered,
  type Specification,
  type Transport,
  type Verdict,
} from '@msclint/core';
import { type Entry, Ledger, worse } from './ledger.ts';
import { type Fault, Group, type Rule } from './rule.ts';
import { RULES } from './rules/index.ts';
import { type ChartUse, groupedUses } from './uses.ts';

export interface Checked {
  /** By the chart as it was given to `link`. */
  readonly results: ReadonlyMap<Chart, ChartResult>;
  /** In the order of their places. */
  readonly entries: readonly Entry[];
}

/** Runs the rules on every chart. `defaults` is the transport of a chart that neither sets nor inherits one. */
export function check(specification: Specification, defaults: Transport = DEFAULT_TRANSPORT, rules = RULES): Checked {
  const ledger = new Ledger(rules);
  const usesByChart = new Map<LinkedChart, ChartUse[]>();
  const verdictRules = new Map<LinkedChart, Rule[]>();
  for (const uses of groupedUses(specification.charts, defaults)) {
    const group = new Group(uses, rules, ledger);
    for (const rule of rules) {
      if (rule.check) for (const use of uses) ledger.record(rule, use, faultsOf(rule, use, group));
    }
    for (const use of uses) remembered(usesByChart, use.linked, () => []).push(use);
  }

  const entries = ledger.entries().toSorted((a, b) => compareRanges(a.finding.range, b.finding.range));
  const findingsByChart = new Map<Chart, JudgedFinding[]>();
  for (const { finding, charts } of entries) {
    for (const chart of charts) remembered(findingsByChart, chart, () => []).push(finding);
  }

  const results = new Map<Chart, ChartResult>();
  for (const linked of specification.charts) {
    const { chart, targets } = linked;
    const uses = usesByChart.get(linked) ?? [];
    const below = new Set([...targets.values()].flatMap((target) => verdictRules.get(target) ?? []));
    const judging = rules.filter((rule) => below.has(rule) || rule.givesVerdict?.(chart));
    verdictRules.set(linked, judging);
    const tallies = uses.map((use) => ledger.tallyOf(use));
    const verdictOf = ({ name }: Rule): Verdict =>
      tallies.map(({ verdicts }) => verdicts.get(name) ?? 'skipped').reduce(worse);
    results.set(linked.given, {
      chart,
      reading: chart.reading,
      transports: uses.map(({ transport }) => transport),
      verdicts: Object.fromEntries(judging.map((rule) => [rule.name, verdictOf(rule)])),
      assumptions: [...new Set(tallies.flatMap(({ assumptions }) => [...assumptions]))],
      findings: findingsByChart.get(chart) ?? [],
      targets: new Map([...targets].map(([reference, target]) => [reference, target.chart])),
    });
  }
  return { results, entries };
}

function faultsOf(rule: Rule, use: ChartUse, group: Group): readonly Fault[] | undefined {
  if (rule.strictOnly && use.chart.reading !== 'strict') return undefined;
  if (rule.needs && group.outcomes.hasFaultOf(use, rule.needs)) return undefined;
  try {
    return rule.check?.(use, group);
  } catch (error) {
    // A bug of ours must neither pass for a proof nor hide the findings of other charts.
    const finding = {
      rule: 'inconclusive',
      severity: 'error',
      message: `The rule \`${rule.name}\` failed on this chart: ${messageOf(error)}`,
      range: use.chart.opening,
      related: [],
      remedy: 'this is a bug in msclint; please report it with the chart.',
    } as const;
    return [{ finding }];
  }
}
