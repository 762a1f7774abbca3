import { type Ordering, remembered, type Segment } from '@msclint/core';
import { channelOf } from '../analyses/channels.ts';
import { type EventNode, EventOrders } from '../analyses/event-order.ts';
import { precedes } from '../analyses/spread.ts';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

/**
 * A channel orders its receives even within a coregion. That only shows when a general ordering leads into or out of
 * one of them, so only such segments get these orders spelt out.
 */
export class ChannelOrderings {
  readonly #orders: EventOrders;
  readonly #segments = new Map<ChartUse, Map<Segment, Segment>>();

  constructor(group: Group) {
    this.#orders = group.analysis(EventOrders);
  }

  added(segment: Segment, use: ChartUse): Segment {
    if (segment.orderings.length === 0) return segment;
    return remembered(
      remembered(this.#segments, use, () => new Map()),
      segment,
      () => {
        const completed = { ...segment, orderings: [...segment.orderings, ...this.#implied(segment, use)] };
        return this.#orders.of(completed, use).cycles.length === 0 ? completed : segment;
      },
    );
  }

  #implied(segment: Segment, use: ChartUse): Ordering[] {
    const order = this.#orders.of(segment, use);
    const siblings = new Map<string, EventNode[]>();
    for (const node of order.nodes) {
      const { event } = node;
      const channel =
        event.kind === 'receive' && event.coregion ? channelOf(event.message, use.transport.channels) : undefined;
      if (channel !== undefined) remembered(siblings, `${node.area} ${channel}`, () => []).push(node);
    }
    return [...siblings.values()].flatMap((receives) =>
      receives.flatMap((first) =>
        receives
          .filter(({ send }) => first.send && send && precedes(first.send, send, order))
          .map(({ event }) => ({ before: first.event, after: event, range: event.range })),
      ),
    );
  }
}
