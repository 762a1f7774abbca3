import {
  type ChartEvent,
  cycleThrough,
  fragmentsOfKind,
  isEvent,
  type Message,
  type Note,
  remembered,
  type Segment,
  stronglyConnected,
} from '@msclint/core';
import type { ChartUse } from '../uses.ts';

/** A participant, across all charts of a group. */
export interface Lifeline {
  readonly name: string;
  /** Its member of a set of participants. The bit above it is spare, for a second set in the same number. */
  readonly bit: bigint;
  /** Scratch space of `Spread`, valid while `stamp` is that spread's. */
  stamp: number;
  informedAfter: number;
}

export interface EventNode {
  readonly event: ChartEvent;
  readonly lifeline: Lifeline;
  /** The index of the first event of its coregion, or else its own. */
  area: number;
  /** Its place in `EventOrder.nodes`. */
  index: number;
  /** For the receive of a complete message. */
  send: EventNode | undefined;
  /** The events that general orderings put before it. */
  enforcedAfter: EventNode[] | undefined;
  /** The notes drawn between it and the next event. */
  notesBelow: Note[] | undefined;
  /** Scratch space of `Spread`. */
  stamp: number;
}

/** The visual order of a segment. */
export interface EventOrder {
  /** Each after all that are visually before it, unless there are `cycles`. */
  readonly nodes: readonly EventNode[];
  /** The notes above the first event. */
  readonly notesOnTop: readonly Note[];
  /** One cycle for each set of events that wait for each other. */
  readonly cycles: readonly (readonly EventNode[])[];
  /** Every message is level and no event is in a coregion, so nothing crosses. */
  readonly isLevel: boolean;
}

export class EventOrders {
  readonly #lifelines = new Map<string, Lifeline>();
  readonly #orders = new Map<ChartUse, Map<Segment, EventOrder>>();

  lifeline(name: string): Lifeline {
    return remembered(this.#lifelines, name, () => ({
      name,
      bit: 1n << BigInt(2 * this.#lifelines.size),
      stamp: 0,
      informedAfter: 0,
    }));
  }

  of(segment: Segment, use: ChartUse): EventOrder {
    const orders = remembered(this.#orders, use, () => new Map());
    return remembered(orders, segment, () => this.#order(segment, use.transport.channels === 'sync'));
  }

  /** Those of the chart's own segments. */
  within(use: ChartUse): EventOrder[] {
    const { body } = use.chart;
    return body ? fragmentsOfKind(body, 'segment').map((segment) => this.of(segment, use)) : [];
  }

  #order({ items, orderings }: Segment, handshakes: boolean): EventOrder {
    const nodes: EventNode[] = [];
    const notesOnTop: Note[] = [];
    const lastInCoregion = new Map<Lifeline, EventNode>();
    const slanted = new Map<Message, EventNode>();
    let isLevel = orderings.length === 0;
    let isSorted = orderings.length === 0;
    let previous: EventNode | undefined;
    for (const [position, event] of items.entries()) {
      if (event.kind === 'note') (previous ? (previous.notesBelow ??= []) : notesOnTop).push(event);
      if (!isEvent(event)) continue;
      const lifeline = this.lifeline(event.participant);
      const sibling = event.coregion && lastInCoregion.get(lifeline);
      const area = sibling && sibling.event.coregion === event.coregion ? sibling.area : nodes.length;
      const node: EventNode = {
        event,
        lifeline,
        area,
        index: nodes.length,
        send: undefined,
        enforcedAfter: undefined,
        notesBelow: undefined,
        stamp: 0,
      };
      if (event.coregion) {
        lastInCoregion.set(lifeline, node);
        isLevel = false;
      }
      if (event.kind === 'receive' && previous?.event.kind === 'send' && previous.event.message === event.message) {
        node.send = previous;
      } else if ('message' in event && event.message.delivery === 'complete' && !startsLevelMessage(items, position)) {
        const otherEnd = slanted.get(event.message);
        if (!otherEnd) slanted.set(event.message, node);
        else if (event.kind === 'receive') node.send = otherEnd;
        else otherEnd.send = node;
        isLevel = false;
        isSorted &&= !handshakes && (event.kind === 'send' || otherEnd !== undefined);
      }
      nodes.push(node);
      previous = node;
    }
    if (isSorted) return { nodes, notesOnTop, cycles: [], isLevel };

    const nodeOf = new Map(nodes.map((node) => [node.event, node]));
    for (const ordering of orderings) {
      const [before, after] = [nodeOf.get(ordering.before), nodeOf.get(ordering.after)];
      if (before && after) (after.enforcedAfter ??= []).push(before);
    }
    return { ...sortEvents(nodes, handshakes), notesOnTop, isLevel };
  }
}

function startsLevelMessage(items: Segment['items'], position: number): boolean {
  const [item, next] = [items[position], items[position + 1]];
  return item?.kind === 'send' && next?.kind === 'receive' && next.message === item.message;
}

/** An event, or the events of one area: a junction that spares two coregions an edge for each pair. */
type Vertex = EventNode | EventNode[];

function sortEvents(nodes: readonly EventNode[], handshakes: boolean): Pick<EventOrder, 'nodes' | 'cycles'> {
  const waitsFor = new Map<EventNode, Vertex[]>();
  const areas = new Map<Lifeline, EventNode[][]>();
  for (const node of nodes) {
    const own = remembered(areas, node.lifeline, () => []);
    if (own.at(-1)?.[0]?.area !== node.area) own.push([]);
    own.at(-1)?.push(node);
    waitsFor.set(node, [...own.slice(-2, -1), ...(node.send ? [node.send] : []), ...(node.enforcedAfter ?? [])]);
  }
  // The two ends of a handshake are one event, so a sender also waits for all that its receiver waits for.
  const receiveOf = new Map(handshakes ? nodes.flatMap((node) => (node.send ? [[node.send, node] as const] : [])) : []);
  const predecessors = (vertex: Vertex): Vertex[] => {
    if (Array.isArray(vertex)) return vertex;
    const receive = receiveOf.get(vertex);
    const shared = receive ? (waitsFor.get(receive) ?? []).filter((other) => other !== vertex) : [];
    return [...(waitsFor.get(vertex) ?? []), ...shared];
  };

  const sorted: EventNode[] = [];
  const cycles: EventNode[][] = [];
  for (const component of stronglyConnected<Vertex>(nodes, predecessors)) {
    const events = component.filter(isNode).toSorted((a, b) => a.area - b.area);
    const [first] = events;
    if (first && (component.length > 1 || first.enforcedAfter?.includes(first))) {
      cycles.push(cycleThrough<Vertex>(first, new Set(component), predecessors).filter(isNode));
    }
    for (const node of events) {
      const receive = receiveOf.get(node);
      if (handshakes && node.send) continue;
      node.index = sorted.push(node) - 1;
      if (receive) receive.index = sorted.push(receive) - 1;
    }
  }
  for (const area of [...areas.values()].flat()) {
    const first = area.reduce((least, { index }) => Math.min(least, index), Infinity);
    for (const node of area) node.area = first;
  }
  return { nodes: sorted, cycles };
}

function isNode(vertex: Vertex): vertex is EventNode {
  return !Array.isArray(vertex);
}
