import { childFragments, type Exit, type Finding, type Fragment } from '@msclint/core';
import type { Fault } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

type Wording = Pick<Finding, 'message' | 'range' | 'cause' | 'remedy'>;

export function undecided(wording: Wording): Fault {
  return { finding: { rule: 'inconclusive', severity: 'warning', related: [], ...wording } };
}

export function exitsFromParallel(fragment: Fragment, inParallel = false): Exit[] {
  if (fragment.kind === 'exit' && inParallel) return [fragment];
  const within = fragment.kind === 'parallel' || (inParallel && fragment.kind !== 'loop');
  return childFragments(fragment).flatMap((child) => exitsFromParallel(child, within));
}

/** For a rule about all paths: those that it cannot follow. */
export function undecidedPaths({ chart }: ChartUse): Fault[] {
  return (chart.body ? exitsFromParallel(chart.body) : []).map(({ keyword, range }) =>
    undecided({
      message: `The paths through this \`${keyword}\` are not checked, because it leaves a \`par\` block.`,
      range,
      cause: 'The chart does not say how far the other branches get before they are cut off.',
      remedy: 'move it after the `par`, or draw that case as a branch of an `alt`.',
    }),
  );
}
