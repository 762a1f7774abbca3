import { type Condition, foldSpace, type Note, type Reference, type TimerEvent } from '@msclint/core';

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
