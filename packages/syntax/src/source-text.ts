import type { Range } from '@msclint/core';

/** Text, and where it stands in its file. */
export interface Excerpt {
  readonly file: string;
  /** Lines end in `\n` alone. */
  readonly text: string;
  readonly firstLine: number;
  /** For each line, the columns that precede it in the file: indentation, `>` and the like. */
  readonly margins?: readonly number[];
  /** For a string whose escapes make it differ from the file within a line. In order, and unused beside `margins`. */
  readonly anchors?: readonly Anchor[];
}

/** From `offset` up to the next anchor, an excerpt runs along one line of its file. */
export interface Anchor {
  readonly offset: number;
  readonly line: number;
  readonly column: number;
}

export interface TrimmedLine {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly indent: number;
}

/** The columns that a margin takes, with a tab stop at every fourth. */
export function widthOf(margin: string): number {
  let width = 0;
  for (const character of margin) width += character === '\t' ? 4 - (width % 4) : 1;
  return width;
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
  readonly #anchorOffsets: readonly number[];

  constructor(excerpt: Excerpt) {
    this.#excerpt = excerpt;
    this.text = excerpt.text;
    this.#anchorOffsets = excerpt.anchors?.map(({ offset }) => offset) ?? [];
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) this.#lineStarts.push(at + 1);
  }

  range(start: number, end: number): Range {
    const [first, last] = [this.#placeOf(start), this.#placeOf(end)];
    return {
      file: this.#excerpt.file,
      line: first.line,
      column: first.column,
      endLine: last.line,
      endColumn: last.column,
    };
  }

  /** From `start` to the last character of its line that is not blank. */
  restOfLine(start: number): Range {
    return this.range(start, this.lineEnd(start));
  }

  /** Just past the last character of the line that is not blank, or `offset` if there is none from there on. */
  lineEnd(offset: number): number {
    return offset + this.text.slice(offset, this.lineBreak(offset)).trimEnd().length;
  }

  /** The offset of the `\n` that ends the line, or the end of the text. */
  lineBreak(offset: number): number {
    return (this.#lineStarts[this.#lineIndex(offset) + 1] ?? this.text.length + 1) - 1;
  }

  /** The line that holds `offset`, without the blanks round it. */
  lineAt(offset: number): TrimmedLine {
    const lineStart = this.lineStart(offset);
    const end = this.lineEnd(lineStart);
    const text = this.text.slice(lineStart, end).trimStart();
    const start = end - text.length;
    return { text, start, end, indent: widthOf(this.text.slice(lineStart, start)) };
  }

  lineStart(offset: number): number {
    return this.#lineStarts[this.#lineIndex(offset)] ?? 0;
  }

  #placeOf(offset: number): Omit<Anchor, 'offset'> {
    const { anchors, firstLine, margins } = this.#excerpt;
    const anchor = margins ? undefined : anchors?.[lastUpTo(this.#anchorOffsets, offset)];
    if (anchor) return { line: anchor.line, column: anchor.column + offset - anchor.offset };
    const index = this.#lineIndex(offset);
    const column = offset - (this.#lineStarts[index] ?? 0) + (margins?.[index] ?? 0) + 1;
    return { line: firstLine + index, column: Math.max(1, column) };
  }

  #lineIndex(offset: number): number {
    return lastUpTo(this.#lineStarts, offset);
  }
}

/** The index of the last of some ascending offsets that is not past `offset`. */
function lastUpTo(offsets: readonly number[], offset: number): number {
  let [low, high] = [0, offsets.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((offsets[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
