import { layoutLiteralLine, type Measurer, Style, tableMeasurer } from '@mermaid-js/core/text';
import { foldSpace } from '@msclint/core';
import { writable } from '../elements.ts';

/** These share their metrics, so one table measures them all. */
export const FONT = { family: 'Arial,Helvetica,Liberation Sans,Arimo,sans-serif', size: 13, weight: 400 } as const;
export const LINE_HEIGHT = 16;

/** A word up to this wide widens its label, and is not split. */
const WIDEST_WORD = 300;
/** Words do not divide evenly, so even lines need this much more than their share of the width. */
const SLACK = 1.15;

/** The table gives all that is beyond Latin-1 and CJK the width of an average small letter. These are wider, in ems. */
const WIDE_GLYPHS: readonly (readonly [RegExp, number])[] = [
  [/[\u2190-\u2BFF\uFFFD\u{1F000}-\u{1FAFF}]/u, 1.25],
  [/[—…‰№ŒœЖШЩЮЫФМЉЊ]/u, 1.05],
  [/[\p{Lu}жшщюыфмљњωψφ]/u, 0.82],
  [/\p{L}/u, 0.62],
];
const BEYOND_LATIN = /[\u0100-\u{10FFFF}]/gu;

const measurer: Measurer = {
  id: 'msclint',
  metrics: (font) => tableMeasurer.metrics(font),
  width(text, font, style) {
    let width = tableMeasurer.width(text, font, style);
    for (const glyph of text.match(BEYOND_LATIN) ?? []) {
      const ems = WIDE_GLYPHS.find(([pattern]) => pattern.test(glyph))?.[1] ?? 0;
      width += Math.max(0, ems * font.size - tableMeasurer.width(glyph, font, style));
    }
    return width;
  },
};

function textWidth(text: string, bold: boolean): number {
  return Math.ceil(measurer.width(text, FONT, bold ? Style.Bold : 0));
}

function breakLine(text: string, limit: number, bold: boolean): string[] {
  const { lines } = layoutLiteralLine(text, FONT, limit, measurer, bold ? Style.Bold : 0);
  return lines.map((runs) => foldSpace(runs.map((run) => run.text).join('')));
}

/** The pieces of an address or a call that is too wide for a line: it breaks after punctuation, not within a name. */
const JOINT = /(?<=[(/,=&?._[])(?=\w)/;

function wrapLine(text: string, limit: number, bold: boolean): string[] {
  if (textWidth(text, bold) <= limit) return [text];
  const room = Math.max(limit, WIDEST_WORD);
  const parts = [''];
  for (const word of text.split(/(?<= )/)) {
    let start = '';
    for (const piece of textWidth(word, bold) > room ? word.split(JOINT) : [word]) {
      const isFull = start !== '' && textWidth(start + piece, bold) >= room;
      start = isFull ? piece : start + piece;
      parts.push(isFull ? piece : `${parts.pop()}${piece}`);
    }
  }
  return parts.flatMap((part) => wrapAtSpaces(part, limit, bold));
}

function wrapAtSpaces(text: string, limit: number, bold: boolean): string[] {
  const width = textWidth(text, bold);
  if (width <= limit) return [text];
  const words = text.match(/[!-~]+/g) ?? [];
  const widestWord = words.reduce((most, word) => Math.max(most, textWidth(word, bold)), 0);
  const least = Math.min(widestWord + 1, WIDEST_WORD);
  const lines = breakLine(text, Math.max(limit, least), bold);
  // Lines of even length read better, and take less room.
  const even = Math.max((width / lines.length) * SLACK, least);
  const evenLines = even < limit ? breakLine(text, even, bold) : lines;
  return evenLines.length === lines.length ? evenLines : lines;
}

export interface Wrapped {
  readonly lines: readonly string[];
  readonly width: number;
}

/** Nearly every label is one line of ASCII with single spaces, which needs no cleaning. This finds the others. */
const UNTIDY = /[^ -~]|^ | $| {2}|^$/;

/** The lines of plain text, no wider than `limit` unless a single word is. */
export function wrap(text: string, limit: number, bold = false): Wrapped {
  if (!UNTIDY.test(text)) {
    const width = Math.ceil(tableMeasurer.width(text, FONT, bold ? Style.Bold : 0));
    if (width <= limit) return { lines: [text], width };
  }
  const trimmed = writable(text).trim();
  const lines = trimmed === '' ? [] : trimmed.split('\n').flatMap((line) => wrapLine(foldSpace(line), limit, bold));
  return { lines, width: lines.reduce((most, line) => Math.max(most, textWidth(line, bold)), 0) };
}
