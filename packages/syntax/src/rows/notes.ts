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

const KEYWORD = /^(ref|state|start timer|stop timer|timeout) ?: ?(.*)$/i;

const TIMER_OPERATIONS: Readonly<Record<string, TimerEvent['operation']>> = {
  'start timer': 'start',
  'stop timer': 'stop',
  timeout: 'timeout',
};

/** `exact` is for a notation whose existing charts are all strict, so that their prose must stay prose. */
export type NoteSpelling = 'exact' | 'free';

/** Prose starts with these words too, as in `Timeout: 30 seconds`, so lower case or a single word must tell. */
function keywordOf({ text }: Note, spelling: NoteSpelling): { keyword: string; name: string } | undefined {
  const [, word, name = ''] = KEYWORD.exec(foldSpace(text)) ?? [];
  if (word === undefined) return undefined;
  const keyword = word.toLowerCase();
  const isMeant = spelling === 'exact' ? word === keyword && isWord(name) : word === keyword || isWord(name);
  return isMeant ? { keyword, name } : undefined;
}

function isWord(text: string): boolean {
  return /^\S+$/.test(text);
}

/** What a note means in a strict chart. */
export function noteMeaning(note: Note, spelling: NoteSpelling = 'free'): Reference | Condition | TimerEvent | Note {
  const { participants, range } = note;
  const { keyword = '', name = '' } = keywordOf(note, spelling) ?? {};
  if (name === '') return note;
  if (keyword === 'ref') return { kind: 'reference', id: name, participants, range };
  if (keyword === 'state') return { kind: 'condition', name, participants, range };
  const operation = TIMER_OPERATIONS[keyword];
  const [participant, other] = participants;
  if (!operation || participant === undefined || other !== undefined) return note;
  return { kind: 'timer', operation, timer: name, participant, range };
}

/** A note that was surely meant to mean something, and would pass for prose. */
export function noteSlip(note: Note, spelling: NoteSpelling = 'free'): Finding | undefined {
  const slip = (message: string, remedy: string): Finding =>
    inputError('syntax', note.range, message, `${remedy}, or reword the note.`);
  const id = spelling === 'free' ? /^ref ([\w-]+)$/.exec(foldSpace(note.text))?.[1] : undefined;
  if (id !== undefined) return slip('A reference needs a colon.', `write ${asCode(`ref: ${id}`)}`);
  const state = spelling === 'free' ? /^state ?= ?(\S+)$/.exec(foldSpace(note.text))?.[1] : undefined;
  if (state !== undefined) return slip('A state needs a colon.', `write ${asCode(`state: ${state}`)}`);

  const { keyword, name = '' } = keywordOf(note, spelling) ?? {};
  if (keyword === undefined) return undefined;
  const subject = keyword === 'ref' ? 'chart' : keyword === 'state' ? 'state' : 'timer';
  if (name === '')
    return slip(`${asCode(`${keyword}:`)} names no ${subject}.`, `put the ${subject}'s name after the colon`);
  // Over several lifelines, `timeout: 30 s` tells a duration.
  const isTimer = subject === 'timer' && (keyword !== 'timeout' || isWord(name));
  if (!isTimer || note.participants.length === 1) return undefined;
  return slip('A timer belongs to one participant.', 'put the note over that participant alone');
}
