import { plainLabel, plainLines, unquoted } from './labels.ts';
import { parseMessage } from './parse-message.ts';
import { type Content, neverClosed, type Opening, textUpTo } from './statements.ts';

const STYLING: Content = { kind: 'styling' };

const ONE_LINE = [
  /^(?:skinparam(?:locked)?|skin|hide|show|scale|mainframe|sprite|minwidth|autonewpage|footbox|url)\s/i,
  /^(?:ignore\s*newpage|rotate|footbox)$/i,
  // Vertical space.
  /^\|\|\d*\|+$/,
  // A duration between two anchors.
  /^\{\w+\}\s*<-+>\s*\{\w+\}/,
];

/** PlantUML looks for these before it looks for a message, so `Header -> B` is a header. */
export function parseCaption(text: string): Content | Opening | undefined {
  const [head, word] =
    /^(?:(?:left|right|center)\s+)?(title|caption|legend|header|footer)(?:\s*:|\s|$)/i.exec(text) ?? [];
  if (head === undefined || word === undefined) return undefined;
  const keyword = word.toLowerCase();
  const rest = text.slice(head.length).trim();
  const made = (title: string): Content => (keyword === 'title' ? { kind: 'title', text: title } : STYLING);
  const isPlacement = keyword === 'legend' && /^(?:(?:top|bottom|left|right|center)\s*){1,2}$/i.test(rest);
  if (head.endsWith(':') || (rest && !isPlacement)) return made(plainLabel(unquoted(rest)));
  return textUpTo(`end ${keyword}`, new RegExp(String.raw`^end\s?${keyword}$`, 'i'), (lines) =>
    made(plainLines(lines)),
  );
}

function braceBalance(text: string): number {
  return text.split('{').length - text.split('}').length;
}

function upToMatchingBrace(first: string): Opening {
  let depth = braceBalance(first);
  let holdsMessage = false;
  const isLast = (text: string): boolean => {
    holdsMessage ||= parseMessage(text) !== undefined;
    return (depth += braceBalance(text)) <= 0;
  };
  // After a message, the brace is that of something else.
  return { kind: 'opening', closer: '}', isLast, complete: () => (holdsMessage ? neverClosed('}') : STYLING) };
}

/** Lines that change only how a diagram looks. */
export function parseStyling(text: string): Content | Opening | undefined {
  if (/^(?:skinparam|sprite)\b/i.test(text) && !text.includes('<svg') && braceBalance(text) > 0)
    return upToMatchingBrace(text);
  if (/^<style>/i.test(text))
    return /<\/style>$/i.test(text) ? STYLING : textUpTo('</style>', /<\/style>$/i, () => STYLING);
  if (/^sprite\s/i.test(text) && text.includes('<svg') && !text.endsWith('</svg>'))
    return textUpTo('</svg>', /<\/svg>$/, () => STYLING);
  return ONE_LINE.some((pattern) => pattern.test(text)) ? STYLING : undefined;
}
