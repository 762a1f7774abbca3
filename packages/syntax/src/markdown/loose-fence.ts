import type { Code } from 'mdast';
import { type PageText, quoteMargin } from './page-text.ts';

export const FENCE = /^(`{3,}(?!.*`)|~{3,})[ \t]*(\S*)[ \t]*(.*)$/;

/** The fence that opens at a column where the parser saw none, as the node that it would be. It must be closed. */
export function looseFenceAt(line: number, start: number, page: PageText): { node: Code; endLine: number } | undefined {
  const opening = page.line(line);
  const [, marker, lang, meta] = FENCE.exec(opening.slice(start)) ?? [];
  if (marker === undefined) return undefined;
  const quotes = quoteMargin(opening);
  const indent = new RegExp(String.raw`^[ \t]{0,${opening.slice(0, start).replace(quotes, '').length}}`);
  const closing = new RegExp(String.raw`^\s*${marker}+\s*$`);
  const content: string[] = [];
  for (let endLine = line + 1; endLine <= page.lines.length; endLine++) {
    const whole = page.line(endLine);
    const text = whole.replace(quotes, '').replace(indent, '');
    if (closing.test(text)) {
      const position = page.positionOf({ line, column: start + 1, endLine, endColumn: whole.length + 1 });
      return { node: { type: 'code', lang, meta, value: content.join('\n'), position }, endLine };
    }
    content.push(text);
  }
  return undefined;
}
