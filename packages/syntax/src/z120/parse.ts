import { asCode, type Finding, inputError, likelyMeant, LIMITS, listOf, quoted } from '@msclint/core';
import type { SourceText } from '../source-text.ts';
import { KEYWORDS } from './keywords.ts';
import type { ParsedText, StatementOf } from './statements.ts';
import { type Expectation, parse, SyntaxError as GrammarError } from './z120.peggy.js';

const OPTIONS = { keywords: KEYWORDS, maxDepth: LIMITS.blockDepth };
const MOST_LISTED = 8;
const TOKEN = /^(?:[\p{L}\p{N}_.]+|[^])/u;

export const TOO_DEEP = [
  `Expressions are nested more than ${LIMITS.blockDepth} deep here, which is the limit.`,
  'move the inner part into an msc of its own, and refer to it.',
] as const;

export function parseStatements(text: string): ParsedText {
  return parse(text, { ...OPTIONS, recover: true });
}

function failureIn(text: string): GrammarError | undefined {
  try {
    parse(text, { ...OPTIONS, recover: false });
    return undefined;
  } catch (error) {
    if (error instanceof GrammarError) return error;
    throw error;
  }
}

/** Peggy merges a choice of single characters into a class. */
function literalsOf(expectation: Expectation): string[] {
  if (expectation.type === 'literal') return [expectation.text];
  if (expectation.type !== 'class' || expectation.inverted) return [];
  return expectation.parts.filter((part) => typeof part === 'string');
}

function wordsOf(expected: readonly Expectation[]): { literals: string[]; others: string[] } {
  const literals = expected.flatMap(literalsOf);
  const others = expected.flatMap((each) =>
    each.type === 'other' && each.description !== 'data' ? each.description : [],
  );
  return { literals: [...new Set(literals)], others: [...new Set(others)] };
}

function withoutTrailingBlanks(text: string): string {
  let end = 0;
  for (const { 0: piece, index } of text.matchAll(/\/\*[^]*?\*\/|\/\/.*|'[^']*'|\S/g))
    if (!/^\/[*/]/.test(piece)) end = index + piece.length;
  return text.slice(0, end);
}

/** Why a statement could not be read. It is parsed again on its own, to learn where the grammar gave up. */
export function diagnose({ start, end, tooDeep }: StatementOf<'unreadable'>, source: SourceText): Finding {
  const text = source.text.slice(start, end);
  const fault = (from: number, to: number, message: string, remedy: string): Finding =>
    inputError('syntax', source.range(start + from, start + to), message, remedy);
  if (tooDeep) return fault(0, text.length, ...TOO_DEEP);

  const failure = failureIn(text);
  const at = failure?.location.start.offset ?? 0;
  const { literals, others } = wordsOf(failure?.expected ?? []);
  const rest = text.slice(at);
  const found = TOKEN.exec(rest)?.[0] ?? '';
  if (rest.startsWith('/*')) return fault(at, at + 2, 'This comment is never closed.', 'end it with `*/`.');
  if (found === "'" && !rest.includes("'", 1))
    return fault(at, at + 1, 'This text is never closed.', "end it with `'`. Write a quote inside it as `''`.");

  const before = withoutTrailingBlanks(text.slice(0, at));
  const previous =
    before
      .slice(-100)
      .split(/[^\p{L}\p{N}_.]/u)
      .at(-1) ?? '';
  const previousStart = before.length - Math.max(1, previous.length);
  // Any word can name an event, so the grammar notices an unknown statement only after its first word.
  if (previous !== '' && literals.includes('action') && !KEYWORDS.has(previous.toLowerCase())) {
    const meant = likelyMeant(previous, ['out', 'in', ...KEYWORDS]);
    const remedy =
      previousStart === 0 && KEYWORDS.has(found.toLowerCase()) && !/^(?:to|from)$/i.test(found)
        ? `write ${asCode(`${previous}:`)}, if it names an instance or a node.`
        : meant === undefined
          ? 'start it with a keyword such as `out`, `in`, `action`, `condition` or `reference`.'
          : `write ${asCode(meant)}.`;
    return fault(previousStart, before.length, `No statement starts with ${quoted(previous)}.`, remedy);
  }
  const endsLine = found === '' || text.slice(before.length, at).includes('\n');
  if (literals.includes(';') && before !== '' && (endsLine || !failureIn(rest)))
    return fault(previousStart, before.length, 'This statement does not end in `;`.', 'add `;` after it.');

  const choices = [...others, ...literals.filter((literal) => literal !== 'comment').map(asCode)];
  const isListable = choices.length > 0 && choices.length <= MOST_LISTED;
  const wanted = isListable ? listOf(choices, 'or') : literals.includes('action') ? 'a statement' : '`;`';
  const meant = likelyMeant(
    found,
    literals.filter((literal) => KEYWORDS.has(literal)),
  );
  const isOdd = /^[^\p{L}\p{N};,:()[\]]$/u.test(found) && /[\p{L}\p{N}]$/u.test(text.slice(Math.max(0, at - 1), at));
  const remedy = isOdd
    ? `remove it, or put a name that holds ${asCode(found)} in single quotes.`
    : `write ${found.length > 1 && meant !== undefined ? asCode(meant) : `${wanted} here`}.`;
  return found === ''
    ? fault(previousStart, before.length, `The statement breaks off where ${wanted} should follow.`, remedy)
    : fault(at, at + found.length, `Found ${quoted(found)} where ${wanted} should stand.`, remedy);
}
