import { asCode, LIMITS } from '@msclint/core';
import type { Line } from './lines.ts';
import { parseCommand, parseDivider, parseShortActivation, withSpaceAfterKeyword } from './parse-command.ts';
import { parseMessage } from './parse-message.ts';
import { parseNote, parseReference } from './parse-note.ts';
import { parseParticipant } from './parse-participant.ts';
import { parseCaption, parseStyling } from './parse-styling.ts';
import { Preprocessor } from './preprocessor.ts';
import { type Content, fault, neverClosed, type Opening, type Statement } from './statements.ts';
import { unreadableLine } from './unreadable-line.ts';

/** Statements in which an unknown value can be no more than a piece of prose. */
const ONLY_DRAWN: ReadonlySet<string> = new Set([
  'styling',
  'title',
  'divider',
  'note',
  'box',
  'else',
  'block',
  'opening',
]);

function parseLine(text: string): Content | Opening {
  return (
    parseCaption(text) ??
    parseMessage(text) ??
    parseParticipant(text) ??
    parseNote(text) ??
    parseReference(text) ??
    parseDivider(text) ??
    parseShortActivation(text) ??
    parseCommand(text) ??
    parseStyling(text) ??
    unreadableLine(text)
  );
}

/** The statements of a diagram, on the assumption that it is a sequence diagram. A line that is none gives a fault. */
export function parseStatements(lines: readonly Line[]): Statement[] {
  const statements: Statement[] = [];
  const preprocessor = new Preprocessor();
  let open: { readonly opening: Opening; readonly first: Line; readonly texts: string[] } | undefined;
  let messages = 0;
  const add = (content: Content | undefined, start: number, end: number): void => {
    if (content?.kind === 'message') messages++;
    if (content && content.kind !== 'styling') statements.push({ start, end, ...content });
  };
  for (const line of lines) {
    // The chart will be refused, whatever follows.
    if (messages > LIMITS.messages) break;
    const { start, end } = line;
    // In a note, a line such as `!important` is prose.
    const isDirective = (open ? /^!(?:\$|include|define|undef|if|else|end|while|foreach)/ : /^!/).test(line.text);
    if (isDirective || preprocessor.isSkipping) {
      add(preprocessor.obey(line.text), start, end);
      continue;
    }
    const { text, unknown } = preprocessor.expand(line.text);
    if (open?.opening.isLast(text)) {
      const content = open.opening.complete(open.texts);
      add(content, open.first.start, content.kind === 'fault' ? open.first.end : end);
      open = undefined;
    } else if (open) open.texts.push(text);
    else if (text) {
      const content = parseLine(text);
      const isInDoubt = unknown !== undefined && !ONLY_DRAWN.has(content.kind);
      if (isInDoubt) {
        const message = `${asCode(unknown)} is not expanded, and could change the messages.`;
        add(fault('preprocessor', message, 'write out what it stands for.'), start, end);
      }
      if (content.kind === 'opening') open = { opening: content, first: line, texts: [] };
      else if (!isInDoubt || content.kind !== 'fault' || content.cause === 'foreign') add(content, start, end);
      // Its block is still opened or closed, so that no other line gets the blame.
      if (content.kind === 'fault' && !isInDoubt) add(parseCommand(withSpaceAfterKeyword(text) ?? ''), start, end);
    }
  }
  if (open) add(neverClosed(open.opening.closer), open.first.start, open.first.end);
  if (preprocessor.isSkipping) {
    const { start = 0, end = 0 } = lines.findLast(({ text }) => text) ?? {};
    add(
      fault(
        'preprocessor',
        'The diagram ends inside a definition or an `!if`.',
        'close it, as with `!endprocedure` or `!endif`.',
      ),
      start,
      end,
    );
  }
  return statements;
}
