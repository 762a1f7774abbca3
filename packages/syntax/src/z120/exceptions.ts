import { childFragments, type Fragment, notUnderstood } from '@msclint/core';
import type { Context } from './context.ts';

/**
 * Z.120's `exc` ends its chart, while the model's exit leaves only the innermost loop. They agree outside loops, and in
 * a loop that nothing follows. Any other `exc` is reported as not understood.
 */
export function doubtExceptions(body: Fragment, { exceptions, problems }: Context): void {
  const visit = (fragment: Fragment, isLast: boolean, exitEndsChart: boolean): void => {
    const { kind } = fragment;
    if (kind === 'exit' && !exitEndsChart && exceptions.has(fragment.range)) {
      problems.push(
        notUnderstood(
          fragment.range,
          'An `exc` that ends its chart from inside a loop or a node is not followed.',
          'move it out of there, or draw the exception as a branch of a high-level msc.',
        ),
      );
    }
    const children = childFragments(fragment);
    children.forEach((child, index) => {
      if (kind === 'loop' || kind === 'graph') visit(child, false, kind === 'loop' && isLast);
      else visit(child, isLast && (kind !== 'sequence' || index === children.length - 1), exitEndsChart);
    });
  };
  if (exceptions.size > 0) visit(body, true, true);
}
