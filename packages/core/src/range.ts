/** A stretch of a file. Lines and columns start at 1, and `endColumn` is just past the last character. */
export interface Range {
  /** A path with `/` between its folders. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** Equal for equal ranges. */
export function placeKey(range: Range): string {
  return `${range.line}:${range.column}:${range.endLine}:${range.endColumn}:${range.file}`;
}

export function compareRanges(a: Range, b: Range): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}

export function startsWithin(inner: Range, outer: Range): boolean {
  const beforeEnd = (inner.line - outer.endLine || inner.column - outer.endColumn) <= 0;
  return inner.file === outer.file && compareRanges(outer, inner) <= 0 && beforeEnd;
}
