import { type Assumption, type Chart, type Finding, remembered, type RuleMention, type Verdict } from '@msclint/core';
import { type ChartUse, inputFaults } from './uses.ts';

/** A finding, with what decides whether it is reported. */
export interface Fault {
  readonly finding: Finding;
  /** The chart in which it stands, where that is not the chart being checked. */
  readonly chart?: Chart;
  /** The charts with an `allow` or `expect` that lie between the chart being checked and the fault. */
  readonly via?: readonly Chart[];
  /** Tells it from other faults of its rule and kind at the same place. The default is its message. */
  readonly identity?: string;
  /** The fault is excused by these, so the verdict is `assumed`. */
  readonly assumptions?: readonly Assumption[];
  /** It bears on the verdict, but is no finding. */
  readonly isSilent?: boolean;
}

/** The faults that a rule finds, or its verdict if it cannot run. */
export type Outcome = readonly Fault[] | Verdict;

/** For the types of the config. A rule that is missing here does not compile. */
export type RuleName =
  | 'assumed-order'
  | 'causal-cycle'
  | 'deadlock'
  | 'divergence'
  | 'duplicate-id'
  | 'fifo'
  | 'forbidden'
  | 'implied-scenario'
  | 'inconclusive'
  | 'lifecycle'
  | 'livelock'
  | 'lost-text'
  | 'non-local-choice'
  | 'possible-race'
  | 'race'
  | 'recursion'
  | 'settings'
  | 'syntax'
  | 'unanswered-request'
  | 'undeclared-participant'
  | 'unknown-chart'
  | 'unmet-expectation'
  | 'unreachable'
  | 'unspecified-reception'
  | 'unsynchronized-loop'
  | 'unused-waiver';

export interface Rule {
  readonly name: RuleName;
  readonly kinds?: readonly string[];
  /** One line. */
  readonly summary: string;
  /** For `msclint explain`: what it means, and what to do. */
  readonly explanation: string;
  /** `allow` and `expect` of that rule cover this one too. */
  readonly coveredBy?: string;
  /** The rule is skipped for a chart in or below which one of these has a fault, waived or not. */
  readonly needs?: readonly string[];
  readonly strictOnly?: boolean;
  /** It runs only where the config or an `expect` asks for it. */
  readonly isOptional?: boolean;
  /** It judges a root as a whole, so a chart does not take over the verdicts of those that it refers to. */
  readonly isAboutRoots?: boolean;
  /** It, and the rules after it, run once those before it have seen every chart of the project. */
  readonly awaitsAllGroups?: boolean;
  /** Whether a chart, and so each that refers to it, gets a verdict. */
  readonly givesVerdict?: (chart: Chart, use: ChartUse, group: Group) => boolean;
  /** The faults that arise in this chart, and not within one that it refers to. Absent when another rule reports them. */
  readonly check?: (use: ChartUse, group: Group) => Outcome;
}

/** The rules about text and references, which every proof needs. */
export const INPUT_RULES: readonly string[] = ['syntax', 'settings', 'unknown-chart', 'duplicate-id', 'recursion'];

/** For a rule about messages, which must also all be known. */
export const MESSAGE_RULES: readonly string[] = [...INPUT_RULES, 'inconclusive'];

export function reportedWhileReading(rule: string): (use: ChartUse) => Fault[] {
  return (use) => inputFaults(use).flatMap((finding) => (finding.rule === rule ? { finding } : []));
}

export interface Outcomes {
  /** Whether the rules that have run found a fault of this name on some path through the chart. */
  shows(use: ChartUse, name: string): boolean;
  hasFaultOf(use: ChartUse, rule: string): boolean;
  /** That of the rule which finds the faults of this name. */
  verdictOf(use: ChartUse, name: string): Verdict | undefined;
  /** The rules in the chart's waivers that are known to waive nothing. */
  unusedWaivers(use: ChartUse): RuleMention[];
}

type Analysis<Result> = new (group: Group) => Result;

/** Charts that references or a protocol connect, with the analyses that the rules share. */
export class Group {
  readonly uses: readonly ChartUse[];
  readonly rules: readonly Rule[];
  readonly outcomes: Outcomes;
  /** How many states one search of an implementation may visit. */
  readonly budget: number;
  readonly #analyses = new Map<Analysis<unknown>, unknown>();

  constructor(uses: readonly ChartUse[], rules: readonly Rule[], outcomes: Outcomes, budget: number) {
    this.uses = uses;
    this.rules = rules;
    this.outcomes = outcomes;
    this.budget = budget;
  }

  analysis<Result>(analysis: Analysis<Result>): Result {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each key maps to an instance of itself
    return remembered(this.#analyses, analysis, () => new analysis(this)) as Result;
  }
}
