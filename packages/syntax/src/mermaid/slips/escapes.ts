import { decodeEntities } from '@mermaid-js/core/text';
import type { Repair, TextEdit } from '@msclint/core';
import type { SourceText } from '../../source-text.ts';

/** On such a line Mermaid expects a colour, and removes the last semicolon before it reads any escape. */
export const STYLE_LINE = /(?:style|classDef).*:\S*#.*;/;

/** Whether the `#123;` at `index` is a number that a semicolon happens to follow, and no character's code. */
export function isAccidentalCode(text: string, index: number): boolean {
  const code = Number(/^#(\d{1,6});(?!\S)/.exec(text.slice(index, index + 9))?.[1] ?? Number.NaN);
  const before = text.slice(Math.max(0, index - 20), index);
  if (Number.isNaN(code) || code === 35 || code === 59 || !/(?:^|[\s(])$/.test(before)) return false;
  const isNeverEscaped = /[^\P{Cc}\t\n]|[a-z\d]/iu.test(String.fromCodePoint(code));
  return isNeverEscaped || /\b(?:issue|ticket|bug|PR|step|block|item|request)s? $/i.test(before);
}

function escaped(found: string, text: string, index: number): string {
  if (found.startsWith('&')) {
    const isReference = decodeEntities(found) !== found;
    return isReference && !found.startsWith('&#x') ? `#${found.replace(/^&#?/, '')}` : found.replace(/[#;]/g, codeOf);
  }
  return found.length > 1 && !isAccidentalCode(text, index) ? found : found.replace(/[#;]/g, codeOf);
}

function codeOf(character: string): string {
  return `#${character.codePointAt(0)};`;
}

/**
 * Makes Mermaid draw each `#` and `;` between two offsets, and each HTML character reference.
 * Undefined where Mermaid would not read the escapes.
 */
export function escapingEdits(start: number, end: number, source: SourceText): TextEdit[] | undefined {
  const text = source.text.slice(start, end);
  const edits: TextEdit[] = [];
  const result = text.replace(/&#?\w+;|#\w+;|[#;]/g, (found: string, index: number) => {
    const written = escaped(found, text, index);
    if (written !== found)
      edits.push({ range: source.range(start + index, start + index + found.length), text: written });
    return written;
  });
  return STYLE_LINE.test(source.text.slice(source.lineStart(start), start) + result) ? undefined : edits;
}

export function escaping(start: number, end: number, source: SourceText): Repair | undefined {
  const edits = escapingEdits(start, end, source);
  return edits && { title: 'Escape the characters that Mermaid would not draw', keepsMeaning: true, edits };
}

/** The HTML character reference, such as `&lt;`, whose `#` or `;` is at `index`. */
export function referenceAt(text: string, index: number): string | undefined {
  const start = text.lastIndexOf('&', index);
  const found = start < 0 ? undefined : /^&#?\w+;/.exec(text.slice(start))?.[0];
  return found && start + found.length > index && decodeEntities(found) !== found ? found : undefined;
}
