import { asCode, likelyMeant } from '@msclint/core';
import { COMMAND_WORDS, withSpaceAfterKeyword } from './parse-command.ts';
import { FOREIGN_WORDS, headOf, LOOKED_AT, otherKindOf } from './other-kinds.ts';
import { SHAPES } from './parse-participant.ts';
import { type Fault, fault } from './statements.ts';

const ARROW = /<-|->|-[\\/)]|[\\/]-|\]>/;
const KEYWORDS = [...COMMAND_WORDS, ...SHAPES, 'create', 'note', 'ref', 'title', 'skinparam'];

function badMessage(head: string): Fault {
  const invalid = (message: string, remedy: string): Fault => fault('invalid', message, remedy);
  if (/-\)|>>>|<<</.test(head))
    return invalid('PlantUML has no such arrow.', 'write `->`, `-->`, or `->>` for an asynchronous message.');
  if (/>[+-]\s*\w/.test(head))
    return invalid('An activation cannot stand inside an arrow.', 'put `++` or `--` after the receiver.');
  const name = /[\w.]+(?:-[\w.]+)+/.exec(head)?.[0] ?? /^\w+(?: \w\w+)+(?=\s*[<-])/.exec(head)?.[0];
  if (name !== undefined) {
    return invalid(
      `${asCode(name)} is not a name that PlantUML takes without quotes.`,
      `write ${asCode(`"${name}"`)}.`,
    );
  }
  if (/[->\\/]\s*[\w"]+\s+[\w"]/.test(head)) {
    return invalid(
      'Text follows the participant without a colon.',
      'put `:` before the label, or quotes round a name with spaces.',
    );
  }
  return fault('unknown', 'This message is not understood.', 'write it like `A -> B : label`.');
}

function unknownStatement(head: string): Fault {
  const word = /^\w*/.exec(head)?.[0].toLowerCase() ?? '';
  if (SHAPES.some((shape) => shape === word)) {
    const cause = /^\w+\s+(?:[\w.]+(?:-|\s+(?!as\b|order\b)\w)|""\s+as\s+"")/i.test(head) ? 'invalid' : 'unknown';
    return fault(cause, 'This participant cannot be read.', `write it like ${asCode(`${word} "Any name" as Short`)}.`);
  }
  if (word === 'note') return fault('unknown', 'This note is not understood.', 'write it like `note over A : text`.');
  if (word === 'and')
    return fault('invalid', 'PlantUML has no `and`.', 'start each further branch of a `par` with `else`.');
  const meant = /^end(?:alt|opt|loop|par|group)$/.test(word) ? 'end' : likelyMeant(word, KEYWORDS);
  const remedy =
    meant === undefined || meant === word
      ? "correct it, or make it a comment with `'`."
      : `write ${asCode(meant)}, if that is what you mean.`;
  return fault('unknown', 'This line is not understood, and could change the messages.', remedy);
}

/** Says what is the matter with a line that is no statement of a sequence diagram. */
export function unreadableLine(text: string): Fault {
  const head = headOf(text);
  const spaced = withSpaceAfterKeyword(text.slice(0, LOOKED_AT));
  if (spaced !== undefined)
    return fault('invalid', 'PlantUML needs a space after this keyword.', `write ${asCode(spaced)}.`);
  const macro = /^[$%]?\w+(?=\()/.exec(head)?.[0];
  if (macro !== undefined && !FOREIGN_WORDS.includes(macro) && !KEYWORDS.includes(macro)) {
    return fault(
      'macro',
      `${asCode(macro)} is not expanded, and could add messages.`,
      'write out the lines that it stands for.',
    );
  }
  if (otherKindOf(text)) {
    const remedy = 'write a message like `A -> B : label` or a participant like `participant A`, or remove the line.';
    return fault('foreign', 'This line cannot stand in a sequence diagram.', remedy);
  }
  return ARROW.test(head) ? badMessage(head) : unknownStatement(head);
}
