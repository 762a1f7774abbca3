import type { Chart } from './chart.ts';
import type { Finding } from './finding.ts';
import type { Reference } from './fragments.ts';
import type { Reading, Transport } from './settings.ts';

export type Verdict = 'holds' | 'violated' | 'assumed' | 'waived' | 'inconclusive' | 'skipped';

/** A finding, after `expect` and `allow` have had their say. Only `reported` ones reach the author as diagnostics. */
export interface JudgedFinding extends Finding {
  readonly status: 'reported' | 'expected' | 'waived';
  /** The reason that the waiver gives. */
  readonly reason?: string;
}

/** An assumption of the informal reading. */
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
  /** What an `assumed` verdict rests on. */
  readonly assumptions: readonly Assumption[];
  /** Those that stand in this chart, or arise from the way that it combines others. In the order of their places. */
  readonly findings: readonly JudgedFinding[];
  /** The charts that its references name. */
  readonly targets: ReadonlyMap<Reference, Chart>;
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

/** By rule, the severity of its findings. */
export type RuleLevels = Readonly<Record<string, (typeof RULE_LEVELS)[number]>>;
