import type { Range } from '@msclint/core';

/** Text, and where it stands in its file. */
export interface Excerpt {
  readonly file: string;
  /** Lines end in `\n` alone. */
  readonly text: string;
  readonly firstLine: number;
  /** For each line, the columns that precede it in the file: indentation, `>` and the like. */
  readonly margins?: readonly number[];
}

export const LINE_END = /\r\n?|\n/g;

export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(LINE_END, '\n') : text;
}

/** Turns offsets into an excerpt into ranges of its file. */
export class SourceText {
  readonly text: string;
  readonly #excerpt: Excerpt;
  readonly #lineStarts = [0];

  constructor(excerpt: Excerpt) {
    this.#excerpt = excerpt;
    this.text = excerpt.text;
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) this.#lineStarts.push(at + 1);
  }

  range(start: number, end: number): Range {
    const { file, firstLine } = this.#excerpt;
    const first = this.#lineIndex(start);
    const last = this.#lineIndex(end);
    return {
      file,
      line: firstLine + first,
      column: this.#column(start, first),
      endLine: firstLine + last,
      endColumn: this.#column(end, last),
    };
  }

  /** From `start` to the last character of its line that is not blank. */
  restOfLine(start: number): Range {
    const nextLine = this.#lineStarts[this.#lineIndex(start) + 1];
    return this.range(start, start + this.text.slice(start, nextLine).trimEnd().length);
  }

  lineStart(offset: number): number {
    return this.#lineStarts[this.#lineIndex(offset)] ?? 0;
  }

  #column(offset: number, lineIndex: number): number {
    return Math.max(1, offset - (this.#lineStarts[lineIndex] ?? 0) + (this.#excerpt.margins?.[lineIndex] ?? 0) + 1);
  }

  #lineIndex(offset: number): number {
    let [low, high] = [0, this.#lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
