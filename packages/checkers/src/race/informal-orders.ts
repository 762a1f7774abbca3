import type { Assumption, Message, Note } from '@msclint/core';
import type { EventNode, EventOrders } from '../analyses/event-order.ts';
import type { Spread } from '../analyses/spread.ts';
import {
  CALLS_RETURN,
  INDEPENDENT_REQUESTS,
  LISTENERS,
  REPLIES_ARE_AWAITED,
  SEPARATE_STORIES,
  SPANNING_NOTES,
} from './assumptions.ts';
import type { Watch } from './obligation.ts';
import type { Roles } from './roles.ts';

/** The orders that some assumptions add to one informal chart. */
export class InformalOrders {
  readonly #assumed: ReadonlySet<Assumption>;
  readonly #roles: Roles;
  readonly #orders: EventOrders;

  constructor(assumed: ReadonlySet<Assumption>, roles: Roles, orders: EventOrders) {
    this.#assumed = assumed;
    this.#roles = roles;
    this.#orders = orders;
  }

  /** Spreads the news further than the messages do. `heard` says whether it has reached `node`. */
  spreadFrom(node: EventNode, heard: boolean, spread: Spread): void {
    const { event } = node;
    const role = 'message' in event ? this.#roles.of(event.message) : undefined;
    if (event.kind === 'send' && role?.waitsUnder.some((assumption) => this.#assumed.has(assumption)))
      spread.tell(node);
    if (event.kind === 'receive' && heard && this.#assumed.has(CALLS_RETURN)) {
      for (const caller of role?.callers ?? []) spread.inform(this.#orders.lifeline(caller), node.index);
    }
    if (node.notesBelow) this.spreadAcross(node.notesBelow, node.index, spread);
  }

  spreadAcross(notes: readonly Note[], area: number, spread: Spread): void {
    if (!this.#assumed.has(SPANNING_NOTES)) return;
    for (const note of notes) {
      const spanned = this.#roles.spannedBy(note).map((name) => this.#orders.lifeline(name));
      if (spanned.some((lifeline) => spread.hasInformed(lifeline)))
        for (const lifeline of spanned) spread.inform(lifeline, area);
    }
  }

  isAnsweredAtOnce(message: Message): boolean {
    return this.#assumed.has(INDEPENDENT_REQUESTS) && this.#roles.of(message)?.answeredAtOnce === true;
  }

  starterOf(message: Message): string | undefined {
    return this.#assumed.has(SEPARATE_STORIES) ? this.#roles.of(message)?.starter : undefined;
  }

  /** Whether it does no harm that `later` can get ahead of the watched event. */
  excuses(watch: Watch, later: Message): boolean {
    const role = this.#roles.of(later);
    if (role?.isReply && !later.asynchronous && this.#assumed.has(REPLIES_ARE_AWAITED)) return true;
    if (role?.goesToActor && this.#assumed.has(INDEPENDENT_REQUESTS)) return true;
    if (watch.answeredAtOnce && this.isAnsweredAtOnce(later)) return true;
    if (watch.event.message.asynchronous || later.asynchronous) return false;
    if (this.#assumed.has(LISTENERS) && this.#roles.neverSends(later.to)) return true;
    return watch.starter !== undefined && role !== undefined && watch.starter !== role.starter;
  }
}
