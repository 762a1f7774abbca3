import { remembered, stronglyConnected } from '@msclint/core';
import { covers, type Growth, raise, strongest, type Transfer } from './backlog.ts';

export interface Station {
  readonly transfer: Transfer;
  readonly next: readonly number[];
  readonly isEnd: boolean;
}

/**
 * The growth over all walks of a graph. Who is held up only grows along a walk, so each set is settled in turn, smallest
 * first. Within one, it is a longest path, which is endless past a cycle that adds a message.
 */
export function overAllWalks(
  starts: readonly number[],
  stationAt: (index: number) => Station,
  entering: bigint,
): Growth {
  let peak = 0;
  const [atEnd, atExit] = [new Map<bigint, number>(), new Map<bigint, number>()];
  const settled = new Map<number, Map<bigint, number>>();
  const arrivals = new Map([[entering, new Map(starts.map((start) => [start, 0]))]]);
  while (arrivals.size > 0) {
    const [heldUp, counts] = [...arrivals].reduce((least, other) => (other[0] < least[0] ? other : least));
    arrivals.delete(heldUp);
    const visits = new Map<number, Station & Growth>();
    const visitOf = (index: number): Station & Growth =>
      remembered(visits, index, () => {
        const station = stationAt(index);
        return { ...station, ...station.transfer(heldUp) };
      });
    const staying = (index: number): readonly number[] => (visitOf(index).atEnd.has(heldUp) ? visitOf(index).next : []);
    const entries = [...counts]
      .filter(([index, count]) => !covers(settled.get(index) ?? new Map(), heldUp, count))
      .map(([index]) => index);

    for (const component of stronglyConnected(entries, staying).toReversed()) {
      const isCycle = component.length > 1 || component.some((index) => staying(index).includes(index));
      const grows = isCycle && component.some((index) => (visitOf(index).atEnd.get(heldUp) ?? 0) > 0);
      const count = grows ? Infinity : component.reduce((most, index) => Math.max(most, counts.get(index) ?? 0), 0);
      for (const index of component) {
        const visit = visitOf(index);
        remembered(settled, index, () => new Map()).set(heldUp, count);
        peak = Math.max(peak, count + visit.peak);
        for (const [after, more] of visit.atEnd) {
          const onward = after === heldUp ? counts : remembered(arrivals, after, () => new Map());
          for (const next of visit.next) raise(onward, next, count + more);
        }
        for (const [after, more] of visit.atExit) raise(atExit, after, count + more);
        if (visit.isEnd) raise(atEnd, heldUp, count);
      }
    }
  }
  return { peak, atEnd: strongest(atEnd), atExit: strongest(atExit) };
}
