import type { EventNode, EventOrder, Lifeline } from './event-order.ts';

let latestStamp = 0;

/**
 * Follows the news of one event down a segment. An event has heard it when something visually before it has.
 * Stamps on the nodes stand in for sets that would need clearing, so only the latest spread is valid.
 */
export class Spread {
  readonly #stamp = ++latestStamp;
  readonly #initiallyInformed: bigint;
  readonly #handshakes: boolean;
  readonly #newlyInformed: Lifeline[] = [];

  /** `informed` holds the participants that have heard before the segment begins. */
  constructor(informed: bigint, handshakes: boolean) {
    this.#initiallyInformed = informed;
    this.#handshakes = handshakes;
  }

  /** Passes the news on to `node`, if it gets there. Nodes must be visited in order. */
  visit(node: EventNode): boolean {
    const hears = node.area > this.#informedAfter(node.lifeline) || this.isBroughtTo(node);
    if (hears) this.tell(node);
    return hears;
  }

  /** Whether the news comes with the message that `node` receives, or along a general ordering. */
  isBroughtTo({ send, enforcedAfter }: EventNode): boolean {
    return this.hasReached(send) || enforcedAfter?.some((earlier) => this.hasReached(earlier)) === true;
  }

  hasReached(node: EventNode | undefined): boolean {
    return node?.stamp === this.#stamp;
  }

  tell(node: EventNode): void {
    node.stamp = this.#stamp;
    this.inform(node.lifeline, node.area);
    if (this.#handshakes && node.send) this.tell(node.send);
  }

  /** The participant's events below `area` have heard. */
  inform(lifeline: Lifeline, area: number): void {
    const known = this.#informedAfter(lifeline);
    if (known === Infinity) this.#newlyInformed.push(lifeline);
    if (area < known) lifeline.informedAfter = area;
  }

  hasInformed(lifeline: Lifeline): boolean {
    return this.#informedAfter(lifeline) !== Infinity;
  }

  /** The participants that have heard so far. */
  informed(): bigint {
    return this.#newlyInformed.reduce((set, { bit }) => set | bit, this.#initiallyInformed);
  }

  #informedAfter(lifeline: Lifeline): number {
    if (lifeline.stamp !== this.#stamp) {
      lifeline.stamp = this.#stamp;
      const wasInformed = this.#initiallyInformed !== 0n && (this.#initiallyInformed & lifeline.bit) !== 0n;
      lifeline.informedAfter = wasInformed ? -1 : Infinity;
    }
    return lifeline.informedAfter;
  }
}

/** Whether `first` is visually before `second`. */
export function precedes(first: EventNode, second: EventNode, { nodes }: EventOrder): boolean {
  if (first.lifeline === second.lifeline && first.area !== second.area) return first.area < second.area;
  const spread = new Spread(0n, false);
  spread.tell(first);
  for (const node of nodes.slice(first.index + 1, second.index)) spread.visit(node);
  return first.index < second.index && spread.visit(second);
}
