import { type Implementation, type Letter, type MessageType, type Range, remembered } from '@msclint/core';
import { type Queue, type Queues, queuesOf, type Room, roomFor } from './queues.ts';
import { Identifiers } from './text.ts';

/** Spin numbers its channels, processes and symbols in one byte each. */
export const MOST_OF_A_KIND = 255;

export type DescribePlace = (range: Range) => string;

/** The names and sizes that all the pieces of the Promela text share. */
export class Model {
  readonly implementation: Implementation;
  readonly describePlace: DescribePlace;
  readonly queues: Queues;
  readonly isBounded: boolean;
  readonly hasLastTimeouts: boolean;
  /** Some `never` line has events in several parts. */
  readonly hasTiedParts: boolean;
  readonly #identifiers = new Identifiers();
  readonly #processes = new Map<string, string>();
  readonly #symbols = new Map<string, string>();
  readonly #numbers = new Map<MessageType, number>();
  readonly #rooms = new Map<MessageType, Room>();
  readonly #parts: ReadonlyMap<string, number>;
  readonly #counted = new Set<Queue>();
  readonly #allowsClaims: boolean;

  constructor(implementation: Implementation, describePlace: DescribePlace) {
    const { parts, letters, forbidden } = implementation;
    this.implementation = implementation;
    this.describePlace = describePlace;
    this.queues = queuesOf(implementation, this.#identifiers);
    this.#parts = new Map(parts.flatMap((part, index) => part.map((participant) => [participant, index + 1])));
    this.isBounded = [...this.queues.values()].some(({ isBounded }) => isBounded);
    this.hasLastTimeouts = letters.some((letter) => letter.kind === 'timeout' && letter.firesLast === true);
    this.hasTiedParts = forbidden.some(({ events }) => new Set(this.partsOf(events)).size > 1);
    for (const { messages } of this.queues.values()) {
      for (const [index, message] of messages.entries()) {
        this.#symbolOf(message);
        this.#numbers.set(message, index + 1);
        const room = this.roomFor(message);
        if (room.kind === 'counted') for (const queue of room.among) this.#counted.add(queue);
      }
    }
    // With any claim in the model, Spin 6.5 miscompiles a sum of `len`s. A claim also needs a fixed process number.
    const addsLengths = [...this.#rooms.values()].some((room) => room.kind === 'counted' && room.among.length > 1);
    this.#allowsClaims = !addsLengths && !this.hasTiedParts;
  }

  /** The names of the messages. Undefined if there are too many for an `mtype`, and each queue numbers its own. */
  get symbols(): string[] | undefined {
    return this.#symbols.size > MOST_OF_A_KIND ? undefined : [...this.#symbols.values()];
  }

  valueOf(message: MessageType): string {
    return this.#symbols.size > MOST_OF_A_KIND ? String(this.#numbers.get(message)) : this.#symbolOf(message);
  }

  processOf(participant: string): string {
    return remembered(this.#processes, participant, () => this.#identifiers.fresh('p', participant));
  }

  /** Counted from 1. */
  partOf(participant: string): number {
    return this.#parts.get(participant) ?? 0;
  }

  /** For each event of a `never` line, the part in which it happens. */
  partsOf(events: readonly (readonly Letter[])[]): number[] {
    return events.flatMap(([letter]) => (letter ? this.partOf(letter.participant) : []));
  }

  roomFor(message: MessageType): Room {
    return remembered(this.#rooms, message, () => roomFor(message, this.queues));
  }

  /** Whether `xr` and `xs` may be said of it: they forbid asking for its length. */
  isClaimable(queue: Queue): boolean {
    const isMeasured = this.#counted.has(queue) || (queue.isBounded && this.hasLastTimeouts);
    return this.#allowsClaims && !queue.isHandshake && !isMeasured;
  }

  #symbolOf({ channel, from, label }: MessageType): string {
    const texts = channel.from === null ? [from, label] : [label];
    return remembered(this.#symbols, JSON.stringify(texts), () => this.#identifiers.fresh('m', ...texts));
  }
}
