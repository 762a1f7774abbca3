import {
  type ChannelBound,
  type Chart,
  type ChartResult,
  compareRanges,
  DEFAULT_TRANSPORT,
  type JudgedFinding,
  type LinkedChart,
  messageOf,
  remembered,
  type RuleLevels,
  type Specification,
  type Transport,
  type Verdict,
} from '@msclint/core';
import { boundsFinder } from './bounds/finder.ts';
import { type Entry, Ledger, worse } from './ledger.ts';
import { Levels } from './levels.ts';
import { type Fault, Group, type Rule } from './rule.ts';
import { RULES } from './rules/index.ts';
import { type ChartUse, groupedUses } from './uses.ts';

export interface Checked {
  /** By the chart as it was given to `link`. */
  readonly results: ReadonlyMap<Chart, ChartResult>;
  /** In the order of their places. */
  readonly entries: readonly Entry[];
  /** Worked out on request, since most runs do not show them. Undefined for a chart whose events have no order. */
  readonly channelBoundsOf: (chart: Chart) => ChannelBound[] | undefined;
}

export interface CheckOptions extends Partial<Transport> {
  readonly rules?: RuleLevels;
}

/** Runs the rules on every chart. The options give the transport of a chart that neither sets nor inherits one. */
export function check(specification: Specification, options: CheckOptions = {}, allRules = RULES): Checked {
  const { channels = DEFAULT_TRANSPORT.channels, receives = DEFAULT_TRANSPORT.receives } = options;
  const levels = new Levels(allRules, options.rules);
  const ledger = new Ledger(allRules);
  const usesByChart = new Map<LinkedChart, ChartUse[]>();
  const groups = groupedUses(specification.charts, { channels, receives });
  for (const uses of groups) {
    const group = new Group(uses, allRules, ledger);
    for (const rule of allRules) {
      if (rule.check && levels.runs(rule, uses))
        for (const use of uses) ledger.record(rule, use, outcomeOf(rule, use, group));
    }
    for (const use of uses) remembered(usesByChart, use.linked, () => []).push(use);
  }

  const entries = levels.apply(ledger.entries()).toSorted((a, b) => compareRanges(a.finding.range, b.finding.range));
  const findingsByChart = new Map<Chart, JudgedFinding[]>();
  for (const { finding, charts } of entries) {
    for (const chart of charts) remembered(findingsByChart, chart, () => []).push(finding);
  }

  const results = new Map<Chart, ChartResult>();
  const verdictRules = new Map<LinkedChart, Rule[]>();
  for (const linked of specification.charts) {
    const { chart, targets } = linked;
    const uses = usesByChart.get(linked) ?? [];
    const below = new Set([...targets.values()].flatMap((target) => verdictRules.get(target) ?? []));
    const judging = allRules.filter(
      (rule) => below.has(rule) || (levels.isOn(rule, chart) && rule.givesVerdict?.(chart)),
    );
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
  return { results, entries, channelBoundsOf: boundsFinder(groups, allRules, ledger) };
}

function outcomeOf(rule: Rule, use: ChartUse, group: Group): readonly Fault[] | Verdict {
  if (rule.strictOnly && use.chart.reading !== 'strict') return 'skipped';
  const unmet = rule.needs?.find((needed) => group.outcomes.hasFaultOf(use, needed));
  if (unmet !== undefined) return unmet === 'inconclusive' ? 'inconclusive' : 'skipped';
  try {
    return rule.check?.(use, group) ?? [];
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
