import { decodeEntities } from '@mermaid-js/core/text';

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', l: '\n', r: '\n', t: ' ', '\\': '\\' };
const TAG =
  /<\/?(?:b|i|u|s|w|del|strike|plain|sub|sup|code|color|size|font|back|img|text)(?:[\s:][^<>]*)?>|<(?:#\w+)?[$&][\w/-][^<>]*>/gi;
const LINK = /\[\[([^[\]]+)\]\]/g;
const EMPHASIS = /(\*\*|\/\/|""|--|__|~~)(.+?)\1/g;
const CHARACTER = /<U\+([\da-f]{4,5})>|&#\d+;/gi;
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

function plainLine(line: string): string {
  const protectedMarks = line
    .replace(LINK, linkText)
    .replace(ESCAPED_MARK, (_, mark: string) => `&#${mark.codePointAt(0)};`);
  return withoutEmphasis(
    protectedMarks
      .replace(TAG, '')
      .trim()
      .replace(/^=+(?=[^=])(?!.*=$)/, ''),
  )
    .replace(CHARACTER, (whole, hex?: string) => decodeEntities(hex === undefined ? whole : `&#x${hex};`))
    .trim();
}

/** Lines with Creole or HTML markup, as plain text. */
export function plainLines(lines: readonly string[]): string {
  return lines.map(plainLine).join('\n').trim();
}

/** The same for text that stands on one line, where `\n` breaks it. */
export function plainLabel(label: string): string {
  if (!/[\\<[*/"_~&=-]/.test(label)) return label.trim();
  return plainLines(label.replace(/\\([nlrt\\])/g, (_, letter: string) => ESCAPES[letter] ?? '').split('\n'));
}

export function unquoted(text: string): string {
  return /^"([^"]*)"$/.exec(text)?.[1] ?? text;
}
