import {
  type Assumption,
  type Chart,
  type Finding,
  type JudgedFinding,
  placeKey,
  remembered,
  type RuleMention,
  type Verdict,
} from '@msclint/core';
import type { Fault, Outcome, Outcomes, Rule } from './rule.ts';
import type { ChartUse } from './uses.ts';
import { type Excuse, Excuses } from './waivers/excuses.ts';
import { waiversAt } from './waivers/scope.ts';
import { WaiverUsage } from './waivers/usage.ts';

const REPORTED: Excuse = { status: 'reported' };

/** A finding, however many charts led to it. */
export interface Entry {
  readonly finding: JudgedFinding;
  /** The chart in which it stands, then those in which it arises. */
  readonly charts: readonly [Chart, ...Chart[]];
  /** Those in which it arises. */
  readonly origins: readonly Chart[];
}

/** A chart with all that it refers to. */
interface Tally {
  /** By rule, even for those that give no verdict. */
  readonly verdicts: Map<string, Verdict>;
  /** The names by which `expect` can mean one of its faults. */
  readonly shown: Set<string>;
  readonly faultyRules: Set<string>;
  readonly assumptions: Set<Assumption>;
  /** The rules that have listed all the faults that arise in the chart itself. */
  readonly exhaustiveRules: Set<string>;
}

const BEST_TO_WORST: readonly Verdict[] = [
  'holds',
  'covered',
  'assumed',
  'waived',
  'skipped',
  'inconclusive',
  'violated',
];

export function worse(a: Verdict, b: Verdict): Verdict {
  return BEST_TO_WORST.indexOf(a) >= BEST_TO_WORST.indexOf(b) ? a : b;
}

