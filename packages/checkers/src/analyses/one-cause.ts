import { compareRanges, placeKey, type RelatedPlace, remembered } from '@msclint/core';
import type { Fault } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { hasWaiverAt } from '../waivers/scope.ts';

export interface CausedFault {
  readonly fault: Fault;
  /** Equal for faults that have one cause. */
  readonly cause: string;
}

/** One fault for each cause, at its first place. The other places follow its related ones, under `label`. */
export function oncePerCause(faults: readonly CausedFault[], { chart }: ChartUse, label: string): Fault[] {
  // A waiver must excuse no more and no less than the statement or chart that it is on.
  const standsAlone = ({ finding, chart: home = chart, via = [] }: Fault): boolean =>
    home !== chart || via.length > 0 || hasWaiverAt(chart, finding.range);
  const groups = new Map<string | Fault, { first: Fault; others: Map<string, RelatedPlace> }>();
  for (const { fault, cause } of faults.toSorted((a, b) =>
    compareRanges(a.fault.finding.range, b.fault.finding.range),
  )) {
    const { rule, range } = fault.finding;
    const key = standsAlone(fault) ? fault : `${rule}\n${cause}`;
    const { first, others } = remembered(groups, key, () => ({ first: fault, others: new Map() }));
    if (placeKey(range) !== placeKey(first.finding.range))
      others.set(placeKey(range), { range, label, isRepeat: true });
  }
  return [...groups.values()].map(({ first, others }) => ({
    ...first,
    finding: { ...first.finding, related: [...first.finding.related, ...others.values()] },
  }));
}
