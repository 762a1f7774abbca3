import type { Assumption } from '@msclint/core';
import type { Entry } from './entries.ts';

export function assumptionSentence({ name, statement }: Assumption): string {
  return `${name}: ${statement}`;
}

export interface Caption {
  readonly title: string | undefined;
  readonly verdicts: string;
  readonly assumptions: readonly Assumption[];
  readonly entries: readonly Entry[];
}
