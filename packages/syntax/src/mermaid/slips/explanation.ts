import type { Finding } from '@msclint/core';

/** A finding that takes the place of Mermaid's errors from `start` to `end`, both included. */
export interface Explanation {
  readonly finding: Finding;
  readonly start: number;
  readonly end: number;
}
