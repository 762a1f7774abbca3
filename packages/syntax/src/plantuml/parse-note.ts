import { plainLines } from './labels.ts';
import { Scanner } from './scanner.ts';
import { type Content, type NoteStatement, type Opening, textUpTo } from './statements.ts';

const PLACEMENTS: Readonly<Record<string, NoteStatement['placement']>> = {
  left: 'left',
  right: 'right',
  over: 'over',
  top: 'over',
  bottom: 'over',
  across: 'across',
  accross: 'across',
};

/** The text follows a colon, or else stands on the next lines. */
function withText(
  scanner: Scanner,
  closer: string,
  last: RegExp,
  make: (text: string) => Content,
): Content | Opening | undefined {
  scanner.skipStyle();
  if (scanner.done) return textUpTo(closer, last, (lines) => make(plainLines(lines)));
  const text = scanner.label();
  return text === undefined ? undefined : make(text);
}

export function parseNote(line: string): Content | Opening | undefined {
  const scanner = new Scanner(line);
  scanner.take(/[&/]/y);
  if (!scanner.take(/[hr]?note\b/iy)) return undefined;
  scanner.skipStyle();
  const word = scanner.take(/(?:left|right|over|top|bottom|acc?ross)\b/iy)?.[0].toLowerCase() ?? '';
  scanner.take(/of\s/iy);
  const placement = PLACEMENTS[word];
  const participants = scanner.mentions(/,/y);
  const most = word === 'over' ? Infinity : word === placement && word !== 'across' ? 1 : 0;
  if (!placement || !participants || participants.length > most) return undefined;
  return withText(scanner, 'end note', /^end\s?[hr]?note$/i, (text) => ({
    kind: 'note',
    placement,
    participants,
    text,
  }));
}

export function parseReference(line: string): Content | Opening | undefined {
  const scanner = new Scanner(line);
  scanner.take(/&/y);
  if (!scanner.take(/ref\b/iy)) return undefined;
  scanner.skipStyle();
  const participants = scanner.take(/over\s/iy) && scanner.mentions(/,/y);
  if (!participants?.length) return undefined;
  return withText(scanner, 'end ref', /^end\s?(?:ref)?$/i, (text) => ({ kind: 'ref', participants, text }));
}
