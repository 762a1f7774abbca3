import type { Condition, MessageEnd, Reference } from '@msclint/core';
import type { Mark, Marks } from './findings/marks.ts';

/** What a layout needs to know beyond the chart itself. */
export interface DrawingContext {
  readonly marks: Marks;
  readonly hrefOf: (reference: Reference) => string | undefined;
  /** Only for the run of a finding: the marks of what is left at its end, in the channels and in the conditions. */
  readonly marksAtEnd?: (item: Condition | MessageEnd) => readonly Mark[];
}
