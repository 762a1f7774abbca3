import type { Range } from '@msclint/core';
import { eastAsianWidth } from 'get-east-asian-width';

export interface Underline {
  readonly range: Range;
  readonly label: string;
  readonly character: string;
  readonly paint: (text: string) => string;
}

export const WIDEST_LINE = 160;
const LONGEST_GAP = 3;

/** An author's text with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  // oxlint-disable-next-line no-control-regex -- these are what it removes
  return text.replaceAll('\t', '  ').replace(/[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, '\uFFFD');
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of printable(text))
    width += /\p{M}/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

/** Numbered source lines of one file, with their underlines. Short gaps between them are filled in. */
export function excerpt(
  lines: readonly string[],
  underlines: readonly Underline[],
  dim: (text: string) => string,
): string[] {
  const numbers = [...new Set(underlines.map(({ range }) => range.line))].toSorted((a, b) => a - b);
  const digits = String(numbers.at(-1)).length;
  const gutter = (number: number | ''): string => dim(`${String(number).padStart(digits)} |`);

  const show = (number: number): string[] => {
    const line = lines[number - 1] ?? '';
    const marks = underlines.filter(({ range }) => range.line === number);
    const firstColumn = marks[0]?.range.column ?? 1;
    const from = firstColumn > WIDEST_LINE - 20 ? firstColumn - WIDEST_LINE / 2 : 0;
    const to = from + WIDEST_LINE;
    const lead = from > 0 ? '…' : '';
    const text = `${lead}${printable(line.slice(from, to))}${line.length > to ? '…' : ''}`;
    return [
      `${gutter(number)} ${text}`.trimEnd(),
      ...marks.map(({ range, label, character, paint }) => {
        const start = Math.max(from, Math.min(to, range.column - 1));
        const end = Math.min(to, range.endLine === number ? range.endColumn - 1 : line.length);
        const stroke = character.repeat(Math.max(1, widthOf(line.slice(start, end))));
        return `${gutter('')} ${' '.repeat(widthOf(lead + line.slice(from, start)))}${paint(`${stroke} ${printable(label)}`.trimEnd())}`;
      }),
    ];
  };

  return numbers.flatMap((number, index) => {
    const previous = numbers[index - 1] ?? number - 1;
    const gap = number - previous - 1;
    const between =
      gap > LONGEST_GAP
        ? [dim('…'.padStart(digits))]
        : Array.from({ length: gap }, (_, offset) => show(previous + 1 + offset)).flat();
    return [...between, ...show(number)];
  });
}
