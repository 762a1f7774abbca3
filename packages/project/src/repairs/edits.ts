import type { Range, TextEdit } from '@msclint/core';
import { LINE_END } from '@msclint/syntax';

/** The text with the edits made. New lines end as the edited one does, and all else stays as it is. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const ends = [...text.matchAll(new RegExp(LINE_END, 'g'))];
  // Columns do not count a byte-order mark.
  const starts = [Number(text.startsWith('\uFEFF')), ...ends.map((end) => end.index + end[0].length)];
  const offsetOf = (line: number, column: number): number => (starts[line - 1] ?? text.length) + column - 1;
  let [result, position] = ['', 0];
  for (const { range, text: inserted } of edits.toSorted(
    (a, b) => a.range.line - b.range.line || a.range.column - b.range.column,
  )) {
    const lineEnd = (ends[range.line - 1] ?? ends.at(-1))?.[0] ?? '\n';
    result += text.slice(position, offsetOf(range.line, range.column)) + inserted.replaceAll('\n', lineEnd);
    position = offsetOf(range.endLine, range.endColumn);
  }
  return result + text.slice(position);
}

export function overlaps(a: Range, b: Range): boolean {
  const endsBefore = (first: Range, second: Range): boolean =>
    (first.endLine - second.line || first.endColumn - second.column) < 0;
  return a.file === b.file && !endsBefore(a, b) && !endsBefore(b, a);
}
