import { asCode, type ChannelModel, type Finding, type MessageEnd, remembered } from '@msclint/core';
import { channelOf } from '../analyses/channels.ts';
import { type EventNode, type EventOrder, EventOrders } from '../analyses/event-order.ts';
import { precedes } from '../analyses/spread.ts';
import { acceptBothOrders, nameOf, runStep } from '../analyses/naming.ts';
import { MESSAGE_RULES, type Rule } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

export const fifo: Rule = {
  name: 'fifo',
  summary: 'The chart draws messages arriving in an order that their channel does not allow.',
  explanation: `A channel delivers its messages in the order in which they were sent. A chart that draws one overtaking another on the same channel describes a run that cannot happen:

    %% msc: delay 1
    A->>B: old
    A->>B: new      <- drawn to arrive first

Draw them arriving in the order of their sends, or say with \`channels\` that the transport can reorder them.`,
  needs: [...MESSAGE_RULES, 'causal-cycle'],
  givesVerdict: () => true,
  check: (use, group) =>
    group
      .analysis(EventOrders)
      .within(use)
      .filter(({ isLevel }) => !isLevel)
      .flatMap((order) => misorderedPairs(order, use.transport.channels))
      .map((pair) => ({ finding: fifoFinding(pair, use) })),
};

interface Delivery {
  readonly send: EventNode;
  readonly receive: EventNode;
  readonly event: MessageEnd;
}

interface MisorderedPair {
  /** In the order of their receives. */
  readonly first: Delivery;
  readonly second: Delivery;
  /** The sends are ordered the other way, rather than not at all. */
  readonly isReversed: boolean;
}

function misorderedPairs(order: EventOrder, model: ChannelModel): MisorderedPair[] {
  const byChannel = new Map<string, Delivery[]>();
  for (const receive of order.nodes) {
    const { event, send } = receive;
    if (event.kind !== 'receive' || !send) continue;
    const channel = channelOf(event.message, model);
    if (channel !== undefined) remembered(byChannel, channel, () => []).push({ send, receive, event });
  }
  return [...byChannel.values()].flatMap((deliveries) => {
    const isInOrder = deliveries.every((second, index) => {
      const first = deliveries[index - 1];
      return !first || precedes(first.send, second.send, order);
    });
    if (isInOrder) return [];
    // A message can only be drawn ahead of those that were sent before it, or from the same coregion.
    const earliestSendFrom = deliveries.map(({ send }) => send.area);
    for (let index = deliveries.length - 2; index >= 0; index--) {
      earliestSendFrom[index] = Math.min(earliestSendFrom[index] ?? 0, earliestSendFrom[index + 1] ?? 0);
    }
    return deliveries.flatMap((first, position) => {
      for (let index = position + 1; (earliestSendFrom[index] ?? Infinity) <= first.send.index; index++) {
        const second = deliveries[index];
        const pair = second && misordered(first, second, order, model);
        if (pair) return pair;
      }
      return [];
    });
  });
}

function misordered(
  first: Delivery,
  second: Delivery,
  order: EventOrder,
  model: ChannelModel,
): MisorderedPair | undefined {
  if (!precedes(first.receive, second.receive, order)) return undefined;
  const isReversed = precedes(second.send, first.send, order);
  const isFault = isReversed || (model !== 'mailbox' && !precedes(first.send, second.send, order));
  return isFault ? { first, second, isReversed } : undefined;
}

function fifoFinding({ first, second, isReversed }: MisorderedPair, { chart, transport }: ChartUse): Finding {
  const [early, late] = [first.event.message, second.event.message];
  const sends = isReversed ? `${nameOf(late)} is sent first` : `${early.from} may send them in either order`;
  return {
    rule: 'fifo',
    severity: 'error',
    message: `The chart draws ${early.to} receiving ${nameOf(early)} before ${nameOf(late)}, but ${sends}.`,
    range: early.range,
    label: 'drawn to arrive first',
    related: [{ range: late.range, label: isReversed ? 'sent first' : 'may be sent first' }],
    cause: `Under ${asCode(`channels=${transport.channels}`)} they share a channel, which keeps the order of their sends.`,
    remedy: isReversed
      ? 'draw them arriving in the order of their sends, or set `channels=unordered` if the transport can reorder them.'
      : `send them in a fixed order, or ${acceptBothOrders(chart, early.to)}.`,
    witness: {
      path: [],
      run: [second.send, first.send, second.receive, first.receive].flatMap(({ event }) =>
        'message' in event ? runStep(event) : [],
      ),
    },
  };
}
