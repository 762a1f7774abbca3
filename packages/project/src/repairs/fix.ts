import { readFileSync } from 'node:fs';
import { type Chart, remembered, type Repair, type TextEdit } from '@msclint/core';
import type { Diagnostic, Sources } from '../analysis.ts';
import { replaceFile } from '../files.ts';
import { applyEdits, overlaps } from './edits.ts';

export interface Fixed {
  readonly diagnostic: Diagnostic;
  readonly repair: Repair;
}

/**
 * Writes one round of repairs to the files, and returns those that it made. Corrections come first, since they can change
 * what else is wrong. A repair of the protocol is proved for its charts as they are, so each gets one in a round.
 */
export function fixOnce(diagnostics: readonly Diagnostic[], sources: Sources, mayChangeProtocol: boolean): Fixed[] {
  const corrections = diagnostics.flatMap((diagnostic) =>
    diagnostic.correction ? { diagnostic, repair: diagnostic.correction } : [],
  );
  const chosen: Fixed[] = [];
  const byFile = new Map<string, TextEdit[]>();
  const choose = (fixed: Fixed): void => {
    const { edits } = fixed.repair;
    if (edits.some(({ range }) => byFile.get(range.file)?.some((other) => overlaps(range, other.range)))) return;
    for (const edit of edits) remembered(byFile, edit.range.file, () => []).push(edit);
    chosen.push(fixed);
  };
  corrections.forEach(choose);
  if (mayChangeProtocol && corrections.length === 0) {
    const busy = new Set<Chart>();
    for (const diagnostic of diagnostics.toSorted(
      (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
    )) {
      const [repair] = diagnostic.chart && !busy.has(diagnostic.chart) ? sources.repairsOf(diagnostic) : [];
      if (!repair || !diagnostic.chart) continue;
      choose({ diagnostic, repair });
      for (const chart of sources.chartsConnectedTo(diagnostic.chart)) busy.add(chart);
    }
  }

  const written = new Set<string>();
  for (const [file, edits] of byFile) {
    // Read again, for its byte-order mark, and in case it was saved since it was checked.
    const text = readFileSync(file, 'utf8');
    if (text.replace(/^\uFEFF/, '') !== sources.textOf(file)) continue;
    replaceFile(file, applyEdits(text, edits));
    written.add(file);
  }
  return chosen.filter(({ repair }) => repair.edits.some(({ range }) => written.has(range.file)));
}
