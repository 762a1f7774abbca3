import { decodeEntities } from '@mermaid-js/core/text';

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', l: '\n', r: '\n', t: ' ', '\\': '\\' };
const TAG =
  /<\/?(?:b|i|u|s|w|del|strike|plain|sub|sup|code|color|size|font|back|img|text)(?:[\s:][^<>]*)?>|<(?:#\w+)?[$&][\w/-][^<>]*>/gi;
const LINK = /\[\[([^[\]]+)\]\]/g;
const EMPHASIS = /(\*\*|\/\/|""|--|__|~~)(.+?)\1/g;
const CHARACTER = /<U\+([\da-f]{4,5})>|&#\d+;/gi;
const RULE = /^(?:-{4,}|={4,}|_{4,}|\.{4,})$/;
const ESCAPED_MARK = /~([*/"_<[\]#=.\\-])/g;

/** A link shows its label, or else its address. */
function linkText(_: string, link: string): string {
  const [address = '', ...words] = link
    .replace(/\{[^{}]*\}/, ' ')
    .trim()
    .split(/\s+/);
  return words.length > 0 ? words.join(' ') : address.replaceAll('/', '~/');
}

function withoutEmphasis(text: string): string {
  // One kind can stand inside another, though never inside itself, which bounds the depth.
  return text.replace(EMPHASIS, (_, __, inner: string) => withoutEmphasis(inner));
}

function withoutMarkup(line: string): string {
  const protectedMarks = line
    .replace(LINK, linkText)
    .replace(ESCAPED_MARK, (_, mark: string) => `&#${mark.codePointAt(0)};`);
  return withoutEmphasis(protectedMarks.replace(TAG, ''))
    .replace(CHARACTER, (whole, hex?: string) => decodeEntities(hex === undefined ? whole : `&#x${hex};`))
    .trim();
}

/** Without the marks that make it a heading, a title on a rule, an item of a list or a row of a table. */
function withoutLineMarks(line: string): string {
  if (line.startsWith('|') && line.endsWith('|')) return line.replace(/\|=?(?:<#\w+>)?/g, '|');
  const title = /^(==|\.\.)([^=.]+)\1$/.exec(line)?.[2];
  return (
    title ??
    line
      .replace(/^=+(?=[^=])/, '')
      .replace(/^\*+(?=[^*]+$)|^\* /, '• ')
      .replace(/^•\s+/, '• ')
  );
}

/** Lines with Creole or HTML markup, as plain text. */
export function plainLines(lines: readonly string[]): string {
  let item = 0;
  return lines
    .map((line) => line.trim())
    .filter((line) => !RULE.test(line))
    .map((line) => {
      item = line.startsWith('# ') ? item + 1 : 0;
      return withoutMarkup(item > 0 ? `${item}.${line.slice(1)}` : withoutLineMarks(line));
    })
    .join('\n')
    .trim();
}

/** The same for text that stands on one line, where `\n` breaks it. */
export function plainLabel(label: string): string {
  if (!/[\\<[*/"_~&=#|.-]/.test(label)) return label.trim();
  return plainLines(label.replace(/\\([nlrt\\])/g, (_, letter: string) => ESCAPES[letter] ?? '').split('\n'));
}

export function unquoted(text: string): string {
  return /^"([^"]*)"$/.exec(text)?.[1] ?? text;
}
