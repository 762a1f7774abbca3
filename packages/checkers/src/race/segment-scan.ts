import type { ChannelModel, MessageEnd } from '@msclint/core';
import { keepsSendersOrder } from '../analyses/channels.ts';
import type { EventNode, EventOrder } from '../analyses/event-order.ts';
import { Spread } from '../analyses/spread.ts';
import type { ChartUse } from '../uses.ts';
import type { InformalOrders } from './informal-orders.ts';
import type { Obligation, RaceFindings, Watch } from './obligation.ts';
import { joined, type Trail } from './trail.ts';

/** Follows obligations through one segment. */
export class SegmentScan {
  readonly #order: EventOrder;
  readonly #use: ChartUse;
  /** The channel models of all the charts that this one is combined with. */
  readonly #models: ReadonlySet<ChannelModel>;
  readonly #informal: InformalOrders | undefined;
  readonly #handshakes: boolean;

  constructor(
    order: EventOrder,
    use: ChartUse,
    models: ReadonlySet<ChannelModel>,
    informal: InformalOrders | undefined,
  ) {
    this.#order = order;
    this.#use = use;
    this.#models = models;
    this.#informal = informal;
    this.#handshakes = use.transport.channels === 'sync';
  }

  /** The obligation as it leaves the segment, unless the segment closes it. */
  carry(obligation: Obligation, findings: RaceFindings): Obligation | undefined {
    const spread = new Spread(obligation.informed, this.#handshakes);
    this.#informal?.spreadAcross(this.#order.notesOnTop, -1, spread);
    if (!this.#staysOpen(obligation, spread, 0, -1, findings)) return undefined;
    return { ...obligation, informed: spread.informed(), trail: this.#trailOn(obligation.trail, 0) };
  }

  /** The obligations that start in the segment and are still open at its end. */
  originate(trail: Trail, findings: RaceFindings): Obligation[] {
    const open: Obligation[] = [];
    for (const node of this.#order.nodes) {
      for (const watch of this.#watchesOn(node)) {
        const source = watch.followsSend ? (node.send ?? node) : node;
        const spread = new Spread(0n, this.#handshakes);
        spread.tell(source);
        this.#informal?.spreadFrom(source, true, spread);
        const start = { watch, via: NO_CHARTS, trail };
        if (!this.#staysOpen(start, spread, source.index + 1, node.area, findings)) continue;
        open.push({
          ...start,
          key: this.#keyOf(watch),
          informed: spread.informed(),
          trail: this.#trailOn(trail, firstIndexOf(watch)),
        });
      }
    }
    return open;
  }

  #watchesOn(node: EventNode): Watch[] {
    const { event, lifeline } = node;
    const { channels, receives } = this.#use.transport;
    if (event.kind !== 'receive' && (event.kind !== 'send' || receives === 'after-sends')) return [];
    if (event.coregion && this.#isClosedWithinCoregion(node, event)) return [];
    const answeredAtOnce = this.#informal?.isAnsweredAtOnce(event.message) === true;
    const followsSend = channels === 'mailbox' && node.send !== undefined;
    const watch = { event, node, order: this.#order, lifeline, channels, followsSend, answeredAtOnce };
    // Receives under another model do not share the mailbox, and need a watch of their own.
    return followsSend && this.#models.size > 1 ? [watch, { ...watch, followsSend: false }] : [watch];
  }

  #staysOpen(
    { watch, via, trail }: Pick<Obligation, 'watch' | 'via' | 'trail'>,
    spread: Spread,
    firstIndex: number,
    watchedArea: number,
    findings: RaceFindings,
  ): boolean {
    const { nodes } = this.#order;
    let closedInArea: number | undefined;
    for (let index = firstIndex, node = nodes[index]; node; node = nodes[++index]) {
      if (node.lifeline === watch.lifeline && node.area > watchedArea) {
        if (closedInArea !== undefined && node.area > closedInArea) return false;
        const { event } = node;
        if (event.kind === 'receive' && !this.#isOrdered(watch, node, event, spread)) {
          const trailToRace = this.#trailOn(trail, watchedArea < 0 ? 0 : firstIndexOf(watch), index);
          findings.add({ watch, later: event, laterNode: node, laterUse: this.#use, via, trail: trailToRace });
        }
        if (this.#closes(node, watch.event)) {
          // The other events of a coregion follow the watched one just as directly.
          if (!event.coregion) return false;
          closedInArea = node.area;
        }
      }
      const heard = spread.visit(node);
      this.#informal?.spreadFrom(node, heard, spread);
    }
    return closedInArea === undefined;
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
    const { channels } = this.#use.transport;
    if (this.#handshakes || spread.isBroughtTo(node)) return true;
    const sharesMailbox = channels === 'mailbox' && watch.channels === 'mailbox' && watch.node.send !== undefined;
    // Of an event's two watches, each answers for its own receives.
    if (sharesMailbox !== watch.followsSend) return true;
    const earlier = watch.event.message;
    const isChannelOrdered =
      watch.event.kind === 'receive' &&
      !sharesMailbox &&
      keepsSendersOrder(earlier, message, watch.channels) &&
      keepsSendersOrder(earlier, message, channels);
    return isChannelOrdered || this.#informal?.excuses(watch, message) === true;
  }

  #keyOf({ event: { kind, participant, message }, channels, followsSend, answeredAtOnce }: Watch): string {
    if (kind === 'send') return `${participant}\n${message.asynchronous}`;
    const type = this.#models.has('fifo-per-label') ? message.type : '';
    const traits = `${message.asynchronous} ${message.delivery} ${channels} ${followsSend} ${answeredAtOnce}`;
    return `${participant}\n${message.from}\n${type}\n${traits}`;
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
