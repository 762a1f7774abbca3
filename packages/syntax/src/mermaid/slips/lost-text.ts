import { asCode, type Finding, quoted } from '@msclint/core';
import { writtenColor } from '../../mermaid-writer/escaping.ts';
import type { SourceText } from '../../source-text.ts';
import type { SequenceNode } from '../ast.ts';
import { escaping, isAccidentalCode, STYLE_LINE } from './escapes.ts';
import { type TypedLabel, typedLabels } from './typed-labels.ts';

/** Its offsets are into the label's text. */
interface Loss extends Pick<Finding, 'kind' | 'message' | 'remedy' | 'correction'> {
  readonly from: number;
  readonly to: number;
}

/** The labels of a valid diagram that Mermaid does not draw as they are typed. One finding for each at most. */
export function lostText(nodes: readonly SequenceNode[], source: SourceText): Finding[] {
  return typedLabels(nodes, source).flatMap((label): Finding | [] => {
    if (!label.follower && !/[#;%<]/.test(label.text)) return [];
    const loss =
      hexColor(label, source) ??
      cutOff(label, source) ??
      strayStatement(label, source) ??
      unreadEscape(label, source) ??
      accidentalCode(label, source) ??
      directive(label) ??
      strayTag(label);
    if (!loss) return [];
    const { from, to, ...wording } = loss;
    const range = source.range(label.start + from, label.start + to);
    return { rule: 'lost-text', severity: 'warning', range, label: 'not drawn as written', related: [], ...wording };
  });
}

function hexColor({ node, start, end, text }: TypedLabel, source: SourceText): Loss | undefined {
  const [, gap = '', hex] = /^(\s*)(#(?:[\da-f]{3,4}){1,2})(?!\S)/i.exec(text) ?? [];
  if (hex === undefined || (node.type !== 'Rect' && node.type !== 'Box')) return undefined;
  const [from, to] = [gap.length, gap.length + hex.length];
  const color = /[#;]/.test(text.slice(to)) ? undefined : writtenColor(hex);
  const edits = color && [{ range: source.range(start + from, start + to), text: color }];
  return {
    from,
    to: end - start,
    kind: 'color',
    message: `Mermaid takes \`#\` for the start of a comment, so it drops the colour ${asCode(hex)}${to < text.length ? ' and the title' : ''}.`,
    remedy: `write the colour as ${asCode(color ?? 'rgb(…)')}.`,
    correction: edits ? { title: `Write ${color}`, keepsMeaning: true, edits } : undefined,
  };
}

function cutOff({ node, start, end, text, cut }: TypedLabel, source: SourceText): Loss | undefined {
  if (cut === undefined || node.type === 'Rect') return undefined;
  const lost = text.slice(cut);
  const span = { from: cut, to: text.length };
  if (lost.startsWith(';')) {
    // A semicolon may also close its statement, with nothing after it but a comment or an `end`.
    if (!/^;\s*(?:#\S|%(?!%))/.test(lost)) return undefined;
    return {
      ...span,
      kind: 'semicolon',
      message: `Mermaid ends this label at the semicolon, and drops ${quoted(lost)}.`,
      remedy: 'write `#59;` for a semicolon, and `#35;` for a number sign.',
      correction: escaping(start, end, source),
    };
  }
  // A miswritten code such as `#+A0;` is no prose. Alone, it serves to leave an arrow without a label.
  const isCode = /^#[^\w\s]\w+;/.test(lost);
  if (isCode && /^\s*#\S+;$/.test(text)) return undefined;
  const mayBeComment = /\s$/.test(text.slice(0, cut)) && /^#+\s/.test(lost);
  return {
    ...span,
    kind: 'number-sign',
    message: `Mermaid takes \`#\` for the start of a comment, and drops ${quoted(lost)} from this label.`,
    remedy: `write \`#35;\` for a number sign.${mayBeComment ? ' If it is a comment, give it a line of its own, after `%%`.' : ''}`,
    correction: mayBeComment || isCode ? undefined : escaping(start, end, source),
  };
}

/** Prose such as `retry; else give up` is valid Mermaid, with another meaning. */
function strayStatement({ node, text, follower }: TypedLabel, source: SourceText): Loss | undefined {
  if (follower?.type !== 'Section' && follower?.type !== 'Title') return undefined;
  const before = source.text.slice(source.lineStart(node.range.start), node.range.start);
  const rest = source.text.slice(follower.range.start, source.lineEnd(follower.range.start));
  // A line with more statements than these two is written so on purpose.
  if (before.includes(';') || rest.includes(';')) return undefined;
  return {
    from: text.length,
    to: text.length + 1,
    kind: 'semicolon',
    message: `Mermaid ends this label at the semicolon, and takes ${quoted(rest)} for ${follower.type === 'Title' ? "the chart's title" : 'a new branch'}.`,
    remedy: 'write `#59;` for a semicolon. If it is a statement, give it a line of its own.',
  };
}

function unreadEscape({ start, end, text }: TypedLabel, source: SourceText): Loss | undefined {
  const last = /#\w+;(?=[^;]*$)/.exec(text);
  if (!last || !STYLE_LINE.test(source.text.slice(source.lineStart(start), end))) return undefined;
  return {
    from: last.index,
    to: text.length,
    kind: 'color',
    message: `After \`style\` or \`classDef\` and a colon, Mermaid takes ${asCode(last[0])} for a colour, and drops the rest of this label.`,
    remedy: 'put a space after the colon.',
  };
}

function accidentalCode({ start, end, text }: TypedLabel, source: SourceText): Loss | undefined {
  const found = [...text.matchAll(/&?#\d+;/g)].find(
    ({ 0: code, index }) => code.startsWith('&') || isAccidentalCode(text, index),
  );
  if (!found) return undefined;
  const [code] = found;
  const isHtml = code.startsWith('&');
  return {
    from: found.index,
    to: found.index + code.length,
    kind: 'code',
    message: isHtml
      ? `Mermaid's character codes have no \`&\`, so it draws one before the character of ${asCode(code)}.`
      : `Mermaid takes ${asCode(code)} for the code of a character, and draws that in its place.`,
    remedy: `write ${asCode(isHtml ? code.slice(1) : `#35;${code.slice(1, -1)}#59;`)}.`,
    correction: escaping(start, end, source),
  };
}

function directive({ text }: TypedLabel): Loss | undefined {
  const found = /%%\{.*?(?:\}%%|$)/.exec(text);
  if (!found) return undefined;
  return {
    from: found.index,
    to: found.index + found[0].length,
    kind: 'directive',
    message: `Mermaid takes ${quoted(found[0])} for a directive, and drops it from this label.`,
    remedy: 'write `#37;` for the first percent sign. If it is a directive, give it a line of its own.',
  };
}

// The tags that Mermaid does not draw. One that is right before a word is formatting, even if it is never closed.
const FORMATTING_TAG = /<(a|b|i|u|s|em|strong|sub|sup|del|ins|strike)>(?![\p{L}\p{N}<])(?!.*<\/\1>)/iu;

function strayTag({ text }: TypedLabel): Loss | undefined {
  const found = FORMATTING_TAG.exec(text);
  if (!found || new RegExp(`<${found[1]}[ >]`, 'i').test(text.slice(0, found.index))) return undefined;
  return {
    from: found.index,
    to: found.index + found[0].length,
    kind: 'tag',
    message: `Mermaid takes ${asCode(found[0])} for an HTML tag, and does not draw it.`,
    remedy: `write ${asCode(`#lt;${found[1]}#gt;`)}. If it is a tag, close it.`,
  };
}
