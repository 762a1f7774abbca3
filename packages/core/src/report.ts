import type { Chart } from './chart.ts';
import type { Finding, Witness } from './finding.ts';
import type { Reference } from './fragments.ts';
import type { Implementation } from './implementation.ts';
import type { Reading, Transport } from './settings.ts';

export type Verdict = 'holds' | 'violated' | 'covered' | 'assumed' | 'waived' | 'inconclusive' | 'skipped';

/** A finding, after `expect`, `allow` and the baseline have had their say. Only `reported` ones reach the author as diagnostics. */
export interface JudgedFinding extends Finding {
  readonly status: 'reported' | 'expected' | 'waived' | 'baselined';
  /** The reason that the waiver gives. */
  readonly reason?: string;
}

/** An assumption of the informal reading, or a setting or line that narrows what the implementation can do. */
export interface Assumption {
  readonly name: string;
  readonly statement: string;
}

export interface ChartResult {
  readonly chart: Chart;
  readonly reading: Reading;
  /** What it was checked under: more than one when its referrers disagree. */
  readonly transports: readonly Transport[];
  /** By rule. A verdict is about this chart alone, with all that it refers to. */
  readonly verdicts: Readonly<Record<string, Verdict>>;
  /** What the verdicts rest on, besides the channel model. */
  readonly assumptions: readonly Assumption[];
  /** Those that stand in this chart, or arise from the way that it combines others. In the order of their places. */
  readonly findings: readonly JudgedFinding[];
  /** The charts that its references name. */
  readonly targets: ReadonlyMap<Reference, Chart>;
  /** It is a scenario of a protocol, or a strict chart that nothing refers to, so its implementation is checked. */
  readonly isRoot: boolean;
  readonly derived: Derived;
}

/**
 * What follows from a chart, or from its whole protocol if it has one. Most runs show none of it, so each is worked out on
 * request. Each is undefined where the chart cannot be read, its events have no order, or it outgrows the budget.
 */
export interface Derived {
  implementation(): Implementation | undefined;
  channelBounds(): ChannelBound[] | undefined;
  /** Also undefined for a chart that is no root, has infinitely many scenarios, or is merged at `state:` notes. */
  testability(): Testability | undefined;
}

/** How many participants a test must observe together. */
export interface Testability {
  /** The least k at which the views of every k participants tell each run from those specified. Null if it takes all. */
  readonly least: number | null;
  /** For each smaller k, a run that is not specified, though every k participants see what some scenario shows them. */
  readonly implied: readonly { readonly k: number; readonly witness: Witness }[];
}

/** The most messages that can wait in one channel. */
export interface ChannelBound {
  /** Null under `mailbox`, where all senders share the channel. */
  readonly from: string | null;
  readonly to: string;
  /** Null except under `fifo-per-label`. */
  readonly label: string | null;
  /** Null where it could not be worked out. */
  readonly bound: number | 'unbounded' | null;
}

export const RULE_LEVELS = ['off', 'info', 'warning', 'error'] as const;

export type RuleLevel = (typeof RULE_LEVELS)[number];

/** By rule, the severity of its findings. */
export type RuleLevels = Readonly<Partial<Record<string, RuleLevel>>>;
