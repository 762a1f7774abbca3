import type { SourceText } from '../../source-text.ts';
import type { SequenceNode } from '../ast.ts';

/** A label as its author sees it: up to the end of its line, or to the `;` before another statement. */
export interface TypedLabel {
  readonly node: SequenceNode;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Where in `text` Mermaid stops reading, at a `#` or a `;`. */
  readonly cut: number | undefined;
  /** The statement that follows on the same line. */
  readonly follower: SequenceNode | undefined;
}

export function typedLabels(nodes: readonly SequenceNode[], source: SourceText): TypedLabel[] {
  const labels: TypedLabel[] = [];
  let next = 0;
  for (const node of nodes) {
    const start = labelStart(node, source.text);
    if (start === undefined) continue;
    while ((nodes[next]?.range.start ?? Infinity) < start) next++;
    const lineEnd = source.lineEnd(start);
    const follower = (nodes[next]?.range.start ?? Infinity) < lineEnd ? nodes[next] : undefined;
    const end = follower ? Math.max(start, source.text.lastIndexOf(';', follower.range.start)) : lineEnd;
    const text = source.text.slice(start, end);
    const cut = /[#;]/.test(text) ? text.replace(/#\w+;/g, (entity) => ' '.repeat(entity.length)).search(/[#;]/) : -1;
    labels.push({ node, start, end, text, cut: cut < 0 ? undefined : cut, follower });
  }
  return labels;
}

const KEYWORD = /\w+:?/y;

function labelStart(node: SequenceNode, text: string): number | undefined {
  const past = (pattern: RegExp, offset: number): number => {
    pattern.lastIndex = offset;
    return pattern.test(text) ? pattern.lastIndex : offset;
  };
  if (node.type === 'Message' || node.type === 'Note')
    return past(/[^:\n]*:/y, node.children.at(-1)?.range.end ?? node.range.start);
  if (node.type === 'Participant') return node.alias && past(/\s*as\b/iy, (node.dataRange ?? node.nameRange).end);
  const followsKeyword = ['Fragment', 'Section', 'Rect', 'Box', 'Title'].includes(node.type);
  return followsKeyword ? past(KEYWORD, node.range.start) : undefined;
}

const ARROW = /^[^:]*(?:->|--?[x)]|-[|\\/]|[|\\/]-)/i;
const OPENING =
  /^\s*(?:%%|note\s+(?:over|left|right)\b|(?:participant|actor|activate|deactivate|destroy)(?:\s|$)|end\s*$)/i;

/** Whether text that Mermaid rejects was perhaps meant as a statement, and not as prose. */
export function resemblesStatement(text: string): boolean {
  return OPENING.test(text) || (ARROW.test(text) && (text.includes(':') || /^\s*\S+\s*-+>>|^\s*\S+$/.test(text)));
}
