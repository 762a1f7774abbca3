import type { Diagnostic } from '@mermaid-js/core/parser-kit';
import { compareRanges, type Finding } from '@msclint/core';
import type { SourceText } from '../../source-text.ts';
import type { SequenceNode } from '../ast.ts';
import { syntaxErrors } from '../diagnostics.ts';
import { brokenLabels } from './broken-labels.ts';
import { blocksWithoutEnd, missingEnd } from './open-blocks.ts';
import { semicolonErrors } from './semicolons.ts';
import { typedLabels } from './typed-labels.ts';

/** The errors of a sequence diagram: in plain words where their cause is known, and else in Mermaid's. */
export function sequenceErrors(
  diagnostics: readonly Diagnostic[],
  nodes: readonly SequenceNode[],
  source: SourceText,
): Finding[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return [];
  const isUnclosed = ({ code, message }: Diagnostic): boolean =>
    code === 'UNCLOSED_BLOCK' && !message.includes('`box`');
  const isUnexpected = ({ code }: Diagnostic): boolean => code.startsWith('UNEXPECTED');
  const startOf = ({ range }: Diagnostic): number => range.start;
  const isMidLine = (offset: number): boolean => source.lineAt(offset).start < offset;

  const labels = typedLabels(nodes, source);
  // Prose such as `wait; loop until done` opens a block.
  const strayOpeners = errors.filter(isUnclosed).map(startOf).filter(isMidLine);
  const semicolons = semicolonErrors(labels, [...errors.filter(isUnexpected).map(startOf), ...strayOpeners], source);
  const unexplained = (list: readonly Diagnostic[], known: typeof semicolons): Diagnostic[] =>
    list.filter(({ range }) => !known.some(({ start, end }) => range.start >= start && range.start <= end));
  const broken = brokenLabels(labels, errors.filter(isUnexpected).map(startOf), source);
  const explanations = [...broken, ...semicolons];
  const others = unexplained(errors, explanations);

  const blocks = blocksWithoutEnd(others.filter(isUnclosed).map(startOf), source);
  // An `else` is out of place only because the block before it is still open.
  const isConsequence = ({ code, range }: Diagnostic): boolean =>
    code === 'UNEXPECTED_SECTION' && blocks.some(({ outside }) => outside && range.start >= outside.start);
  return [
    ...explanations.map(({ finding }) => finding),
    ...blocks.map((block) => missingEnd(block, source)),
    ...syntaxErrors(
      others.filter((error) => !isUnclosed(error) && !isConsequence(error)),
      source,
    ),
  ].toSorted((a, b) => compareRanges(a.range, b.range));
}
