import { type Finding, inputError, notUnderstood, type Range } from '@msclint/core';
import type { SourceText } from '../source-text.ts';
import type { Span, Statement } from './statements.ts';

/** A comment that changes the statement after it, to say what another notation has and Z.120 lacks. */
export type Marker = 'break' | 'note';

/** What the parts of the reader share while they read one msc. */
export class Context {
  readonly problems: Finding[] = [];
  readonly markers = new Map<Statement, Marker>();
  /** The places of the `exc` expressions, less those that are marked as a `break`. */
  readonly exceptions = new Set<Range>();
  readonly source: SourceText;
  /** The id by which the msc of some name is known, where a setting has given it another. */
  readonly ids: ReadonlyMap<string, string>;

  constructor(source: SourceText, ids: ReadonlyMap<string, string>) {
    this.source = source;
    this.ids = ids;
  }

  get hasFailed(): boolean {
    return this.problems.some(({ rule }) => rule === 'syntax');
  }

  range({ start, end }: Span): Range {
    return this.source.range(start, end);
  }

  /** Its result lets a caller report an error and give up in one statement. */
  fail(span: Span, message: string, remedy: string): undefined {
    this.problems.push(inputError('syntax', this.range(span), message, remedy));
  }

  doubt(span: Span, message: string, remedy: string): void {
    this.problems.push(notUnderstood(this.range(span), message, remedy));
  }
}
