import { type Message, remembered } from '@msclint/core';
import type { EventNode, EventOrder, Lifeline } from '../analyses/event-order.ts';
import { type Growth, NO_BACKLOGS, raise } from './backlog.ts';

interface Traffic {
  /** The areas of its receives, in order. */
  readonly receives: number[];
  /** For each send, the latest area of the receiver that it has heard of. */
  readonly sends: number[];
  /** A general ordering leaves a coregion at one of its receives, so taking that one alone may let more be sent. */
  isSplit: boolean;
}

/**
 * By channel into `receiver`: its growth when the receiver stops before one of the segment's receives, and all that
 * does not wait for it goes on. Null where that cannot be worked out. One pass serves every channel and every stop.
 */
export function growthFromStops(
  { nodes }: EventOrder,
  receiver: Lifeline,
  channelOf: (message: Message) => string | undefined,
): Map<string, Growth | null> {
  const heard = new Int32Array(nodes.length);
  const knowledge = new Map<Lifeline, { area: number; before: number; latest: number }>();
  const traffic = new Map<string, Traffic>();
  const trafficOf = ({ event }: EventNode): Traffic | undefined => {
    const channel = 'message' in event && event.message.to === receiver.name ? channelOf(event.message) : undefined;
    return channel === undefined
      ? undefined
      : remembered(traffic, channel, () => ({ receives: [], sends: [], isSplit: false }));
  };
  const heardBy = (node: EventNode | undefined): number => (node ? (heard[node.index] ?? -1) : -1);

  for (const node of nodes) {
    const own = remembered(knowledge, node.lifeline, () => ({ area: -1, before: -1, latest: -1 }));
    if (own.area !== node.area) [own.area, own.before] = [node.area, own.latest];
    let latest = Math.max(own.before, heardBy(node.send));
    for (const earlier of node.enforcedAfter ?? []) {
      latest = Math.max(latest, heardBy(earlier));
      const split = earlier.event.coregion && earlier.event.kind === 'receive' ? trafficOf(earlier) : undefined;
      if (split) split.isSplit = true;
    }
    const channel = trafficOf(node);
    if (node.event.kind === 'send') channel?.sends.push(latest);
    else channel?.receives.push(node.area);
    // Only receives are held back, so the other events of their coregion can still happen.
    if (node.lifeline === receiver && node.event.kind === 'receive') latest = Math.max(latest, node.area);
    heard[node.index] = latest;
    own.latest = Math.max(own.latest, latest);
  }

  const byKnowledge = [...knowledge].toSorted(([, a], [, b]) => b.latest - a.latest);
  const growthOf = ({ receives, sends }: Traffic): Growth => {
    const atEnd = new Map<bigint, number>();
    const needs = sends.toSorted((a, b) => a - b);
    let [peak, sent, informed, heldUp] = [0, needs.length, 0, 0n];
    for (let taken = receives.length - 1; taken >= 0; taken--) {
      const stop = receives[taken] ?? 0;
      if (receives[taken - 1] === stop) continue;
      while ((needs[sent - 1] ?? -1) >= stop) sent--;
      for (let next = byKnowledge[informed]; next && next[1].latest >= stop; next = byKnowledge[++informed])
        heldUp |= next[0].bit;
      raise(atEnd, heldUp, sent - taken);
      peak = Math.max(peak, sent - taken);
    }
    return { peak, atEnd, atExit: NO_BACKLOGS };
  };
  return new Map([...traffic].map(([channel, own]) => [channel, own.isSplit ? null : growthOf(own)]));
}
