import type { Branch, Fragment } from '@msclint/core';
import type { Statement } from './arrows.ts';

export type BlockStatement = Extract<Statement, { kind: 'fragment' }>;

export const SECTION_KEYWORDS: Readonly<Partial<Record<BlockStatement['fragment'], string>>> = {
  alt: 'else',
  par: 'and',
  par_over: 'and',
  critical: 'option',
};

export interface Bounds {
  readonly min: number;
  readonly max?: number;
}

/** The fragment that a Mermaid block stands for. */
export function blockFragment(
  keyword: BlockStatement['fragment'],
  branches: readonly [Branch, ...Branch[]],
  { min, max }: Bounds = { min: 1 },
): Fragment {
  const [first, firstOption, ...otherOptions] = branches;
  switch (keyword) {
    case 'alt':
    case 'opt':
      return { kind: 'alternative', branches, optional: branches.length === 1 };
    case 'loop':
      return { kind: 'loop', ...first, min, max };
    case 'par':
    case 'par_over':
      return { kind: 'parallel', branches };
    case 'break':
      return { kind: 'exit', ...first };
    case 'critical': {
      const { body, ...frame } = first;
      const options: Fragment[] = firstOption
        ? [{ kind: 'alternative', branches: [firstOption, ...otherOptions], optional: true, sharesFrame: true }]
        : [];
      return { kind: 'sequence', frame, parts: [body, ...options] };
    }
  }
}
