import { asCode, type Finding, inputError } from '@msclint/core';
import type { SourceText, TrimmedLine } from '../../source-text.ts';

interface OpenBlock {
  readonly keyword: string;
  readonly line: TrimmedLine;
  /** The first line below it that the indentation puts outside it. */
  readonly outside?: TrimmedLine;
}

const OPENER = /^(?:loop|alt|opt|par|par_over|critical|break|rect|box)\b/i;
const EDGE = /^(?:end|else|and|option)\b/i;

/**
 * Mermaid gives each `end` to the innermost block, and so blames the outermost for the one that is missing.
 * The indentation tells better, as long as it leaves as many blocks open as Mermaid does.
 */
export function blocksWithoutEnd(openers: readonly number[], source: SourceText): OpenBlock[] {
  const byIndentation = indentedBlocksWithoutEnd(source);
  if (byIndentation.length === openers.length) return byIndentation;
  return openers.map((start) => {
    const line = { ...source.lineAt(start), start };
    return { keyword: /^\w*/.exec(source.text.slice(start, line.end))?.[0] ?? '', line };
  });
}

function indentedBlocksWithoutEnd(source: SourceText): OpenBlock[] {
  const unclosed: OpenBlock[] = [];
  const stack: (OpenBlock & { isIndented?: boolean })[] = [];
  for (let at = 0; at < source.text.length; at = source.lineBreak(at) + 1) {
    const line = source.lineAt(at);
    if (/^(?:$|[%#])/.test(line.text)) continue;
    const edge = EDGE.exec(line.text)?.[0].toLowerCase();
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      top.isIndented ??= line.indent > top.line.indent;
      const belongsFurtherOut = edge
        ? line.indent < top.line.indent && stack.some((block) => block.line.indent === line.indent)
        : top.isIndented && line.indent <= top.line.indent;
      if (!belongsFurtherOut) break;
      unclosed.push({ ...top, outside: line });
      stack.pop();
    }
    const keyword = OPENER.exec(line.text)?.[0];
    if (edge === 'end') stack.pop();
    else if (keyword) stack.push({ keyword, line });
  }
  // Mermaid knows where a box ends: at its last participant.
  return [...unclosed, ...stack].filter(({ keyword }) => keyword.toLowerCase() !== 'box');
}

const BRANCH_KEYWORDS: Readonly<Record<string, string>> = { alt: 'else', par: 'and', critical: 'option' };

export function missingEnd({ keyword, line, outside }: OpenBlock, source: SourceText): Finding {
  const isRepeated = outside?.indent === line.indent && OPENER.exec(outside.text)?.[0] === keyword;
  const branch = isRepeated ? BRANCH_KEYWORDS[keyword.toLowerCase()] : undefined;
  const remedy = branch
    ? `add \`end\` above the second ${asCode(keyword)}, or write ${asCode(branch)} there if it is another branch of this one.`
    : "add a line `end` after the block's last statement.";
  return {
    ...inputError('syntax', source.range(line.start, line.end), `This ${asCode(keyword)} has no \`end\`.`, remedy),
    label: 'never closed',
    related: outside
      ? [{ range: source.range(outside.start, outside.end), label: 'by its indentation, this is outside it' }]
      : [],
  };
}
