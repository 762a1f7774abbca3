import type { MessageType } from '@msclint/core';

/** The contents of a channel. Equal contents are the same object, and a configuration holds its `id`. */
export interface Queue {
  readonly id: number;
  readonly length: number;
  readonly first: MessageType | undefined;
  readonly last: MessageType | undefined;
  /** Without its last message. */
  readonly front: Queue | undefined;
  /** Without its first message, once that has been asked for. */
  rest: Queue | undefined;
  longer: Map<MessageType, Queue> | undefined;
}

export class Queues {
  readonly #empty: Queue = {
    id: 0,
    length: 0,
    first: undefined,
    last: undefined,
    front: undefined,
    rest: undefined,
    longer: undefined,
  };
  readonly #all = [this.#empty];

  at(id: number | undefined): Queue {
    return this.#all[id ?? 0] ?? this.#empty;
  }

  pushed(front: Queue, last: MessageType): Queue {
    let queue = front.longer?.get(last);
    if (!queue) {
      const [id, length, first] = [this.#all.length, front.length + 1, front.first ?? last];
      queue = { id, length, first, last, front, rest: length === 1 ? this.#empty : undefined, longer: undefined };
      this.#all.push(queue);
      (front.longer ??= new Map()).set(last, queue);
    }
    return queue;
  }

  popped(queue: Queue): Queue {
    if (queue.rest) return queue.rest;
    const unknown: Queue[] = [];
    for (let at: Queue | undefined = queue; at && !at.rest; at = at.front) unknown.push(at);
    for (const at of unknown.toReversed()) if (at.front?.rest && at.last) at.rest = this.pushed(at.front.rest, at.last);
    return queue.rest ?? this.#empty;
  }
}
