import { type Assumption, listOf } from '@msclint/core';
import type { Entry } from './entries.ts';

export function assumptionSentence({ name, statement }: Assumption): string {
  return `${name}${name.includes(':') ? '.' : ':'} ${statement}`;
}

/** A name such as that of an `ignore` line holds a list of its own, so commas would not keep it apart. */
export function assumptionSummary(assumptions: readonly Assumption[]): string {
  const names = assumptions.map(({ name }) => name);
  return `Assumes: ${names.some((name) => /[:,]/.test(name)) ? names.join('; ') : listOf(names)}.`;
}

export interface Caption {
  readonly title: string | undefined;
  /** Plain text: what the drawing cannot show. */
  readonly notes: readonly string[];
  readonly verdicts?: string;
  readonly assumptions?: readonly Assumption[];
  readonly entries?: readonly Entry[];
}
