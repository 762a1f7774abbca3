import { asCode, type Decoration } from '@msclint/core';
import type { Context } from '../context.ts';
import { type Cover, expressionText, type Operation, readExpression } from '../expressions.ts';
import type { StatementOf } from '../statements.ts';
import type { BlockStep, Scope, Step } from './steps.ts';

/** A statement that can cover several instances. */
export type Shareable = StatementOf<'condition' | 'reference' | 'begin'>;

export function stepOf(statement: Shareable, scope: Scope, cover: Cover, context: Context): Step {
  const { participants } = cover;
  if (statement.kind === 'reference')
    return {
      kind: 'reference',
      statement,
      fragment: readExpression(statement.expression, statement, cover, context),
    };
  if (statement.kind === 'begin') {
    const { operator, bounds } = statement;
    return {
      kind: 'block',
      statement,
      operator,
      bounds,
      scope,
      members: participants,
      operands: [],
      isComplete: false,
    };
  }
  const { text, guard } = statement;
  const range = context.range(statement);
  const decoration: Decoration = context.markers.has(statement)
    ? { kind: 'note', placement: 'over', participants, text, range }
    : { kind: 'condition', participants, name: guard === 'when' ? `when ${text}` : text, range };
  return { kind: 'decoration', statement, decoration };
}

/** What must be the same on each instance that repeats a statement. */
export function identityOf(statement: Shareable): string {
  if (statement.kind === 'condition') return `condition ${statement.text}`;
  if (statement.kind === 'reference') return `reference ${expressionText(statement.expression)}`;
  return statement.operator;
}

function boundsText({ bounds }: Operation): string {
  return `<${bounds?.min.text ?? 1}, ${bounds?.max.text ?? 'inf'}>`;
}

/** `repetition` is the statement by which a further instance joins the block. */
export function checkSameBounds(block: BlockStep, repetition: StatementOf<'begin'>, context: Context): void {
  const [first, own] = [boundsText(block), boundsText(repetition)];
  if (first.toLowerCase() === own.toLowerCase()) return;
  context.fail(
    repetition,
    `This loop has the bounds ${asCode(own)} here, and ${asCode(first)} on line ${context.range(block.statement).line}.`,
    'give it the same bounds on each instance that shares it.',
  );
}
