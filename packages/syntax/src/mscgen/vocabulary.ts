import type { Arrow } from '@msclint/core';

export const OPTIONS: readonly string[] = ['hscale', 'width', 'arcgradient', 'wordwraparcs'];

const COLOURED = ['line', 'text', 'textbg', 'arcline', 'arctext', 'arctextbg'];

export const ATTRIBUTES: readonly string[] = [
  'label',
  'url',
  'id',
  'idurl',
  'arcskip',
  ...COLOURED.flatMap((part) => [`${part}colour`, `${part}color`]),
];

const BOXES = ['box', 'rbox', 'abox', 'note'];

/** mscgen knows its keywords in lower case and in upper case, and in no mixture. */
export function spellings(keywords: readonly string[]): ReadonlySet<string> {
  return new Set(keywords.flatMap((keyword) => [keyword, keyword.toUpperCase()]));
}

export const RESERVED: ReadonlySet<string> = new Set(['msc', ...spellings([...OPTIONS, ...ATTRIBUTES, ...BOXES])]);

export type Relation =
  | { readonly kind: 'line' | 'box' | 'condition' }
  | { readonly kind: 'message'; readonly arrow: Arrow; readonly leftwards: boolean };

/** Each kind of arrow as it is written to the right, to the left and both ways. */
const ARROWS: readonly (readonly [string, string, string | undefined, Arrow])[] = [
  ['->', '<-', '<->', { line: 'solid', head: 'open' }],
  ['=>>', '<<=', '<<=>>', { line: 'solid', head: 'open' }],
  ['=>', '<=', '<=>', { line: 'solid', head: 'filled' }],
  [':>', '<:', '<:>', { line: 'solid', head: 'filled' }],
  ['>>', '<<', '<<>>', { line: 'dotted', head: 'filled' }],
  ['-x', 'x-', undefined, { line: 'solid', head: 'cross' }],
];

const RELATIONS = new Map<string, Relation>();
for (const name of BOXES) RELATIONS.set(name, { kind: name === 'abox' ? 'condition' : 'box' });
for (const [right, left, both, arrow] of ARROWS) {
  RELATIONS.set(right, { kind: 'message', arrow, leftwards: false });
  RELATIONS.set(left, { kind: 'message', arrow, leftwards: true });
  if (both) RELATIONS.set(both, { kind: 'message', arrow: { ...arrow, twoWay: true }, leftwards: false });
}

export function relationOf(written: string): Relation {
  return RELATIONS.get(written.toLowerCase()) ?? { kind: 'line' };
}
