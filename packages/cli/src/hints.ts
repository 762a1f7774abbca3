import { counted } from '@msclint/core';
import type { Outcome } from '@msclint/project';

/** With this many findings, their author is more likely adopting the tool than mending one chart. */
const MANY_FINDINGS = 5;

/** What to run next. */
export function hintsFor({ diagnostics }: Outcome): string[] {
  const correctable = diagnostics.filter(({ correction }) => correction).length;
  const faults = diagnostics.filter(({ severity }) => severity !== 'info').length;
  return [
    correctable > 0 && `\`msclint check --fix\` corrects ${counted(correctable, 'slip')}.`,
    faults >= MANY_FINDINGS &&
      'To accept these findings for now, and fail only on new ones, run `msclint check --update-baseline`.',
  ].filter((hint) => hint !== false);
}
