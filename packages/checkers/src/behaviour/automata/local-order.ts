import { type ChartEvent, isMessageEnd, remembered, type Segment } from '@msclint/core';
import { channelOf } from '../../analyses/channels.ts';
import type { EventNode, EventOrder, Lifeline } from '../../analyses/event-order.ts';
import type { ChartUse } from '../../uses.ts';

/** Whether one event of a participant must come before another that is drawn below it or in its coregion. */
export type LocalOrder = (earlier: ChartEvent, later: ChartEvent) => boolean;

export function drawnOrder({ orderings }: Segment): LocalOrder {
  return (earlier, later) =>
    earlier.coregion === undefined ||
    earlier.coregion !== later.coregion ||
    orderings.some(({ before, after }) => before === earlier && after === later);
}

/** The causal order of one participant's events. Its local events keep their place, since they never race. */
export function causalOrder(segment: Segment, { nodes }: EventOrder, participant: string, use: ChartUse): LocalOrder {
  const { channels, receives } = use.transport;
  const own = nodes.filter(({ event }) => event.participant === participant);
  const marked = own.flatMap((node) => (node.send ? [node, node.send] : [node]));
  const bits = new Map(marked.map((node, index) => [node, 1n << BigInt(index)]));
  const pasts = visualPasts(nodes, bits);
  const nodeOf = new Map(own.map((node) => [node.event, node]));
  const hasHeard = (listener: EventNode | undefined, source: EventNode | undefined): boolean =>
    listener !== undefined && source !== undefined && ((pasts.get(listener) ?? 0n) & (bits.get(source) ?? 0n)) !== 0n;
  const isDrawnBefore = drawnOrder(segment);

  return (earlier, later) => {
    if (!isDrawnBefore(earlier, later)) return false;
    if (later.kind !== 'receive' || !isMessageEnd(earlier) || channels === 'sync') return true;
    if (earlier.kind === 'send' && receives === 'after-sends') return true;
    const [first, second] = [nodeOf.get(earlier), nodeOf.get(later)];
    if (hasHeard(second?.send, first) || (first && second?.enforcedAfter?.includes(first))) return true;
    const sharesChannel = channelOf(earlier.message, channels) === (channelOf(later.message, channels) ?? null);
    return sharesChannel && hasHeard(second?.send, first?.send);
  };
}

/** For each event, the marks of the events that are visually before it, and its own. */
function visualPasts(nodes: readonly EventNode[], marks: ReadonlyMap<EventNode, bigint>): Map<EventNode, bigint> {
  const pasts = new Map<EventNode, bigint>();
  const lifelines = new Map<Lifeline, { area: number; above: bigint; all: bigint }>();
  for (const node of nodes) {
    const line = remembered(lifelines, node.lifeline, () => ({ area: -1, above: 0n, all: 0n }));
    if (line.area !== node.area) [line.area, line.above] = [node.area, line.all];
    let past = line.above | (marks.get(node) ?? 0n);
    for (const before of [node.send, ...(node.enforcedAfter ?? [])]) past |= (before && pasts.get(before)) ?? 0n;
    pasts.set(node, past);
    line.all |= past;
  }
  return pasts;
}
