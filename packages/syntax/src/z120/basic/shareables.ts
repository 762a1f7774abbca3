import type { Decoration } from '@msclint/core';
import type { Context } from '../context.ts';
import { expressionText, readExpression } from '../expressions.ts';
import type { StatementOf } from '../statements.ts';
import type { Scope, Step } from './steps.ts';

/** A statement that can cover several instances. */
export type Shareable = StatementOf<'condition' | 'reference' | 'begin'>;

export function stepOf(statement: Shareable, scope: Scope, participants: readonly string[], context: Context): Step {
  if (statement.kind === 'reference')
    return {
      kind: 'reference',
      statement,
      fragment: readExpression(statement.expression, statement, participants, context),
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
  return [statement.operator, statement.bounds?.min.text, statement.bounds?.max.text].join().toLowerCase();
}
