import {
  type ChannelBound,
  type Fragment,
  fragmentsOfKind,
  type Loop,
  type Message,
  remembered,
  type Segment,
} from '@msclint/core';
import { hasBuffers } from '../analyses/channels.ts';
import { type EventOrder, EventOrders, type Lifeline } from '../analyses/event-order.ts';
import { Flow } from '../analyses/flow.ts';
import { Spread } from '../analyses/spread.ts';
import { exitsFromParallel } from '../analyses/undecided.ts';
import { deliveredIn } from '../loops/communication.ts';
import type { Group } from '../rule.ts';
import { type ChartUse, withParts } from '../uses.ts';
import {
  either,
  followedBy,
  type Growth,
  merged,
  NO_BACKLOGS,
  raise,
  repeated,
  strongest,
  type Transfer,
  Undetermined,
  unchanged,
} from './backlog.ts';
import { growthFromStops } from './stops.ts';
import { overAllWalks } from './walks.ts';

/** How many pairs of a fragment and a set of held-up participants are looked at for one chart. */
const BOUND_BUDGET = 5_000_000;

interface Channel extends Omit<ChannelBound, 'bound'> {
  readonly key: string;
}

/** The queue that a message waits in. Without buffers, it is the one that it would wait in. */
function queueOf({ from, to, type }: Message, { transport: { channels } }: ChartUse): Channel {
  const ends = { from: channels === 'mailbox' ? null : from, to, label: channels === 'fifo-per-label' ? type : null };
  return { ...ends, key: `${to}\n${ends.from}\n${ends.label}` };
}

/**
 * The most messages that each channel can hold. A channel is fullest when its receiver stops at some receive and all
 * that does not wait for it goes on, so the search carries forward who is held up and how many messages are waiting.
 */
export class Bounds {
  readonly #orders: EventOrders;
  readonly #flow: Flow;
  readonly #channels = new Map<ChartUse, Map<string, Channel>>();
  readonly #senders = new Map<string, bigint>();
  readonly #stops = new Map<EventOrder, Map<Lifeline, Map<string, Growth | null>>>();
  readonly #summaries = new Map<string, Map<ChartUse, Map<bigint, Growth>>>();
  #budget = 0;

  constructor(group: Group) {
    this.#orders = group.analysis(EventOrders);
    this.#flow = group.analysis(Flow);
    for (const use of group.uses) {
      const own = new Map<string, Channel>();
      for (const message of (use.chart.body ? fragmentsOfKind(use.chart.body, 'segment') : []).flatMap(deliveredIn)) {
        const channel = queueOf(message, use);
        if (!own.has(channel.key)) own.set(channel.key, channel);
        this.#senders.set(
          channel.key,
          (this.#senders.get(channel.key) ?? 0n) | this.#orders.lifeline(message.from).bit,
        );
      }
      this.#channels.set(use, own);
    }
  }

