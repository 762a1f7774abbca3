import { decodeEntities } from '@mermaid-js/core/text';
import type { Anchor, Excerpt } from '../source-text.ts';
import type { PageCursor } from './page-cursor.ts';

const CONTROLS: Readonly<Record<string, string>> = { n: '\n', r: '', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0' };

/**
 * Passes the string at the cursor: a JavaScript literal, or the value of a JSX attribute.
 * Undefined if there is none, if it is never closed, or if it is a template that has a `${…}`.
 */
export function readString(cursor: PageCursor, syntax: 'script' | 'attribute'): Excerpt | undefined {
  const quote = cursor.take(syntax === 'script' ? /["'`]/y : /["']/y);
  if (quote === undefined) return undefined;
  const { file, line: firstLine } = cursor.place;
  const anchors: Anchor[] = [];
  let [text, isConstant] = ['', true];
  while (!cursor.isAtEnd) {
    const { line, column } = cursor.place;
    anchors.push({ offset: text.length, line, column });
    text += cursor.take(/[^"'`\\&$]*/y) ?? '';
    const reference = syntax === 'attribute' ? cursor.take(/&#?\w+;/y) : undefined;
    if (quote === '`' && cursor.take(/\$\{/y)) isConstant = false;
    const character = reference ?? cursor.next();
    if (character === quote) return isConstant ? { file, text, firstLine, anchors } : undefined;
    if (reference) text += decodeEntities(reference);
    else text += character === '\\' && syntax === 'script' ? escapedAt(cursor) : character;
  }
  return undefined;
}

function escapedAt(cursor: PageCursor): string {
  const code = cursor.take(/x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{(?:10|[\da-fA-F])?[\da-fA-F]{1,4}\}/y);
  if (code) return String.fromCodePoint(Number.parseInt(code.replace(/[xu{}]/g, ''), 16));
  const character = cursor.next();
  return character === '\n' ? '' : (CONTROLS[character] ?? character);
}
