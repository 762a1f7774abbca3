import type { Branch, Fragment } from '@msclint/core';
import type { Instruction } from './instructions.ts';

export type BlockKeyword = 'alt' | 'opt' | 'loop' | 'par' | 'par_over' | 'break' | 'critical';

export type Branches = readonly [Branch, ...Branch[]];

/** The fragment that a block stands for. `instructions` are those above its first line. */
export function blockFragment(
  keyword: BlockKeyword,
  branches: Branches,
  instructions: readonly Instruction[],
): Fragment {
  const [first, firstOption, ...otherOptions] = branches;
  switch (keyword) {
    case 'alt':
    case 'opt':
      return { kind: 'alternative', branches, optional: branches.length === 1 };
    case 'loop': {
      const bounds = instructions.findLast((instruction) => instruction.word === 'times');
      return { kind: 'loop', ...first, min: bounds?.min ?? 1, max: bounds?.max };
    }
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
