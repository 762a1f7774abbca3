import type { Chart, Fragment, Range, Reference } from '@msclint/core';

/** Stands for the far end of a lost or found message that has none. */
export const OUTSIDE = 'outside';

/** What the writers of the two kinds of diagram work with. */
export interface WriteContext {
  readonly chart: Chart;
  /** A participant's name in Mermaid, which is the same in every chart. */
  readonly participantId: (name: string) => string;
  readonly targetId: (reference: Reference) => string;
  /** Writes a fragment that this kind of diagram cannot hold as a chart of its own, and returns that chart's id. */
  readonly setApart: (fragment: Fragment, range: Range) => string;
  /** Records something that Mermaid cannot say. */
  readonly refuse: (range: Range, message: string, remedy: string) => void;
  /** Records decoration that is left out. */
  readonly omit: (what: string) => void;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
