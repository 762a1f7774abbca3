import type { Chart, Reading } from '@msclint/core';
import type { Block } from '../block.ts';
import { SourceText } from '../source-text.ts';
import { kindOf } from './diagram-kind.ts';
import { splitDiagrams } from './lines.ts';
import { parseStatements } from './parse.ts';
import { type Diagram, readDiagram, type Surroundings } from './read.ts';
import { withoutPar2 } from './same-height.ts';

function sequenceDiagrams(text: string): Diagram[] {
  return splitDiagrams(text).flatMap((diagram) => {
    const statements = withoutPar2(parseStatements(diagram.lines));
    const kind = kindOf(diagram, statements);
    return kind === 'other' ? [] : { ...diagram, statements, mayBeOtherKind: kind === 'likely' };
  });
}

export function isPlantUmlSequence(text: string): boolean {
  return sequenceDiagrams(text).length > 0;
}

/** Reads each sequence diagram in a block. What is wrong with one is in its chart's `problems`. */
export function readPlantUml(block: Block, defaultReading: Reading): Chart[] {
  const source = new SourceText(block);
  const diagrams = sequenceDiagrams(block.text);
  const { id: _, title: __, ...sharedSettings } = block.settings;
  return diagrams.map((diagram, index) => {
    const range = source.range(diagram.start, diagram.end);
    // The first stands for the block: it has the block's name, and its findings about the block.
    const surroundings: Surroundings =
      index > 0
        ? { range, opening: source.restOfLine(diagram.start), settings: sharedSettings, problems: [] }
        : diagrams.length === 1
          ? block
          : { ...block, range: { ...block.range, endLine: range.endLine, endColumn: range.endColumn } };
    return readDiagram(diagram, source, surroundings, defaultReading);
  });
}
