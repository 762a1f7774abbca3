import type { MessageEnd } from '@msclint/core';
import { keepsSendersOrder } from '../analyses/channels.ts';
import type { EventNode, EventOrder } from '../analyses/event-order.ts';
import { Spread } from '../analyses/spread.ts';
import type { ChartUse } from '../uses.ts';
import type { Detail } from './detail.ts';
import type { InformalOrders } from './informal-orders.ts';
import type { Obligation, RaceFindings, Watch } from './obligation.ts';
import { joined, type Trail } from './trail.ts';

type Entering = Pick<Obligation, 'watch' | 'informed' | 'via' | 'trail'>;

/** Follows obligations through one segment. */
export class SegmentScan {
  readonly #order: EventOrder;
  readonly #use: ChartUse;
  readonly #detail: Detail;
  readonly #informal: InformalOrders | undefined;
  readonly #handshakes: boolean;

  constructor(order: EventOrder, use: ChartUse, detail: Detail, informal: InformalOrders | undefined) {
    this.#order = order;
    this.#use = use;
    this.#detail = detail;
    this.#informal = informal;
    this.#handshakes = use.transport.channels === 'sync';
  }

  /** The obligation as it leaves the segment, unless the segment closes it. */
  carry(obligation: Obligation, findings: RaceFindings): Obligation | undefined {
    const informed = this.#follow(obligation, undefined, findings);
    return informed === undefined ? undefined : { ...obligation, informed, trail: this.#trailOn(obligation.trail, 0) };
  }

  /** The obligations that start in the segment and are still open at its end. */
  originate(trail: Trail, findings: RaceFindings, receivers?: ReadonlySet<string>): Obligation[] {
    const open: Obligation[] = [];
    for (const node of this.#order.nodes) {
      if (receivers && (node.event.kind !== 'receive' || !receivers.has(node.lifeline.name))) continue;
      const watch = this.#watchOn(node);
      const informed = watch && this.#follow({ watch, informed: 0n, via: NO_CHARTS, trail }, node, findings);
      if (!watch || informed === undefined) continue;
      open.push({
        watch,
        key: this.#keyOf(watch),
        informed,
        via: NO_CHARTS,
        trail: this.#trailOn(trail, firstIndexOf(watch)),
      });
    }
    return open;
  }

  #watchOn(node: EventNode): Watch | undefined {
    const { event, lifeline } = node;
    const { channels, receives } = this.#use.transport;
    if (event.kind !== 'receive' && (event.kind !== 'send' || receives === 'after-sends')) return undefined;
    if (event.coregion && this.#isClosedWithinCoregion(node, event)) return undefined;
    const answeredAtOnce = this.#informal?.isAnsweredAtOnce(event.message) === true;
    const followsSend = channels === 'mailbox' && node.send !== undefined;
    const starter = this.#informal?.starterOf(event.message);
    return { event, node, order: this.#order, lifeline, channels, followsSend, answeredAtOnce, starter };
  }

  /** Who is informed at the end, unless the obligation is closed. `origin` is the watched event, if it is in here. */
  #follow(
    { watch, informed, via, trail }: Entering,
    origin: EventNode | undefined,
    findings: RaceFindings,
  ): bigint | undefined {
    // News of the receipt is kept in the spare bit above each lifeline's own.
    const receipt =
      watch.followsSend && this.#detail.followsReceipts
        ? this.#followReceipt(watch, informed >> 1n, origin)
        : undefined;
    const source = watch.followsSend ? origin?.send : origin;
    const spread = this.#spreadFrom(source, informed);
    const { nodes } = this.#order;
    let closedInArea: number | undefined;
    for (let index = source ? source.index + 1 : 0, node = nodes[index]; node; node = nodes[++index]) {
      if (node.lifeline === watch.lifeline && node.area > (origin?.area ?? -1)) {
        if (closedInArea !== undefined && node.area > closedInArea) return undefined;
        const { event } = node;
        if (event.kind === 'receive' && !receipt?.reaches.has(node) && !this.#isOrdered(watch, node, event, spread)) {
          const trailToRace = this.#trailOn(trail, origin ? firstIndexOf(watch) : 0, index);
          findings.add({ watch, later: event, laterNode: node, laterUse: this.#use, via, trail: trailToRace });
        }
        if (this.#closes(node, watch.event)) {
          // The other events of a coregion follow the watched one just as directly.
          if (!event.coregion) return undefined;
          closedInArea = node.area;
        }
      }
      this.#pass(node, spread);
    }
    if (closedInArea !== undefined) return undefined;
    const atEnd = receipt ? spread.informed() | (receipt.informed << 1n) : spread.informed();
    return this.#detail.canStillRace(watch.lifeline, atEnd) ? atEnd : undefined;
  }

  /** The next receives on the lifeline that the news of the receipt itself reaches, and who has that news. */
  #followReceipt(
    { lifeline }: Watch,
    informed: bigint,
    origin: EventNode | undefined,
  ): { reaches: Set<EventNode>; informed: bigint } {
    const spread = this.#spreadFrom(origin, informed);
    const reaches = new Set<EventNode>();
    const { nodes } = this.#order;
    let lastArea = Infinity;
    for (let index = origin ? origin.index + 1 : 0, node = nodes[index]; node; node = nodes[++index]) {
      if (node.lifeline === lifeline && node.event.kind === 'receive' && node.area !== origin?.area) {
        if (node.area > lastArea) break;
        lastArea = node.area;
        if (spread.isBroughtTo(node)) reaches.add(node);
      }
      this.#pass(node, spread);
    }
    return { reaches, informed: spread.informed() };
  }

  #spreadFrom(source: EventNode | undefined, informed: bigint): Spread {
    const spread = new Spread(informed, this.#handshakes);
    if (source) {
      spread.tell(source);
      this.#informal?.spreadFrom(source, true, spread);
    } else this.#informal?.spreadAcross(this.#order.notesOnTop, -1, spread);
    return spread;
  }

  #pass(node: EventNode, spread: Spread): void {
    const heard = spread.visit(node);
    this.#informal?.spreadFrom(node, heard, spread);
  }

  /** Only neighbouring pairs are checked, so a later event takes over from the watched one. */
  #closes({ event }: EventNode, watched: MessageEnd): boolean {
    if (event.kind === 'receive' || this.#use.transport.receives === 'after-sends') return true;
    return event.kind === 'send' && watched.kind === 'send';
  }

  #isClosedWithinCoregion(watched: EventNode, event: MessageEnd): boolean {
    const { nodes } = this.#order;
    const spread = new Spread(0n, this.#handshakes);
    spread.tell(watched);
    for (let index = watched.index + 1, node = nodes[index]; node; node = nodes[++index]) {
      const isOwn = node.lifeline === watched.lifeline;
      if (isOwn && node.area > watched.area) break;
      if (spread.visit(node) && isOwn && this.#closes(node, event)) return true;
    }
    return false;
  }

  #isOrdered(watch: Watch, node: EventNode, { message }: MessageEnd, spread: Spread): boolean {
    if (this.#handshakes || (!watch.followsSend && spread.isBroughtTo(node))) return true;
    const { channels } = this.#use.transport;
    const earlier = watch.event.message;
    const isChannelOrdered =
      watch.followsSend && channels === 'mailbox'
        ? spread.hasReached(node.send)
        : watch.event.kind === 'receive' &&
          keepsSendersOrder(earlier, message, watch.channels) &&
          keepsSendersOrder(earlier, message, channels);
    return isChannelOrdered || this.#informal?.excuses(watch, message) === true;
  }

  #keyOf({ event: { kind, participant, message }, channels, answeredAtOnce, starter }: Watch): string {
    if (kind === 'send') return `${participant}\n${message.asynchronous}`;
    const type = this.#detail.hasLabelChannels ? message.type : '';
    return `${participant}\n${message.from}\n${type}\n${message.asynchronous} ${message.delivery} ${channels} ${answeredAtOnce} ${starter ?? ''}`;
  }

  #trailOn(trail: Trail, from: number, to = this.#order.nodes.length - 1): Trail {
    return joined(trail, { kind: 'events', order: this.#order, from, to });
  }
}

const NO_CHARTS = [] as const;

/** A witness shows what happens once the watched message is under way. */
function firstIndexOf({ node }: Watch): number {
  return (node.send ?? node).index + 1;
}
