import { remembered } from '@msclint/core';

/** By the set of participants that are held up, the most messages that have been left waiting. */
export type Backlogs = ReadonlyMap<bigint, number>;

/** What a fragment adds to a channel, once its receiver may have stopped. */
export interface Growth {
  /** The most that it adds at any moment. */
  readonly peak: number;
  /** Cases in which the channel can grow no further are left out. */
  readonly atEnd: Backlogs;
  readonly atExit: Backlogs;
}

export type Transfer = (heldUp: bigint) => Growth;

export const NO_BACKLOGS: Backlogs = new Map();

export const unchanged: Transfer = (heldUp) => ({ peak: 0, atEnd: new Map([[heldUp, 0]]), atExit: NO_BACKLOGS });

export function raise<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  if (count > (counts.get(key) ?? -1)) counts.set(key, count);
}

/** The search cannot give a bound. */
export class Undetermined extends Error {}

const MOST_CASES = 256;

export function covers(known: Backlogs, heldUp: bigint, count: number): boolean {
  for (const [fewer, more] of known) if (more >= count && (fewer & heldUp) === fewer) return true;
  return false;
}

/** A case is left out when another has as many messages waiting and fewer participants held up. */
export function strongest(backlogs: Backlogs): Backlogs {
  if (backlogs.size < 2) return backlogs;
  const kept = new Map<bigint, number>();
  // A set's number is greater than those of its subsets.
  for (const [heldUp, count] of [...backlogs].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    if (!covers(kept, heldUp, count)) kept.set(heldUp, count);
    if (kept.size > MOST_CASES) throw new Undetermined();
  }
  return kept;
}

export function merged(...cases: Backlogs[]): Backlogs {
  const all = new Map<bigint, number>();
  for (const backlogs of cases) for (const [heldUp, count] of backlogs) raise(all, heldUp, count);
  return strongest(all);
}

export function either(a: Growth, b: Growth): Growth {
  return { peak: Math.max(a.peak, b.peak), atEnd: merged(a.atEnd, b.atEnd), atExit: merged(a.atExit, b.atExit) };
}

export function followedBy(first: Growth, transfer: Transfer): Growth {
  let { peak } = first;
  const [atEnd, atExit] = [new Map<bigint, number>(), new Map(first.atExit)];
  for (const [heldUp, count] of first.atEnd) {
    const next = transfer(heldUp);
    peak = Math.max(peak, count + next.peak);
    for (const [after, more] of next.atEnd) raise(atEnd, after, count + more);
    for (const [after, more] of next.atExit) raise(atExit, after, count + more);
  }
  return { peak, atEnd: strongest(atEnd), atExit: strongest(atExit) };
}

/** By squaring, since a loop may have a million rounds. */
export function repeated(transfer: Transfer, times: number): Transfer {
  if (times <= 1) return times === 0 ? unchanged : transfer;
  const half = repeated(transfer, times >> 1);
  const known = new Map<bigint, Growth>();
  return (heldUp) =>
    remembered(known, heldUp, () => {
      const even = followedBy(half(heldUp), half);
      return times % 2 === 0 ? even : followedBy(even, transfer);
    });
}
