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
    return this.lines[number - 1] ?? '';
  }

  get lines(): readonly string[] {
    return (this.#lines ??= this.#source.text.split(LINE_END));
  }

  /** The position that a node at `range` would have. */
  positionOf({ line, column, endLine, endColumn }: Omit<Range, 'file'>): Node['position'] {
    const { skippedLines = 0 } = this.#source;
    return { start: { line: line - skippedLines, column }, end: { line: endLine - skippedLines, column: endColumn } };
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

/** Matches the markers of the block quotes that `line` is in, at the start of any line. */
export function quoteMargin(line: string): RegExp {
  const depth = /^[\s>*+\-\d.)]*/.exec(line)?.[0].replace(/[^>]/g, '').length ?? 0;
  return new RegExp(String.raw`^(?:[ \t]*> ?){0,${depth}}`);
}
