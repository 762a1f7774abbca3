import type { Range } from '@msclint/core';
import type { Node } from 'mdast';
import { LINE_END } from '../source-text.ts';

export interface PageSource {
  readonly file: string;
  /** The whole file, front matter included. */
  readonly text: string;
  /** How many of its lines the parser did not see, as when a host strips front matter first. */
  readonly skippedLines?: number;
}

/** The lines of a Markdown file, and the places of its nodes. */
export class PageText {
  readonly file: string;
  readonly #source: PageSource;
  #lines: readonly string[] | undefined;

  constructor(source: PageSource) {
    this.file = source.file;
    this.#source = source;
  }

  /** A node that another plugin made has no text in the file, and a tree may come without its file. */
  hasTextOf({ position }: Node): boolean {
    return position !== undefined && this.#source.text !== '';
  }

  line(number: number): string {
    this.#lines ??= this.#source.text.split(LINE_END);
    return this.#lines[number - 1] ?? '';
  }

  /** A node that another plugin made has no position, and stands at the top of the file. */
  rangeOf({ position }: Node): Range {
    const { file, skippedLines = 0 } = this.#source;
    if (!position) return { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
    const { start, end } = position;
    return {
      file,
      line: start.line + skippedLines,
      column: start.column,
      endLine: end.line + skippedLines,
      endColumn: end.column,
    };
  }

  firstLineOf(node: Node): Range {
    const range = this.rangeOf(node);
    return range.line === range.endLine
      ? range
      : { ...range, endLine: range.line, endColumn: this.line(range.line).trimEnd().length + 1 };
  }
}
