import type { parseSequence } from '@mermaid-js/diagram-sequence/language';
import type { Arrow, ArrowHead } from '@msclint/core';

export type SequenceModel = ReturnType<typeof parseSequence>['model'];
export type Statement = SequenceModel['statements'][number];
export type MessageStatement = Extract<Statement, { kind: 'message' }>;

// Mermaid names its arrows by their parts: `solid_point`, `stick_arrow_top_reverse_dotted`.
const HEADS: readonly (readonly [RegExp, ArrowHead])[] = [
  [/cross/, 'cross'],
  [/point/, 'open'],
  [/open/, 'none'],
  [/stick.*top/, 'stick-top'],
  [/stick.*bottom/, 'stick-bottom'],
  [/top/, 'half-top'],
  [/bottom/, 'half-bottom'],
];

export interface DirectedArrow {
  readonly from: string;
  readonly to: string;
  readonly arrow: Arrow;
}

/** A message goes where its arrowhead points, which for `A/|-B` is from B to A. */
export function directedArrow(statement: MessageStatement, number: number | undefined): DirectedArrow {
  const { arrow: name, central } = statement;
  const reversed = name.includes('reverse');
  return {
    from: reversed ? statement.to : statement.from,
    to: reversed ? statement.from : statement.to,
    arrow: {
      line: name.includes('dotted') ? 'dotted' : 'solid',
      head: HEADS.find(([pattern]) => pattern.test(name))?.[1] ?? 'filled',
      twoWay: name.startsWith('bidirectional'),
      circles: central && (central === 'both' ? 'both' : (central === 'from') === reversed ? 'receiver' : 'sender'),
      number,
    },
  };
}
