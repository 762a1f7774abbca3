export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Word extends Span {
  /** As written, less its quotes. */
  readonly text: string;
  readonly form: 'bare' | 'quoted' | 'star';
}

export interface AttributeList extends Span {
  readonly attributes: readonly { readonly name: Word; readonly value: Word }[];
}

export type Item = Span & { readonly lists: readonly AttributeList[] } & (
    | { readonly kind: 'separator' }
    | { readonly kind: 'entity'; readonly left: Word }
    | { readonly kind: 'option'; readonly left: Word; readonly value: Word }
    | { readonly kind: 'arc'; readonly left: Word; readonly relation: string; readonly right: Word }
  );

/** A statement that was skipped up to its `;`, because what was `wanted` does not stand `at` that offset. */
export interface Broken {
  readonly kind: 'broken';
  readonly wanted: 'statement' | 'entity' | 'attribute' | 'equals' | 'value' | 'bracket' | 'end';
  readonly at: number;
}

export interface Document {
  /** It starts with `msc {`. */
  readonly opened: boolean;
  readonly statements: readonly (Broken | { readonly kind: 'list'; readonly items: readonly [Item, ...Item[]] })[];
  /** The offset of the last `}`. */
  readonly closing: number | null;
  /** Those that run to the end of a line. `text` lacks the `#` or `//`. */
  readonly comments: readonly (Span & { readonly text: string })[];
}

/** Accepts any text. */
export function parse(text: string): Document;
