import {
  type Assumption,
  type Chart,
  type Finding,
  type JudgedFinding,
  placeKey,
  type Range,
  remembered,
  type RuleMention,
  startsWithin,
  type StatementWaiver,
  type Verdict,
} from '@msclint/core';
import type { Fault, Outcome, Outcomes, Rule } from './rule.ts';
import type { ChartUse } from './uses.ts';

type Excuse = Pick<JudgedFinding, 'status' | 'reason'>;

const REPORTED: Excuse = { status: 'reported' };

/** A finding, however many charts led to it. */
export interface Entry {
  readonly finding: JudgedFinding;
  /** The chart in which it stands, then those in which it arises. */
  readonly charts: readonly [Chart, ...Chart[]];
}

/** A chart with all that it refers to. */
interface Tally {
  /** By rule, even for those that give no verdict. */
  readonly verdicts: Map<string, Verdict>;
  /** The names by which `expect` can mean one of its faults. */
  readonly shown: Set<string>;
  readonly faultyRules: Set<string>;
  readonly assumptions: Set<Assumption>;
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
  readonly #excusesFromAbove = new Map<ChartUse, Map<string, Excuse>>();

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
      const excuse = this.#excuse(fault, use, names);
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
  }

  tallyOf(use: ChartUse): Tally {
    return remembered(this.#tallies, use, () => ({
      verdicts: new Map(),
      shown: new Set(),
      faultyRules: new Set(),
      assumptions: new Set(),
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
    const coveredBy = this.#rules.find(({ name }) => name === rule)?.coveredBy;
    const names = coveredBy === undefined ? [rule] : [rule, coveredBy];
    return kind === undefined ? names : names.flatMap((name) => [`${name}/${kind}`, name]);
  }

  #excuse({ finding, chart, via = [] }: Fault, use: ChartUse, names: readonly string[]): Excuse {
    const waiver = waiverOf(chart ?? use.chart, finding.range, names);
    if (waiver) return { status: 'waived', reason: waiver.reason };
    return via.map((passed) => excuseBy(passed, names)).find(Boolean) ?? this.#excuseFromAbove(use, names);
  }

  /** The chart's own excuse, or one that every path down to it has. */
  #excuseFromAbove(use: ChartUse, names: readonly string[]): Excuse {
    const known = remembered(this.#excusesFromAbove, use, () => new Map());
    return remembered(known, names.join(), () => {
      const own = excuseBy(use.chart, names);
      if (own) return own;
      const above = use.referrers.map((referrer) => this.#excuseFromAbove(referrer, names));
      return above.includes(REPORTED) ? REPORTED : (above[0] ?? REPORTED);
    });
  }
}

function gravity({ status, isCovered }: JudgedFinding): number {
  return isCovered ? 0 : status === 'reported' ? 2 : 1;
}

function mentionsAny(mentions: readonly RuleMention[] | undefined, names: readonly string[]): boolean {
  return mentions?.some(({ name }) => names.includes(name)) === true;
}

/** The waiver on the statement at `range`, if it mentions one of the names. */
export function waiverOf({ waivers }: Chart, range: Range, names: readonly string[]): StatementWaiver | undefined {
  return waivers.find(({ rules, statement }) => mentionsAny(rules, names) && startsWithin(range, statement));
}

function excuseBy({ settings }: Chart, names: readonly string[]): Excuse | undefined {
  if (mentionsAny(settings.expect, names)) return { status: 'expected' };
  return mentionsAny(settings.allow, names) ? { status: 'waived', reason: settings.reason } : undefined;
}

function verdictOf({ finding, assumptions }: Fault, { status }: Excuse): Verdict {
  if (finding.rule === 'inconclusive') return 'inconclusive';
  if (finding.isCovered) return 'covered';
  if (assumptions) return 'assumed';
  return status === 'waived' ? 'waived' : 'violated';
}
