import type { ChartEvent, Segment } from '@msclint/core';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { ControlFlows } from './control-flow.ts';
import { Dataflow, type Effect, NO_EFFECT } from './dataflow.ts';
import { EventOrders, type Lifeline } from './event-order.ts';

/** At each point, who can act next without waiting for a message, and with which event. */
export class FirstMoves {
  readonly exact: Dataflow<ChartEvent>;
  /** The same when an informal chart is read from top to bottom, so that only its next message can come first. */
  readonly asDrawn: Dataflow<ChartEvent>;
  readonly #orders: EventOrders;

  constructor(group: Group) {
    this.#orders = group.analysis(EventOrders);
    const flows = group.analysis(ControlFlows);
    const problem = { direction: 'backward', outside: NO_EFFECT.adds } as const;
    this.exact = new Dataflow(flows, { ...problem, effectOf: (segment, use) => this.#minimalEvents(segment, use) });
    this.asDrawn = new Dataflow(flows, {
      ...problem,
      effectOf: (segment, use) =>
        use.chart.reading === 'informal' ? this.#firstMessage(segment, use) : this.#minimalEvents(segment, use),
    });
  }

  #minimalEvents(segment: Segment, use: ChartUse): Effect<ChartEvent> {
    const firstAreas = new Map<Lifeline, number>();
    const adds = new Map<bigint, ChartEvent>();
    let busy = 0n;
    for (const { event, lifeline, area, send, enforcedAfter } of this.#orders.of(segment, use).nodes) {
      if (!firstAreas.has(lifeline)) {
        firstAreas.set(lifeline, area);
        busy |= lifeline.bit;
      }
      if (firstAreas.get(lifeline) === area && !send && !enforcedAfter && !adds.has(lifeline.bit))
        adds.set(lifeline.bit, event);
    }
    return { keeps: ~busy, adds };
  }

  #firstMessage(segment: Segment, use: ChartUse): Effect<ChartEvent> {
    const first = this.#orders.of(segment, use).nodes.find(({ event }) => 'message' in event);
    return first ? { keeps: 0n, adds: new Map([[first.lifeline.bit, first.event]]) } : NO_EFFECT;
  }
}
