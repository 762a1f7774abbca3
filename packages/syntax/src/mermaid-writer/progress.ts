import { type ChartEvent, remembered } from '@msclint/core';

/** Events of one participant that may happen in any order: a coregion, or else a single event. */
export interface Area {
  readonly participant: string;
  readonly events: ChartEvent[];
  readonly previous?: Area;
}

export function areasOf(events: readonly ChartEvent[]): Map<ChartEvent, Area> {
  const areas = new Map<ChartEvent, Area>();
  const latest = new Map<string, Area>();
  for (const event of events) {
    const { participant, coregion } = event;
    const previous = latest.get(participant);
    const area =
      coregion && previous?.events[0]?.coregion === coregion ? previous : { participant, events: [], previous };
    area.events.push(event);
    areas.set(event, area);
    latest.set(participant, area);
  }
  return areas;
}

/** How far each participant has got on its lifeline. */
export class Progress {
  readonly #areas: ReadonlyMap<ChartEvent, Area>;
  readonly #done = new Set<ChartEvent>();
  readonly #counts = new Map<Area, { done: number }>();

  constructor(areas: ReadonlyMap<ChartEvent, Area>) {
    this.#areas = areas;
  }

  isDone(event: ChartEvent): boolean {
    return this.#done.has(event);
  }

  /** All that its participant must do first is done. */
  isDue(event: ChartEvent): boolean {
    const previous = this.#areas.get(event)?.previous;
    return !previous || this.#counts.get(previous)?.done === previous.events.length;
  }

  complete(event: ChartEvent): void {
    const area = this.#areas.get(event);
    this.#done.add(event);
    if (area) remembered(this.#counts, area, () => ({ done: 0 })).done++;
  }
}
