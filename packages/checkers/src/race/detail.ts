import { fragmentsOfKind } from '@msclint/core';
import { EventOrders, type Lifeline } from '../analyses/event-order.ts';
import type { Group } from '../rule.ts';

/** What the obligations in a group of charts must keep track of. */
export class Detail {
  readonly hasLabelChannels: boolean;
  /** Something other than a mailbox can order a receive after one in a mailbox: another model, or a general ordering. */
  readonly followsReceipts: boolean;
  /** By receiver. A found message sets every bit, since its sender never hears of anything. */
  readonly #senders = new Map<Lifeline, bigint>();

  constructor(group: Group) {
    const models = new Set(group.uses.map(({ transport }) => transport.channels));
    const segments = group.uses.flatMap(({ chart: { body } }) => (body ? fragmentsOfKind(body, 'segment') : []));
    this.hasLabelChannels = models.has('fifo-per-label');
    this.followsReceipts =
      models.has('mailbox') && (models.size > 1 || segments.some(({ orderings }) => orderings.length > 0));
    for (const { nodes } of group.uses.flatMap((use) => group.analysis(EventOrders).within(use))) {
      for (const { event, lifeline, send } of nodes) {
        if (event.kind === 'receive')
          this.#senders.set(lifeline, (this.#senders.get(lifeline) ?? 0n) | (send?.lifeline.bit ?? -1n));
      }
    }
  }

  /** Once all who ever send to a participant have heard of its event, nothing can get ahead of that. */
  canStillRace(lifeline: Lifeline, informed: bigint): boolean {
    const senders = this.#senders.get(lifeline) ?? 0n;
    return this.followsReceipts || (informed & senders) !== senders;
  }
}
