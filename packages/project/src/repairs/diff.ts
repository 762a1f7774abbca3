import type { TextEdit } from '@msclint/core';
import { applyEdits } from './edits.ts';

/** Edits with no more lines than this between them are shown as one. */
const LONGEST_GAP = 2;

export interface DiffLine {
  /** `…` stands for lines that are left out. */
  readonly sign: ' ' | '-' | '+' | '…';
  /** In the file as it is. Absent for an added line. */
  readonly number?: number;
  readonly text: string;
}

/** The lines that the edits touch, in their order. Of those that an edit leaves as they were, each is shown once. */
export function diffOf(edits: readonly TextEdit[], lines: readonly string[]): DiffLine[] {
  const hunks: { from: number; to: number; edits: TextEdit[] }[] = [];
  for (const edit of edits.toSorted((a, b) => a.range.line - b.range.line)) {
    const { line, endLine } = edit.range;
    const last = hunks.at(-1);
    if (last && line <= last.to + LONGEST_GAP + 1)
      hunks.splice(-1, 1, { from: last.from, to: Math.max(last.to, endLine), edits: [...last.edits, edit] });
    else hunks.push({ from: line, to: endLine, edits: [edit] });
  }
  return hunks.flatMap(({ from, to, edits: own }, hunk): DiffLine[] => {
    const before = lines.slice(from - 1, to);
    const shifted = own.map(({ range, text }) => ({
      text,
      range: { ...range, line: range.line - from + 1, endLine: range.endLine - from + 1 },
    }));
    const after = applyEdits(before.join('\n'), shifted).split('\n');
    const added = (count: number): DiffLine[] => after.splice(0, count).map((text) => ({ sign: '+', text }));
    const diff = before.flatMap((text, index): DiffLine[] => {
      const kept = after.indexOf(text);
      if (kept < 0) return [{ sign: '-', number: from + index, text }];
      return [...added(kept + 1).slice(0, -1), { sign: ' ', number: from + index, text }];
    });
    return [...(hunk > 0 ? [{ sign: '…', text: '' } as const] : []), ...diff, ...added(after.length)];
  });
}
