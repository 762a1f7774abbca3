import type { Nodes, Root } from 'mdast';
import type { Block } from '../block.ts';
import { widthOf } from '../source-text.ts';
import { fenceBlock, type Surroundings } from './fence.ts';
import { FENCE, looseFenceAt } from './loose-fence.ts';
import type { PageText } from './page-text.ts';
import { propBlock, propsOnLine } from './props.ts';

/** What may be a chart, and is no node of the tree. */
export interface Embedded {
  readonly line: number;
  readonly read: (around: Surroundings) => Block | undefined;
}

/** Lines whose Markdown the parser did not read. */
interface Verbatim {
  readonly kind: 'fenced' | 'indented' | 'html';
  readonly endLine: number;
}

/** MkDocs' admonitions and tabs, whose content is indented by four columns. */
const MKDOCS_BLOCK = /^(?:!!!|\?\?\?\+?|===[!+]*)[ \t]*["\w]/;

/**
 * Finds the fences that other renderers see and CommonMark does not, and the props of diagram components.
 * It reads the text, because parsers differ in what they keep of a prop's place, and some pages are not plain MDX.
 */
export function findEmbedded(tree: Root, page: PageText): Embedded[] {
  const verbatim = verbatimByLine(tree, page);
  const found: Embedded[] = [];
  /** The indentation of the outermost MkDocs block that is open. */
  let blockIndent = Infinity;
  let htmlEnd = 0;
  for (let line = 1; line <= page.lines.length; line++) {
    const text = page.line(line);
    const start = text.search(/[^\s>]/);
    if (start < 0) continue;
    const indent = widthOf(text.slice(0, start));
    if (indent < blockIndent + 4) blockIndent = Infinity;
    const isInBlock = blockIndent < Infinity;
    const node = verbatim.get(line);
    if (node?.kind === 'fenced' || (node?.kind === 'indented' && !isInBlock && line > htmlEnd)) {
      line = node.endLine;
      continue;
    }
    if (node?.kind === 'html') htmlEnd = node.endLine;
    const fence = isInBlock || line <= htmlEnd ? looseFenceAt(line, start, page) : undefined;
    if (fence) {
      found.push({ line, read: (around) => fenceBlock(fence.node, page, around) });
      line = fence.endLine;
      // After a blank line has ended an HTML block, the parser takes the closing fence for an opening one.
      htmlEnd = Math.max(htmlEnd, verbatim.get(line)?.endLine ?? 0);
    } else if (!isInBlock && MKDOCS_BLOCK.test(text.slice(start))) {
      blockIndent = indent;
    } else if (/[<{]/.test(text)) {
      const { shown, endLine } = withoutQuotations(line, page);
      const props = propsOnLine(line, shown, page);
      for (const prop of props) found.push({ line: prop.range.line, read: (around) => propBlock(prop, around) });
      line = endLine;
    }
  }
  return found;
}

function verbatimByLine(tree: Root, page: PageText): Map<number, Verbatim> {
  const byLine = new Map<number, Verbatim>();
  const visit = (node: Nodes): void => {
    if ((node.type === 'code' || node.type === 'html' || node.type === 'yaml') && page.hasTextOf(node)) {
      const { line, column, endLine } = page.rangeOf(node);
      const isIndented = node.type === 'code' && !node.lang && !FENCE.test(page.line(line).slice(column - 1));
      byLine.set(line, { kind: node.type === 'html' ? 'html' : isIndented ? 'indented' : 'fenced', endLine });
    } else if ('children' in node && node.type !== 'paragraph' && node.type !== 'table') node.children.forEach(visit);
  };
  visit(tree);
  return byLine;
}

const QUOTATION = /(`+)[^`]*\1|<!--.*?-->|\{\/\*.*?\*\/|<(pre|code|script|style|textarea)\b.*?<\/\2>/gi;
const QUOTATION_START = /<!--|\{\/\*|<(pre|code|script|style|textarea)(?=[\s>]|$)/i;

/** A line with its code spans and comments blanked out, and the last line of one that it leaves open. */
function withoutQuotations(line: number, page: PageText): { shown: string; endLine: number } {
  const text = page.line(line).replace(QUOTATION, (quotation) => ' '.repeat(quotation.length));
  const open = QUOTATION_START.exec(text);
  if (!open) return { shown: text, endLine: line };
  const closer = open[1] ? `</${open[1].toLowerCase()}>` : open[0] === '<!--' ? '-->' : '*/';
  const index = page.lines.findIndex((later, at) => at >= line && later.toLowerCase().includes(closer));
  return { shown: text.slice(0, open.index), endLine: Math.max(line, index + 1) };
}
