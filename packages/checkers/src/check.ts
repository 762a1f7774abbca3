import {
  type Assumption,
  type Chart,
  type ChartResult,
  compareRanges,
  DEFAULT_TRANSPORT,
  type Derived,
  type JudgedFinding,
  type LinkedChart,
  messageOf,
  remembered,
  type RuleLevels,
  type Specification,
  type Transport,
  transportOf,
  type Verdict,
} from '@msclint/core';
import { assumptionsOf } from './behaviour/assumptions.ts';
import { DEFAULT_BUDGET } from './behaviour/budget.ts';
import { isRoot } from './behaviour/roots.ts';
import { derivations } from './derived.ts';
import { type Entry, Ledger, worse } from './ledger.ts';
import { Levels } from './levels.ts';
import { Group, type Outcome, type Rule } from './rule.ts';
import { RULES } from './rules/index.ts';
import { type ChartUse, groupedUses } from './uses.ts';

export interface Checked {
  /** By the chart as it was given to `link`. */
  readonly results: ReadonlyMap<Chart, ChartResult>;
  /** In the order of their places. */
  readonly entries: readonly Entry[];
}

/** The levels of rules, and the transport of a chart that neither sets nor inherits one. */
export interface FileOptions extends Partial<Transport> {
  readonly rules?: RuleLevels;
}

export interface CheckOptions extends FileOptions {
  /** What holds for the charts of one file, in place of these options. */
  readonly optionsFor?: (file: string) => FileOptions;
  /** How many states one search of an implementation may visit. */
  readonly budget?: number;
  readonly onProgress?: (activity: string, done: number, total: number) => void;
}

/** A chart, with what its result needs from its group. */
interface Subject {
  /** Its first use, which is the one as a root if it has that. */
  readonly use: ChartUse;
  /** Those that give it a verdict. */
  readonly rules: readonly Rule[];
  readonly assumed: readonly Assumption[];
  readonly derived: Derived;
}

/** Runs the rules on every chart. */
export function check(specification: Specification, options: CheckOptions = {}, allRules = RULES): Checked {
  const optionsOf = ({ range }: Chart): FileOptions => options.optionsFor?.(range.file) ?? options;
  const levels = new Levels(allRules, (chart) => optionsOf(chart).rules);
  const ledger = new Ledger(allRules);
  const run = (rules: readonly Rule[], uses: readonly ChartUse[]): Group => {
    const group = new Group(uses, allRules, ledger, options.budget ?? DEFAULT_BUDGET);
    for (const rule of rules) {
      if (rule.check && levels.runs(rule, uses))
        for (const use of uses) ledger.record(rule, use, outcomeOf(rule, use, group));
    }
    return group;
  };

  const firstLate = allRules.findIndex(({ awaitsAllGroups }) => awaitsAllGroups);
  const earlyRules = firstLate < 0 ? allRules : allRules.slice(0, firstLate);
  const groups = groupedUses(specification.charts, (chart) => transportOf(optionsOf(chart), DEFAULT_TRANSPORT));
  const subjects = new Map<LinkedChart, Subject>();
  for (const uses of groups) {
    options.onProgress?.('Checking charts', subjects.size, specification.charts.length);
    const group = run(earlyRules, uses);
    ledger.closeGroup(uses, (rule, chart) => levels.isOn(rule, chart));
    const derivedFrom = derivations(group);
    for (const use of uses.filter((each) => each.siblings[0] === each)) {
      const below = new Set([...use.targets.values()].flatMap(({ linked }) => subjects.get(linked)?.rules ?? []));
      const rules = allRules.filter(
        (rule) =>
          (below.has(rule) && !rule.isAboutRoots) ||
          (levels.isOn(rule, use.chart) && rule.givesVerdict?.(use.chart, use, group)),
      );
      subjects.set(use.linked, { use, rules, assumed: assumptionsOf(use, group), derived: derivedFrom(use) });
    }
  }
  for (const uses of groups) run(allRules.slice(earlyRules.length), uses);

  const entries = levels.apply(ledger.entries()).toSorted((a, b) => compareRanges(a.finding.range, b.finding.range));
  const findingsByChart = new Map<Chart, JudgedFinding[]>();
  for (const { finding, charts } of entries) {
    for (const chart of charts) remembered(findingsByChart, chart, () => []).push(finding);
  }

  const results = new Map<Chart, ChartResult>();
  for (const [{ chart, given, targets }, { use, rules, assumed, derived }] of subjects) {
    const tallies = use.siblings.map((sibling) => ledger.tallyOf(sibling));
    const verdictOf = ({ name }: Rule): Verdict =>
      tallies.map(({ verdicts }) => verdicts.get(name) ?? 'skipped').reduce(worse);
    results.set(given, {
      chart,
      reading: chart.reading,
      transports: use.siblings.map(({ transport }) => transport),
      verdicts: Object.fromEntries(rules.map((rule) => [rule.name, verdictOf(rule)])),
      assumptions: [...new Set(tallies.flatMap(({ assumptions }) => [...assumptions])), ...assumed],
      findings: findingsByChart.get(chart) ?? [],
      targets: new Map([...targets].map(([reference, target]) => [reference, target.chart])),
      isRoot: isRoot(use),
      derived,
    });
  }
  return { results, entries };
}

function outcomeOf(rule: Rule, use: ChartUse, group: Group): Outcome {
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
