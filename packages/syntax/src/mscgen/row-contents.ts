import {
  type Action,
  type Condition,
  counted,
  foldSpace,
  inputError,
  LIMITS,
  type Message,
  type Note,
  notUnderstood,
  type Range,
  type Reference,
  type TimerEvent,
} from '@msclint/core';
import type { ReadContext } from '../rows/context.ts';
import { noteMeaning, noteSlip } from '../rows/notes.ts';
import type { Outline, RowItem } from './outline.ts';
import { attributeOf, labelOf, numberIn, textOf } from './values.ts';
import { relationOf } from './vocabulary.ts';

export type Aside = Note | Condition | Reference;

/** All that happens at one height of the chart. */
export interface Row {
  readonly range: Range;
  /** One-way messages. `lands` is the index of the row in which each arrives. */
  readonly sent: { readonly message: Message; readonly lands: number }[];
  /** Those from other rows that land in this one. */
  readonly arriving: Message[];
  readonly twoWay: Message[];
  readonly local: (Action | TimerEvent)[];
  /** Those written before the row's first event, and the others. */
  readonly above: Aside[];
  readonly below: Aside[];
}

type Arc = Extract<RowItem, { kind: 'arc' }>;

/** Gives each arc of a chart without syntax errors its meaning. */
export class RowReader {
  readonly #context: ReadContext;
  readonly #outline: Outline;
  readonly #names: readonly string[];
  readonly #positions: ReadonlyMap<string, number>;
  readonly #rows: Row[];
  #messages = 0;

  constructor(outline: Outline, context: ReadContext) {
    this.#context = context;
    this.#outline = outline;
    this.#names = outline.participants.map(({ name }) => name);
    this.#positions = new Map(this.#names.map((name, index) => [name, index]));
    this.#rows = outline.rows.map((items) => ({
      range: context.source.range(items[0]?.start ?? 0, items.at(-1)?.end ?? 0),
      sent: [],
      arriving: [],
      twoWay: [],
      local: [],
      above: [],
      below: [],
    }));
  }

  /** Undefined when there are too many messages. */
  read(): Row[] | undefined {
    for (const [index, row] of this.#rows.entries()) {
      for (const item of this.#outline.rows[index] ?? []) {
        const range = this.#context.source.range(item.start, item.end);
        if (item.kind === 'arc') this.#arc(item, range, row, index);
        else this.#caption(labelOf(item), this.#names, range, row);
        if (this.#messages <= LIMITS.messages) continue;
        const message = `This arc is over the limit of ${counted(LIMITS.messages, 'message')}.`;
        this.#context.problems.push(inputError('syntax', range, message, 'split the chart into several.'));
        return undefined;
      }
    }
    return this.#rows;
  }

  #arc(arc: Arc, range: Range, row: Row, index: number): void {
    const relation = relationOf(arc.relation);
    const label = labelOf(arc) ?? '';
    const [left, right] = [textOf(arc.left), textOf(arc.right)];
    if (relation.kind !== 'message') {
      const [a, b] = [this.#positions.get(left) ?? 0, this.#positions.get(right) ?? 0];
      const covered = this.#names.slice(Math.min(a, b), Math.max(a, b) + 1);
      if (relation.kind === 'line') return this.#caption(label, covered, range, row);
      if (relation.kind === 'condition' && label)
        return place({ kind: 'condition', participants: covered, name: label, range }, row);
      const note = noteOver(covered, label, range);
      if (this.#context.reading !== 'strict') return place(note, row);
      const slip = noteSlip(note, 'exact');
      if (slip) this.#context.problems.push(slip);
      return place(noteMeaning(note, 'exact'), row);
    }

    const { arrow, leftwards } = relation;
    const [from, target] = leftwards ? [right, left] : [left, right];
    const delivery = arrow.head === 'cross' ? 'lost' : 'complete';
    const lands = delivery === 'lost' ? index : this.#landing(arc, index);
    const asynchronous = arrow.head === 'open';
    if (arrow.twoWay && lands !== index) {
      const message = 'A two-way arrow with `arcskip` does not say when each of its messages is sent.';
      this.#context.problems.push(notUnderstood(range, message, 'draw an arrow for each direction.'));
    }
    for (const to of target === '*' ? this.#names.filter((name) => name !== from) : [target]) {
      this.#messages++;
      const message: Message = { from, to, label, type: foldSpace(label), delivery, asynchronous, arrow, range };
      if (from === to && (lands === index || arrow.twoWay))
        row.local.push({ kind: 'action', participant: from, label, arrow, range });
      else if (arrow.twoWay) row.twoWay.push(message);
      else {
        row.sent.push({ message, lands });
        if (lands !== index) this.#rows[lands]?.arriving.push(message);
      }
    }
  }

  /** mscgen draws an arrow that would leave the chart, at either edge, to its last row. */
  #landing(arc: Arc, index: number): number {
    const wanted = index + numberIn(attributeOf(arc, 'arcskip'));
    return this.#rows[wanted] ? wanted : this.#rows.length - 1;
  }

  /** Of a plain line or a separator, only the label is kept. */
  #caption(text: string | undefined, covered: readonly string[], range: Range, row: Row): void {
    if (text) place(noteOver(covered, text, range), row);
  }
}

function noteOver(covered: readonly string[], text: string, range: Range): Note {
  const participants = [...new Set([...covered.slice(0, 1), ...covered.slice(-1)])];
  return { kind: 'note', placement: 'over', participants, text, range };
}

function place(item: Aside | TimerEvent, { sent, twoWay, local, above, below }: Row): void {
  if (item.kind === 'timer') local.push(item);
  else (sent.length + twoWay.length + local.length === 0 ? above : below).push(item);
}
