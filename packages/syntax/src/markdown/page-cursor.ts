import type { Range } from '@msclint/core';
import { type PageText, quoteMargin } from './page-text.ts';

type Place = Pick<Range, 'file' | 'line' | 'column'>;

/** Reads a page from some place on, without the markers of the block quotes round that place. */
export class PageCursor {
  readonly #page: PageText;
  readonly #margin: RegExp;
  #line: number;
  #index: number;

  constructor(page: PageText, line: number, column: number) {
    this.#page = page;
    this.#margin = quoteMargin(page.line(line));
    this.#line = line;
    this.#index = column - 1;
  }

  get place(): Place {
    return { file: this.#page.file, line: this.#line, column: this.#index + 1 };
  }

  get isAtEnd(): boolean {
    return this.#line > this.#page.lines.length;
  }

  rangeFrom(start: Place): Range {
    return { ...start, endLine: this.#line, endColumn: this.#index + 1 };
  }

  /** Passes what a sticky pattern matches here, within the line. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#index;
    const found = pattern.exec(this.#page.line(this.#line))?.[0];
    this.#index += found?.length ?? 0;
    return found;
  }

  /** Passes one character, which is `\n` at the end of a line. */
  next(): string {
    const character = this.take(/./sy);
    if (character !== undefined) return character;
    this.#index = this.#margin.exec(this.#page.line(++this.#line))?.[0].length ?? 0;
    return '\n';
  }

  skipBlanks(): void {
    while (!this.isAtEnd && this.take(/\s*$/y) !== undefined) this.next();
    this.take(/\s*/y);
  }
}
