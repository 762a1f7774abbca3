import type { ParsedText } from './statements.ts';

export interface Options {
  /** Gives an `unreadable` statement for each error, in place of throwing at the first. */
  readonly recover: boolean;
  readonly keywords: ReadonlySet<string>;
  readonly maxDepth: number;
}

export type Expectation =
  | { readonly type: 'literal'; readonly text: string }
  | { readonly type: 'other'; readonly description: string }
  | { readonly type: 'class'; readonly parts: readonly (string | readonly string[])[]; readonly inverted: boolean }
  | { readonly type: 'any' | 'end' };

export class SyntaxError extends Error {
  readonly expected: readonly Expectation[];
  readonly location: { readonly start: { readonly offset: number } };
}

export function parse(text: string, options: Options): ParsedText;
