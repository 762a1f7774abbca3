import { remembered, stronglyConnected } from '@msclint/core';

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

export function merged(...cases: Backlogs[]): Backlogs {
  const all = new Map<bigint, number>();
  for (const backlogs of cases) for (const [heldUp, count] of backlogs) raise(all, heldUp, count);
  return all;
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
  return { peak, atEnd, atExit };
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

export interface Station {
  readonly transfer: Transfer;
  readonly next: readonly number[];
  readonly isEnd: boolean;
}

interface State {
  readonly station: Station;
  readonly heldUp: bigint;
  count: number;
  growth?: Growth;
  moves?: (readonly [State, number])[];
}

/** The growth over all walks of a graph: a longest path, which is endless past a cycle that adds a message. */
export function overAllWalks(
  starts: readonly number[],
  stationAt: (index: number) => Station,
  entering: bigint,
): Growth {
  const states = new Map<number, { station: Station; byHeldUp: Map<bigint, State> }>();
  const stateAt = (index: number, heldUp: bigint): State => {
    const { station, byHeldUp } = remembered(states, index, () => ({ station: stationAt(index), byHeldUp: new Map() }));
    return remembered(byHeldUp, heldUp, () => ({ station, heldUp, count: 0 }));
  };
  const growthAt = (state: State): Growth => (state.growth ??= state.station.transfer(state.heldUp));
  const movesFrom = (state: State): (readonly [State, number])[] =>
    (state.moves ??= [...growthAt(state).atEnd].flatMap(([heldUp, more]) =>
      state.station.next.map((next) => [stateAt(next, heldUp), more] as const),
    ));

  let peak = 0;
  const [atEnd, atExit] = [new Map<bigint, number>(), new Map<bigint, number>()];
  const first = starts.map((start) => stateAt(start, entering));
  for (const component of stronglyConnected(first, (state) => movesFrom(state).map(([next]) => next)).toReversed()) {
    const members = new Set(component);
    const grows = component.some((state) => movesFrom(state).some(([next, more]) => more > 0 && members.has(next)));
    const count = grows ? Infinity : component.reduce((most, state) => Math.max(most, state.count), 0);
    for (const state of component) {
      const growth = growthAt(state);
      peak = Math.max(peak, count + growth.peak);
      for (const [next, more] of movesFrom(state)) next.count = Math.max(next.count, count + more);
      for (const [heldUp, more] of growth.atExit) raise(atExit, heldUp, count + more);
      if (state.station.isEnd) raise(atEnd, state.heldUp, count);
    }
  }
  return { peak, atEnd, atExit };
}
