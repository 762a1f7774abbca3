import {
  asCode,
  type ChartEvent,
  type Coregion,
  type Decoration,
  type Finding,
  inputError,
  type Message,
  type Range,
  remembered,
  type Segment,
  type SegmentItem,
} from '@msclint/core';

export interface Delay {
  /** How many of the following messages pass before it arrives. */
  readonly rows: number;
  readonly range: Range;
}

interface InFlight extends Delay {
  readonly message: Message;
}

/** Collects the events between two blocks or references, for notations that give one message to a row. */
export class SegmentBuilder {
  #items: SegmentItem[] = [];
  #row = 0;
  readonly #arrivalsByRow = new Map<number, InFlight[]>();
  readonly #coregionOf = new Map<string, Coregion>();
  readonly #openCoregions: Coregion[] = [];
  readonly #problems: Finding[];
  readonly #endLine: string;

  /** `marker` is how the notation starts an instruction. */
  constructor(problems: Finding[], marker = '%% msc:') {
    this.#endLine = asCode(`${marker} end`);
    this.#problems = problems;
  }

  decorate(decoration: Decoration): void {
    this.#items.push(decoration);
  }

  addEvent(event: ChartEvent): void {
    const coregion = this.#coregionOf.get(event.participant);
    this.#items.push(coregion ? { ...event, coregion } : event);
  }

  addMessage(message: Message, delay?: Delay): void {
    const { from, range, delivery } = message;
    if (delivery !== 'found') this.addEvent({ kind: 'send', participant: from, message, range });
    if (delivery === 'lost') return;
    if (!delay) return this.#receive(message);
    const row = this.#row + delay.rows;
    remembered(this.#arrivalsByRow, row, () => []).push({ ...delay, message });
  }

  /** Delayed messages that are due arrive now, in the order in which they were sent. */
  endRow(): void {
    for (const { message } of this.#arrivalsByRow.get(this.#row) ?? []) this.#receive(message);
    this.#arrivalsByRow.delete(this.#row++);
  }

  openCoregion(participants: readonly string[], range: Range): void {
    const coregion = { range };
    this.#openCoregions.push(coregion);
    for (const participant of new Set(participants)) {
      if (this.#coregionOf.has(participant)) {
        this.#fail(
          range,
          `An \`any-order\` is already open for ${participant}.`,
          `close it first, with ${this.#endLine}.`,
        );
      } else this.#coregionOf.set(participant, coregion);
    }
  }

  closeCoregion(range: Range): void {
    const closed = this.#openCoregions.pop();
    if (!closed)
      this.#fail(
        range,
        'No `any-order` is open here.',
        'remove this line, or move it into the block in which its `any-order` stands.',
      );
    for (const [participant, coregion] of this.#coregionOf)
      if (coregion === closed) this.#coregionOf.delete(participant);
  }

  /** Ends the segment at the edge of a block, a reference or the chart, and starts the next. */
  finish(edge: string): Segment[] {
    for (const { range } of [...this.#arrivalsByRow.values()].flat()) {
      this.#fail(range, `This \`delay\` reaches past ${edge}.`, 'count only the messages before that point.');
    }
    for (const { range } of this.#openCoregions.splice(0)) {
      this.#fail(
        range,
        `This \`any-order\` reaches past ${edge}.`,
        `close it before that point, with ${this.#endLine}.`,
      );
    }
    this.#arrivalsByRow.clear();
    this.#coregionOf.clear();
    const items = this.#items;
    this.#items = [];
    return items.length > 0 ? [{ kind: 'segment', items, orderings: [] }] : [];
  }

  #receive(message: Message): void {
    this.addEvent({ kind: 'receive', participant: message.to, message, range: message.range });
  }

  #fail(range: Range, message: string, remedy: string): void {
    this.#problems.push(inputError('syntax', range, message, remedy));
  }
}
