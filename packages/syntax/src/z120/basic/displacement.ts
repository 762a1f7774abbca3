import { isBarrier, type Scope, type Step } from './steps.ts';

/**
 * Both ends of a message lie in one segment, so an instance that is idle in a barrier may have steps moved across it.
 * Gives the instances for which the text does not put each step on the side that it has in `order`.
 * `heads` are the offsets at which the instances begin.
 */
export function displacedIn({ lanes }: Scope, order: readonly Step[], heads: ReadonlyMap<string, number>): string[] {
  const barriers = order.filter(isBarrier);
  if (barriers.length === 0) return [];
  const places = new Map(order.map((step, index) => [step, index]));
  const placeOf = (step: Step): number => places.get(step) ?? 0;

  const isDisplaced = (instance: string, lane: readonly Step[]): boolean => {
    const written = lane.filter(({ kind }) => kind !== 'decoration');
    const indexes = new Map(written.map((step, index) => [step, index]));
    const placed = written.toSorted((a, b) => placeOf(a) - placeOf(b));
    let above = 0;
    return barriers.some((barrier) => {
      while (above < placed.length && placeOf(placed[above] ?? barrier) < placeOf(barrier)) above++;
      if (indexes.has(barrier)) return indexes.get(barrier) !== above;
      // Beside a barrier that does not cover the instance, only the order of the text tells the sides apart.
      const { start } = barrier.statement;
      const [last, next] = [placed[above - 1]?.statement.start ?? 0, placed[above]?.statement.start ?? Infinity];
      return last > start || next < start || (heads.get(instance) ?? 0) > start;
    });
  };
  return [...lanes].flatMap(([instance, lane]) => (isDisplaced(instance, lane) ? instance : []));
}