/** Records faults, applies `expect` and `allow` to them, and derives the verdicts. */
export class Ledger implements Outcomes {
  readonly #rules: readonly Rule[];
  readonly #entries = new Map<string, { finding: JudgedFinding; chart: Chart; owners: Set<Chart> }>();
  readonly #tallies = new Map<ChartUse, Tally>();
  readonly #shownOnPaths = new Map<Chart, Set<string>>();
  readonly #excuses = new Map<string, Excuses>();
  readonly #usage = new WaiverUsage();

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
  }

  /** A rule that did not run has its verdict in place of faults. The charts that `use` refers to must be recorded first. */
  record(rule: Rule, use: ChartUse, outcome: Outcome): void {
    const faults = typeof outcome === 'string' ? undefined : outcome;
    const tally = this.tallyOf(use);
    let verdict: Verdict = typeof outcome === 'string' ? outcome : 'holds';
    for (const target of new Set(use.targets.values())) {
      const below = this.tallyOf(target);
      if (faults && !rule.isAboutRoots) verdict = worse(verdict, below.verdicts.get(rule.name) ?? 'holds');
      for (const name of below.shown) tally.shown.add(name);
      for (const name of below.faultyRules) tally.faultyRules.add(name);
      for (const assumption of below.assumptions) tally.assumptions.add(assumption);
    }
    for (const fault of faults ?? []) {
      const names = this.#namesOf(fault.finding);
      const excuses = remembered(this.#excuses, names.join(), () => new Excuses(names));
      const { excuse = REPORTED, allows } = excuses.judge(fault, use);
      if (!fault.finding.isCovered && !(fault.isSilent && fault.assumptions)) this.#usage.markUsed(allows);
      verdict = worse(verdict, verdictOf(fault, excuse));
      for (const assumption of fault.assumptions ?? []) tally.assumptions.add(assumption);
      if (fault.isSilent) continue;
      this.#enter(fault, use, excuse);
      tally.faultyRules.add(rule.name);
      for (const name of names) {
        tally.shown.add(name);
        for (const chart of fault.via ?? []) remembered(this.#shownOnPaths, chart, () => new Set()).add(name);
      }
    }
    tally.verdicts.set(rule.name, verdict);
    if (faults?.every((fault) => !this.#mayHideOthers(fault, use))) tally.exhaustiveRules.add(rule.name);
  }

  /** Comes after the rules have run on a group, and before its waivers are asked about. */
  closeGroup(uses: readonly ChartUse[], isOn: (rule: Rule, chart: Chart) => boolean): void {
    const known = new Map<string, boolean>();
    this.#usage.enter(uses, (name) =>
      remembered(known, name, () => {
        const rule = this.#ruleNamed(name);
        const finder = this.#finderOf(name);
        return uses.every((use) => rule && isOn(rule, use.chart) && this.tallyOf(use).exhaustiveRules.has(finder));
      }),
    );
  }

  unusedWaivers({ chart }: ChartUse): RuleMention[] {
    return this.#usage.unusedIn(chart);
  }

  verdictOf(use: ChartUse, name: string): Verdict | undefined {
    return this.tallyOf(use).verdicts.get(this.#finderOf(name));
  }

  tallyOf(use: ChartUse): Tally {
    return remembered(this.#tallies, use, () => ({
      verdicts: new Map(),
      shown: new Set(),
      faultyRules: new Set(),
      assumptions: new Set(),
      exhaustiveRules: new Set(),
    }));
  }

  shows(use: ChartUse, name: string): boolean {
    return this.tallyOf(use).shown.has(name) || this.#shownOnPaths.get(use.chart)?.has(name) === true;
  }

  hasFaultOf(use: ChartUse, rule: string): boolean {
    return this.tallyOf(use).faultyRules.has(rule);
  }

  entries(): Entry[] {
    return [...this.#entries.values()].map(({ finding, chart, owners }) => ({
      finding,
      charts: [chart, ...[...owners].filter((owner) => owner !== chart)],
      origins: [...owners],
    }));
  }

  #enter({ finding, chart, identity = finding.message }: Fault, use: ChartUse, excuse: Excuse): void {
    const key = [finding.rule, finding.kind, placeKey(finding.range), identity].join('\n');
    const judged = { ...finding, ...excuse };
    const entry = remembered(this.#entries, key, () => ({
      finding: judged,
      chart: chart ?? use.chart,
      owners: new Set<Chart>(),
    }));
    // One path on which nothing excuses or covers it is enough to report it.
    if (gravity(judged) > gravity(entry.finding)) entry.finding = judged;
    entry.owners.add(use.chart);
  }

  #namesOf({ rule, kind }: Finding): string[] {
    const coveredBy = this.#ruleNamed(rule)?.coveredBy;
    const names = coveredBy === undefined ? [rule] : [rule, coveredBy];
    return kind === undefined ? names : names.flatMap((name) => [`${name}/${kind}`, name]);
  }

  /** `name` may have a kind. */
  #ruleNamed(name: string): Rule | undefined {
    const [wanted] = name.split('/');
    return this.#rules.find((rule) => rule.name === wanted);
  }

  /** The rule whose check finds the faults of that name. */
  #finderOf(name: string): string {
    const rule = this.#ruleNamed(name);
    return rule?.coveredBy ?? rule?.name ?? name;
  }

  /** A search of runs ends at the first fault that no waiver on its statement excuses. */
  #mayHideOthers({ finding, chart }: Fault, use: ChartUse): boolean {
    if (finding.rule === 'inconclusive') return true;
    if (!finding.witness?.drawing) return false;
    return waiversAt(chart ?? use.chart, finding.range, this.#namesOf(finding)).length === 0;
  }
}

function gravity({ status, isCovered }: JudgedFinding): number {
  return isCovered ? 0 : status === 'reported' ? 2 : 1;
}

function verdictOf({ finding, assumptions }: Fault, { status }: Excuse): Verdict {
  if (finding.rule === 'inconclusive') return 'inconclusive';
  if (finding.isCovered) return 'covered';
  if (assumptions) return 'assumed';
  return status === 'waived' ? 'waived' : 'violated';
}
