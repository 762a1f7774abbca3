import type { Reference } from '@msclint/core';
import type { Marks } from './findings/marks.ts';

/** What a layout needs to know beyond the chart itself. */
export interface DrawingContext {
  readonly marks: Marks;
  readonly hrefOf: (reference: Reference) => string | undefined;
}
