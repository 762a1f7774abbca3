import type { ChartResult, Participant } from '@msclint/core';
import type { Panel } from '../composition.ts';

/** Something derived from a chart or a protocol, to be drawn. */
export interface View {
  readonly kind: 'automaton' | 'communication';
  /** The id or the protocol that it is of. */
  readonly subject: string;
  /** The chart or the protocol's scenarios, and then all that they refer to. */
  readonly results: readonly [ChartResult, ...ChartResult[]];
  /** Those of all these charts. */
  readonly participants: readonly Participant[];
  /** The name of the one whose automaton is wanted. Without it, all are. */
  readonly participant?: string | undefined;
}

export interface DrawnView {
  readonly panels: readonly Panel[];
  /** For its caption. */
  readonly notes: readonly string[];
}
