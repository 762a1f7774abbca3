import { compareRanges, placeKey, type Range, remembered, type Severity } from '@msclint/core';
import type { Diagnostic } from './analysis.ts';

/** A finding, and the lesser ones that the same change would mend. */
export interface Cause {
  readonly main: Diagnostic;
  readonly others: Diagnostic[];
}

const GRAVITY: Readonly<Record<Severity, number>> = { error: 0, warning: 1, info: 2 };

/** The rules that show what comes of a choice, most telling first. */
const RUN_RULES = ['unspecified-reception', 'deadlock', 'implied-scenario', 'non-local-choice'];

/** Keeps a chart with thousands of findings from taking their square. */
const MOST_COMPARED = 100;

function isSameCause(main: Diagnostic, other: Diagnostic): boolean {
  const placesOf = ({ range, related }: Diagnostic): Range[] => [range, ...related.map((place) => place.range)];
  if (main.rule === 'race' && other.rule === 'race') return placeKey(main.range) === placeKey(other.range);
  if (main.rule === other.rule || !RUN_RULES.includes(main.rule) || !RUN_RULES.includes(other.rule)) return false;
  return placesOf(other).some((range) => placeKey(range) === placeKey(main.range));
}

/** By file, those with errors first; and within a file likewise. */
export function causesByFile(diagnostics: readonly Diagnostic[]): Map<string, Cause[]> {
  const byGravity = (a: Diagnostic, b: Diagnostic): number => GRAVITY[a.severity] - GRAVITY[b.severity];
  const byChart = new Map<unknown, Cause[]>();
  for (const diagnostic of diagnostics.toSorted(
    (a, b) => byGravity(a, b) || RUN_RULES.indexOf(a.rule) - RUN_RULES.indexOf(b.rule),
  )) {
    const causes = remembered(byChart, diagnostic.chart, () => []);
    const cause =
      diagnostic.severity !== 'info' && causes.slice(-MOST_COMPARED).find(({ main }) => isSameCause(main, diagnostic));
    if (cause) cause.others.push(diagnostic);
    else causes.push({ main: diagnostic, others: [] });
  }
  const byFile = new Map<string, Cause[]>();
  for (const cause of [...byChart.values()]
    .flat()
    .toSorted((a, b) => byGravity(a.main, b.main) || compareRanges(a.main.range, b.main.range)))
    remembered(byFile, cause.main.range.file, () => []).push(cause);
  return byFile;
}
