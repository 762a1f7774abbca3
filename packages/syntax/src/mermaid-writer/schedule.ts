import { type ChartEvent, isEvent, type Message, type MessageEnd, type Segment } from '@msclint/core';
import { nestCoregions, type Stretch } from './coregions.ts';
import { areasOf } from './progress.ts';
import { type Events, type Step, StepPlanner } from './steps.ts';

export type Schedule =
  | { readonly steps: readonly Step[]; readonly stretches: readonly Stretch[] }
  | { readonly obstacle: 'cycle' | 'order'; readonly event: ChartEvent };

/** The search gives up once its attempts have taken this many steps together. */
const BUDGET = 200_000;

function eventsOf({ items }: Segment): Events {
  const all = items.filter(isEvent);
  const receives = new Map<Message, MessageEnd>();
  const statements: ChartEvent[] = [];
  for (const event of all) {
    if (event.kind === 'receive' && event.message.delivery === 'complete') receives.set(event.message, event);
    else statements.push(event);
  }
  const positions = new Map(all.map((event, index) => [event, index]));
  return { all, positions, areas: areasOf(all), receives, statements };
}

/**
 * Finds rows, delays and `any-order`s that give each participant the same order as the segment does.
 * It tries the drawn order first, and then those that depart from it at one choice, at two, and so on.
 */
export function scheduleOf(segment: Segment): Schedule {
  const events = eventsOf(segment);
  const plans: ReadonlyMap<number, number>[] = [new Map()];
  let firstObstacle: ChartEvent | undefined;
  let spent = 0;
  for (const departures of plans) {
    const counts: number[] = [];
    const planner = new StepPlanner(events, (count) => departures.get(counts.push(count) - 1) ?? 0);
    const { steps, progress, inFlight } = planner;
    const left = planner.run() ? undefined : events.all.find((event) => !progress.isDone(event));
    const waiting = [...inFlight.keys()].find((receive) => progress.isDue(receive));
    if (left && !waiting) return { obstacle: 'cycle', event: left };
    const outcome = waiting ?? nestCoregions(steps, events.areas);
    if (Array.isArray(outcome)) return { steps, stretches: outcome };
    firstObstacle ??= outcome;
    spent += events.all.length;
    if (spent > BUDGET) break;
    // The choices nearest to the dead end are the likeliest to have caused it.
    const latest = Math.max(-1, ...departures.keys());
    for (let at = counts.length - 1; at > latest && plans.length * events.all.length < 2 * BUDGET; at--)
      for (let way = 1; way < (counts[at] ?? 0); way++) plans.push(new Map(departures).set(at, way));
  }
  return firstObstacle ? { obstacle: 'order', event: firstObstacle } : { steps: [], stretches: [] };
}
