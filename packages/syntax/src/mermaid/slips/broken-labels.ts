import { inputError, likelyMeant, type Repair } from '@msclint/core';
import type { SourceText, TrimmedLine } from '../../source-text.ts';
import { escapingEdits } from './escapes.ts';
import type { Explanation } from './explanation.ts';
import { resemblesStatement, type TypedLabel } from './typed-labels.ts';

const KEYWORDS = ['participant', 'activate', 'deactivate', 'autonumber', 'destroy', 'critical', 'actor', 'note', 'end'];
const BRANCH_KEYWORD = /^(?:else|and|option)\b/i;
const LINE_BREAK_TAG = /<\/?br *\/?>$/i;

/** Labels that go on in the lines below them, which Mermaid rejects one by one. */
export function brokenLabels(
  labels: readonly TypedLabel[],
  errorOffsets: readonly number[],
  source: SourceText,
): Explanation[] {
  const faultyLines = new Set(errorOffsets.map((offset) => source.lineStart(offset)));
  return labels.flatMap((label): Explanation | [] => {
    const { node, start, end, text, cut, follower } = label;
    if (follower || node.type === 'Rect' || faultyLines.has(source.lineStart(start))) return [];
    const isBlock = node.type === 'Fragment' || node.type === 'Section' || node.type === 'Box';
    const { indent } = source.lineAt(start);
    const lines: TrimmedLine[] = [];
    let [whole, isCertain] = [text, cut === undefined];
    for (let at = source.lineBreak(end) + 1; faultyLines.has(at); at = source.lineBreak(at) + 1) {
      const line = source.lineAt(at);
      // The body of a block is indented anyway.
      const isAnnounced = isUnfinished(whole) || (!isBlock && (line.indent > indent || whole.trim() === ''));
      if (line.text === '' || resemblesStatement(line.text) || (!isAnnounced && mayBeKeyword(line.text))) break;
      isCertain &&= isAnnounced && (isUnfinished(whole) || !mayBeKeyword(line.text));
      lines.push(line);
      whole += ` ${line.text}`;
    }
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) return [];
    const finding = {
      ...inputError(
        'syntax',
        source.range(first.start, first.end),
        'This line is no statement, and a label cannot go on over several lines.',
        'if it belongs to the label above, join the lines, with `<br/>` for each line break.',
      ),
      related: [{ range: source.restOfLine(node.range.start), label: 'its label ends with this line' }],
      correction: isCertain && openBrackets(whole) <= 0 ? joining(label, lines, source) : undefined,
    };
    return { finding, start: first.start, end: source.lineBreak(last.start) };
  });
}

function mayBeKeyword(line: string): boolean {
  const word = /^[a-z]+/i.exec(line)?.[0] ?? '';
  const isScrambled = (keyword: string): boolean => sorted(keyword) === sorted(word.toLowerCase());
  return (
    BRANCH_KEYWORD.test(line) ||
    /^end/i.test(word) ||
    likelyMeant(word, KEYWORDS) !== undefined ||
    [...KEYWORDS, 'else', 'loop', 'alt'].some(isScrambled)
  );
}

function sorted(word: string): string {
  return word.split('').toSorted().join('');
}

function openBrackets(text: string): number {
  return text.replace(/[^([{]/g, '').length - text.replace(/[^)\]}]/g, '').length;
}

function isUnfinished(text: string): boolean {
  return openBrackets(text) > 0 || text.endsWith(',') || LINE_BREAK_TAG.test(text);
}

function joining(label: TypedLabel, lines: readonly TrimmedLine[], source: SourceText): Repair | undefined {
  // With these, the joined line could hold escapes that Mermaid does not read, or a comment.
  if ([label, ...lines].some(({ text }) => /%%|style|classDef/.test(text))) return undefined;
  const edits = lines.flatMap(({ start, end, text }, index) => {
    const above = lines[index - 1] ?? label;
    const hasBreak = LINE_BREAK_TAG.test(above.text) || /^<br/i.test(text);
    const joint = above.text.trim() === '' ? ' ' : hasBreak ? '' : '<br/>';
    return [{ range: source.range(above.end, start), text: joint }, ...(escapingEdits(start, end, source) ?? [])];
  });
  return { title: 'Join the lines of the label', keepsMeaning: true, edits };
}
