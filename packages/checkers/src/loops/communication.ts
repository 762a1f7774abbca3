import {
  breadthFirst,
  type Message,
  pathTo,
  remembered,
  type Segment,
  type Transport,
  stronglyConnected,
} from '@msclint/core';
import { hasBuffers } from '../analyses/channels.ts';

/** An edge of a communication graph. A set of them is a bigint. */
export interface Edge {
  readonly from: string;
  readonly to: string;
  /** Any number of messages can wait on it. */
  readonly isBuffered: boolean;
  readonly bit: bigint;
}

/** Numbers the pairs of participants between which messages arrive. */
export class Edges {
  readonly #byEnds = new Map<string, Edge>();
  readonly #all: Edge[] = [];
  readonly #bySegment = new Map<Transport, Map<Segment, bigint>>();

  of({ from, to }: Pick<Message, 'from' | 'to'>, { channels, capacity }: Transport): Edge {
    const isBuffered = hasBuffers(channels) && capacity === 'unbounded';
    return remembered(this.#byEnds, `${from}\n${to}\n${isBuffered}`, () => {
      const edge = { from, to, isBuffered, bit: 1n << BigInt(this.#all.length) };
      this.#all.push(edge);
      return edge;
    });
  }

  within(segment: Segment, transport: Transport): bigint {
    return remembered(
      remembered(this.#bySegment, transport, () => new Map()),
      segment,
      () => {
        const messages = deliveredIn(segment);
        // In a handshake, each side hears from the other.
        const answers = transport.channels === 'sync' ? messages.map(({ from, to }) => ({ from: to, to: from })) : [];
        return setOf(new Set([...messages, ...answers].map((ends) => this.of(ends, transport))));
      },
    );
  }

  list(set: bigint): Edge[] {
    const digits = set.toString(2);
    const edges: Edge[] = [];
    for (let at = digits.lastIndexOf('1'); at >= 0; at = at > 0 ? digits.lastIndexOf('1', at - 1) : -1) {
      const edge = this.#all[digits.length - 1 - at];
      if (edge) edges.push(edge);
    }
    return edges;
  }
}

export function deliveredIn({ items }: Segment): Message[] {
  return items.flatMap((item) => (item.kind === 'send' && item.message.delivery === 'complete' ? item.message : []));
}

export function setOf(edges: Iterable<Edge>): bigint {
  let set = 0n;
  for (const { bit } of edges) set |= bit;
  return set;
}

/** Who talks to whom. */
export class CommunicationGraph {
  readonly #receivers = new Map<string, string[]>();
  #components: Map<string, number> | undefined;

  constructor(edges: readonly Edge[]) {
    for (const { from, to } of edges) {
      remembered(this.#receivers, from, () => []).push(to);
      remembered(this.#receivers, to, () => []);
    }
  }

  participants(): string[] {
    return [...this.#receivers.keys()];
  }

  /** The participants along a shortest chain of messages, if there is one. */
  chain(from: string, to: string): string[] | undefined {
    const reached = breadthFirst([from], this.#receiversOf);
    return reached.has(to) ? pathTo(to, reached) : undefined;
  }

  /** Whether each hears from the other. */
  joins(a: string, b: string): boolean {
    this.#components ??= new Map(
      stronglyConnected(this.#receivers.keys(), this.#receiversOf).flatMap((members, index) =>
        members.map((member) => [member, index]),
      ),
    );
    return a === b || (this.#components.has(a) && this.#components.get(a) === this.#components.get(b));
  }

  readonly #receiversOf = (participant: string): string[] => this.#receivers.get(participant) ?? [];
}
