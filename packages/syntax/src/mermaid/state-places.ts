import type { parseState } from '@mermaid-js/diagram-state/language';
import { asCode, inputError, type Range } from '@msclint/core';
import { misplaced } from '../rows/instructions.ts';
import { type ReadContext, takeWaivers } from '../rows/context.ts';
import { astNodes } from './ast.ts';

type StateAst = ReturnType<typeof parseState>['ast'];

interface Declaration {
  readonly range: Range;
  readonly chartId?: string;
  /** Mermaid's model misses a `<<choice>>` that is declared after its first use. */
  readonly kind?: 'choice' | 'fork' | 'join';
}

export interface StatePlaces {
  /** By the id of a syntax node. */
  readonly ranges: ReadonlyMap<string, Range>;
  /** By state: its `state …` line, if it has one. */
  readonly declarations: ReadonlyMap<string, Declaration>;
}

/** Where the parts of a state diagram are written. Also gives each statement the waivers above it. */
export function findStatePlaces(ast: StateAst, context: ReadContext): StatePlaces {
  const { source, problems } = context;
  const ranges = new Map<string, Range>();
  const declarations = new Map<string, Declaration>();
  for (const node of astNodes(ast.children)) {
    const { start, end } = node.range;
    const range = node.type === 'Composite' ? source.restOfLine(start) : source.range(start, end);
    ranges.set(node.id, range);
    if (node.type === 'Composite') declarations.set(node.name, { range });
    if (node.type === 'State' && /^state\s/i.test(source.text.slice(start, start + 6))) {
      declarations.set(node.name, {
        range,
        kind: node.pseudo,
        chartId: node.description ?? declarations.get(node.name)?.chartId,
      });
    }
    for (const { word, range: place } of takeWaivers(context.instructions.takeBefore(start), range, context)) {
      problems.push(
        inputError('syntax', place, `${asCode(word)} has no meaning in a graph.`, 'move it into a sequence chart.'),
      );
    }
  }
  for (const instruction of context.instructions.takeBefore(Infinity))
    problems.push(misplaced(instruction, 'a statement'));
  return { ranges, declarations };
}
