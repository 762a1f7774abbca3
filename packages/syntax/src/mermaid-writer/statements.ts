import type { ChartEvent, Condition, Decoration, Message, Note, Range, Reference } from '@msclint/core';
import { noteMeaning, noteSlip } from '../rows/notes.ts';
import { actionArrow, messageArrow, Numbering } from './arrows.ts';
import { OUTSIDE, type WriteContext } from './context.ts';
import { sequenceLabel, writtenColor } from './escaping.ts';
import { instruction, waiverLines } from './instructions.ts';
import type { Lifelines } from './lifelines.ts';

const PLACEMENTS = { left: 'left of', right: 'right of', over: 'over' } as const;
const TIMER_WORDS = { start: 'start timer', stop: 'stop timer', timeout: 'timeout' } as const;

export const OMITTED_LIFECYCLE = {
  create: 'the creation of a participant, where no first message to it stands for that',
  destroy: 'the end of a lifeline, where no last message of its own stands for that',
} as const;

/** How a message is written, beyond what it says itself. */
export interface RowDetails {
  delay?: number;
  /** It stands for its reply too. */
  twoWay?: boolean;
  creates?: string;
  destroys?: string;
}

export function endsOf({ from, to, delivery }: Message): [from: string, to: string] {
  const stranger = (near: string, far: string): string =>
    far !== near ? far : near === OUTSIDE ? `${OUTSIDE} world` : OUTSIDE;
  if (delivery === 'complete') return [from, to];
  return delivery === 'lost' ? [from, stranger(from, to)] : [stranger(to, from), to];
}

/** Writes the statements of one sequence diagram. They must be asked for from top to bottom. */
export class StatementWriter {
  readonly #context: WriteContext;
  readonly #lifelines: Lifelines;
  readonly #numbering = new Numbering();

  constructor(lifelines: Lifelines, context: WriteContext) {
    this.#context = context;
    this.#lifelines = lifelines;
  }

  event(event: ChartEvent, { delay, twoWay = false, creates, destroys }: RowDetails): string[] {
    const { participant, range } = event;
    if (event.kind === 'timer')
      return this.#strictNote([participant], `${TIMER_WORDS[event.operation]}: ${event.timer}`, range);
    const { chart, participantId, omit } = this.#context;
    const [from, to] = event.kind === 'action' ? [participant, participant] : endsOf(event.message);
    const { label, arrow } = event.kind === 'action' ? event : event.message;
    const shape = event.kind === 'action' ? actionArrow(event) : messageArrow(event.message, twoWay);

    const lines = from === creates ? [] : this.#lifelines.mention(from);
    const creation = creates === to ? this.#lifelines.create(to) : undefined;
    lines.push(...(creation ?? []), ...this.#lifelines.mention(from, to));
    // Mermaid would hold the `destroy` over to the next message.
    const destruction = destroys === undefined || creation ? undefined : this.#lifelines.destroy(destroys);
    if (creates !== undefined && !creation) omit(OMITTED_LIFECYCLE.create);
    if (destroys !== undefined && !destruction) omit(OMITTED_LIFECYCLE.destroy);
    return [
      ...this.#numbering.linesBefore(arrow),
      ...lines,
      ...(destruction ?? []),
      ...waiverLines(chart, range),
      ...(event.kind === 'receive' ? [instruction('found')] : []),
      ...(delay ? [instruction(`delay ${delay}`)] : []),
      `${participantId(from)}${shape}${participantId(to)}: ${sequenceLabel(label)}`.trimEnd(),
    ];
  }

  reference(id: string, { participants, range }: Pick<Reference, 'participants' | 'range'>): string[] {
    return this.#strictNote(participants, `ref: ${id}`, range);
  }

  /** `create` and `destroy` are written with their messages. */
  decoration(item: Decoration): string[] {
    const { omit } = this.#context;
    switch (item.kind) {
      case 'note':
        return this.#prose(item);
      case 'condition':
        return this.#condition(item);
      case 'activate':
      case 'deactivate': {
        const lines = this.#lifelines.activation(item.kind, item.participant);
        if (!lines) omit('the end of an activation that has not begun');
        return lines ?? [];
      }
      case 'highlight-start': {
        const color = writtenColor(item.color ?? 'transparent');
        if (color === undefined) omit('colours that Mermaid does not know');
        return [`rect ${color ?? 'transparent'}`];
      }
      case 'highlight-end':
        return ['end'];
      case 'create':
      case 'destroy':
        return [];
    }
  }

  #prose(note: Note): string[] {
    const gainsMeaning = this.#context.chart.reading === 'strict' && (noteMeaning(note) !== note || noteSlip(note));
    return this.#note(note.participants, gainsMeaning ? `"${note.text}"` : note.text, note.range, note.placement);
  }

  #condition({ participants, name, range }: Condition): string[] {
    const isOneNote = participants.length <= 2 || this.#lifelines.outermost(participants).isUnbroken;
    const groups = isOneNote ? [participants] : participants.map((participant) => [participant]);
    return groups.flatMap((group) => this.#note(group, `state: ${name}`, range));
  }

  #strictNote(participants: readonly string[], text: string, range: Range): string[] {
    if (this.#context.chart.reading !== 'strict') {
      const message = 'Mermaid has references and timers only in strict charts, and this one is informal.';
      this.#context.refuse(range, message, 'set `reading=strict` on the chart, or add `--strict`.');
    }
    return this.#note(participants, text, range);
  }

  #note(covered: readonly string[], text: string, range: Range, placement: Note['placement'] = 'over'): string[] {
    const { chart, participantId } = this.#context;
    const everyone = chart.participants.length > 0 ? chart.participants.map(({ name }) => name) : [OUTSIDE];
    const { ends } = this.#lifelines.outermost(covered.length > 0 ? covered : everyone);
    const place = PLACEMENTS[ends.length > 1 ? 'over' : placement];
    return [
      ...this.#lifelines.mention(...ends),
      ...waiverLines(chart, range),
      `Note ${place} ${ends.map(participantId).join(',')}: ${sequenceLabel(text)}`.trimEnd(),
    ];
  }
}