  of(use: ChartUse): ChannelBound[] {
    const uses = withParts([use]);
    const isDefined = uses.every(({ chart }) => chart.body && exitsFromParallel(chart.body).length === 0);
    const channels = new Map(uses.flatMap((each) => [...(this.#channels.get(each) ?? [])]));
    this.#budget = BOUND_BUDGET;
    return [...channels.values()].map((channel) => {
      const { from, to, label } = channel;
      const bound = isDefined ? this.#boundOf(channel, use) : null;
      const capacity = uses
        .filter((each) => this.#channels.get(each)?.has(channel.key))
        .reduce(
          (most, { transport }) => Math.max(most, transport.capacity === 'unbounded' ? Infinity : transport.capacity),
          0,
        );
      const isCapped = capacity < (bound === 'unbounded' ? Infinity : (bound ?? 0));
      return { from, to, label, bound: isCapped ? capacity : bound };
    });
  }

  #boundOf(channel: Channel, use: ChartUse): ChannelBound['bound'] {
    try {
      const { peak } = this.#throughChart(use, channel, 0n);
      return peak === Infinity ? 'unbounded' : peak;
    } catch (error) {
      if (error instanceof Undetermined) return null;
      throw error;
    }
  }

  #throughChart(use: ChartUse, channel: Channel, heldUp: bigint): Growth {
    const byUse = remembered(this.#summaries, channel.key, () => new Map());
    return remembered(
      remembered(byUse, use, () => new Map()),
      heldUp,
      () => {
        const { peak, atEnd, atExit } = use.chart.body
          ? this.#through(use.chart.body, use, channel, heldUp)
          : unchanged(heldUp);
        return { peak, atEnd: merged(atEnd, atExit), atExit: NO_BACKLOGS };
      },
    );
  }

  #through(fragment: Fragment, use: ChartUse, channel: Channel, heldUp: bigint): Growth {
    if (--this.#budget < 0) throw new Undetermined();
    const transferOf = (part: Fragment | undefined): Transfer =>
      part ? (before) => this.#through(part, use, channel, before) : unchanged;
    switch (fragment.kind) {
      case 'segment':
        return this.#throughSegment(fragment, use, channel, heldUp);
      case 'sequence':
        return fragment.parts.map(transferOf).reduce(followedBy, unchanged(heldUp));
      case 'alternative': {
        const taken = fragment.branches.map(({ body }) => transferOf(body)(heldUp)).reduce(either);
        return fragment.optional ? either(taken, unchanged(heldUp)) : taken;
      }
      case 'exit': {
        const { peak, atEnd, atExit } = transferOf(fragment.body)(heldUp);
        return { peak, atEnd: unchanged(heldUp).atEnd, atExit: merged(atEnd, atExit) };
      }
      case 'loop':
        return throughLoop(fragment, transferOf(fragment.body), heldUp);
      case 'parallel':
        return fragment.branches.map(({ body }) => transferOf(body)(heldUp)).reduce((a, b) => this.#sideBySide(a, b));
      case 'reference': {
        const target = use.targets.get(fragment);
        return target ? this.#throughChart(target, channel, heldUp) : unchanged(heldUp);
      }
      case 'graph': {
        const { starts, successors } = this.#flow.ofGraph(fragment, use);
        const { nodes } = fragment;
        return overAllWalks(
          starts,
          (node) => ({
            transfer: transferOf(nodes[node]?.body),
            next: successors(node),
            isEnd: nodes[node]?.kind === 'end',
          }),
          heldUp,
        );
      }
    }
  }

  #sideBySide(a: Growth, b: Growth): Growth {
    this.#budget -= a.atEnd.size * b.atEnd.size;
    if (this.#budget < 0) throw new Undetermined();
    const atEnd = new Map<bigint, number>();
    for (const [left, count] of a.atEnd) for (const [right, more] of b.atEnd) raise(atEnd, left | right, count + more);
    return { peak: a.peak + b.peak, atEnd: strongest(atEnd), atExit: NO_BACKLOGS };
  }

  #throughSegment(segment: Segment, use: ChartUse, channel: Channel, heldUp: bigint): Growth {
    const order = this.#orders.of(segment, use);
    const keyOf = (message: Message): string | undefined =>
      message.delivery === 'complete' && hasBuffers(use.transport.channels) ? queueOf(message, use).key : undefined;
    let growth: Growth | null | undefined;
    if (heldUp === 0n) {
      const receiver = this.#orders.lifeline(channel.to);
      const byReceiver = remembered(this.#stops, order, () => new Map());
      growth = remembered(byReceiver, receiver, () => growthFromStops(order, receiver, keyOf)).get(channel.key);
      if (growth === null) throw new Undetermined();
      growth = growth ? either(growth, unchanged(0n)) : unchanged(0n);
    } else {
      const spread = new Spread(heldUp, use.transport.channels === 'sync');
      let peak = 0;
      for (const node of order.nodes) {
        const { event } = node;
        if (
          !spread.visit(node) &&
          event.kind === 'send' &&
          event.message.to === channel.to &&
          keyOf(event.message) === channel.key
        )
          peak++;
      }
      growth = { peak, atEnd: new Map([[spread.informed(), peak]]), atExit: NO_BACKLOGS };
    }
    const senders = this.#senders.get(channel.key) ?? 0n;
    return { ...growth, atEnd: new Map([...growth.atEnd].filter(([after]) => (after & senders) !== senders)) };
  }
}

function throughLoop({ min, max }: Loop, body: Transfer, heldUp: bigint): Growth {
  const rounds = new Map<bigint, Growth>();
  const round: Transfer = (before) => remembered(rounds, before, () => body(before));
  const further: Transfer =
    max === undefined
      ? (before) => overAllWalks([0], () => ({ transfer: round, next: [0], isEnd: true }), before)
      : repeated((before) => either(round(before), unchanged(before)), max - min);
  const { peak, atEnd, atExit } = followedBy(repeated(round, min)(heldUp), further);
  return { peak, atEnd: merged(atEnd, atExit), atExit: NO_BACKLOGS };
}
