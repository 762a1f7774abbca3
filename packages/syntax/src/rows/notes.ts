import {
  asCode,
  type Condition,
  type Finding,
  foldSpace,
  inputError,
  type Note,
  type Reference,
  type TimerEvent,
} from '@msclint/core';

const MEANINGFUL = /^(ref|state|start timer|stop timer|timeout) ?: ?(.+)$/i;

const TIMER_OPERATIONS: Readonly<Record<string, TimerEvent['operation']>> = {
  'start timer': 'start',
  'stop timer': 'stop',
  timeout: 'timeout',
};

/** What a note means in a strict chart. */
export function noteMeaning(note: Note): Reference | Condition | TimerEvent | Note {
  const { participants, range } = note;
  const [, word = '', name = ''] = MEANINGFUL.exec(foldSpace(note.text)) ?? [];
  const keyword = word.toLowerCase();
  if (keyword === 'ref') return { kind: 'reference', id: name, participants, range };
  if (keyword === 'state') return { kind: 'condition', name, participants, range };
  const operation = TIMER_OPERATIONS[keyword];
  const [participant, other] = participants;
  if (!operation || participant === undefined || other !== undefined) return note;
  return { kind: 'timer', operation, timer: name, participant, range };
}

/** A note that was surely meant to mean something, and would pass for prose. */
export function noteSlip({ text, participants, range }: Note): Finding | undefined {
  const id = /^ref ([\w-]+)$/.exec(foldSpace(text))?.[1];
  if (id !== undefined)
    return inputError(
      'syntax',
      range,
      'A reference needs a colon.',
      `write ${asCode(`ref: ${id}`)}, or reword the note.`,
    );
  if (participants.length === 1 || !/^(?:start|stop) timer ?:/i.test(text)) return undefined;
  return inputError(
    'syntax',
    range,
    'A timer belongs to one participant.',
    'put the note over that participant alone.',
  );
}
