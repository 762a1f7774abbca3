import { asCode, type Branch, counted, type Fragment, LIMITS, quoted, type Reference } from '@msclint/core';
import type { Context } from './context.ts';
import type { Bounds, Expression, Name, Operator, Span, StatementOf } from './statements.ts';

export interface Operand {
  readonly opening: Span;
  readonly guard: string;
  readonly body: Fragment;
}

export interface Operation {
  readonly operator: Operator;
  readonly bounds?: Bounds | null;
}

/** The instances that a reference stands on. */
export type Cover = Pick<Reference, 'participants' | 'isConfined'>;

export function sequenceOf(parts: readonly Fragment[]): Fragment {
  return { kind: 'sequence', parts };
}

function takesOneOperand(operator: Operator): boolean {
  return operator === 'opt' || operator === 'loop' || operator === 'exc';
}

/** Reports an `alt;` or an `alt end;` that does not belong to the expression that is open. */
export function fitsOpen(
  statement: StatementOf<'separator' | 'end'>,
  open: Operator | undefined,
  context: Context,
): boolean {
  const { operator, kind } = statement;
  if (operator !== open) {
    const remedy = open
      ? `close the ${asCode(open)} first, with ${asCode(`${open} end;`)}.`
      : `open one with ${asCode(`${operator} begin;`)}.`;
    context.fail(statement, `No ${asCode(operator)} is open here.`, remedy);
    return false;
  }
  if (kind === 'end' || !takesOneOperand(operator)) return true;
  context.fail(
    statement,
    `${asCode(operator)} has only one operand.`,
    `write ${asCode(`${operator} end;`)} to close it.`,
  );
  return false;
}

export function failUnclosed(opening: Span, operator: Operator, context: Context): undefined {
  return context.fail(
    opening,
    `This ${asCode(operator)} is never closed.`,
    `end it with ${asCode(`${operator} end;`)}.`,
  );
}

function loopBounds(bounds: Bounds | null | undefined, context: Context): { min: number; max?: number } {
  if (!bounds) return { min: 1 };
  const numberOf = ({ text }: Name): number =>
    /^\d+$/.test(text) ? Number(text) : /^inf$/i.test(text) ? Infinity : NaN;
  const [min, max] = [numberOf(bounds.min), numberOf(bounds.max)];
  const span = { start: bounds.min.start, end: bounds.max.end };
  if (min > max) {
    context.fail(span, 'The lower bound of this loop is above its upper bound.', 'put the smaller one first.');
  } else if (max === 0) {
    context.fail(span, 'A loop of at most 0 rounds never runs.', 'remove the loop, or raise its upper bound.');
  } else if ([min, max].some((bound) => Number.isFinite(bound) && bound > LIMITS.loopBound)) {
    context.fail(
      span,
      `A loop's bound is at most ${counted(LIMITS.loopBound, 'round')}.`,
      'write `inf` for no upper bound.',
    );
  } else if (min === Infinity) {
    context.doubt(
      span,
      'A loop that never ends is checked as one that may end.',
      'write `<1, inf>`, or a cycle in a high-level msc.',
    );
  } else if (Number.isNaN(min + max)) {
    context.doubt(span, 'The bounds of this loop depend on data, which is not evaluated.', 'write numbers, or `inf`.');
  }
  return {
    min: Number.isFinite(min) ? min : Math.min(1, Number.isFinite(max) ? max : 1),
    ...(Number.isFinite(max) && { max }),
  };
}

/** The fragment for an operator, whether it stands inline, in a reference or in a high-level msc. */
export function combine(
  { operator, bounds }: Operation,
  operands: readonly Operand[],
  context: Context,
  isBreak = false,
): Fragment {
  const [first, ...others] = operands.map(
    ({ opening, guard, body }): Branch => ({ keyword: operator, guard, body, range: context.range(opening) }),
  );
  if (!first) return sequenceOf([]);
  switch (operator) {
    case 'seq':
      return sequenceOf(operands.map(({ body }) => body));
    case 'alt':
    case 'opt':
      return { kind: 'alternative', branches: [first, ...others], optional: others.length === 0 };
    case 'par':
      return { kind: 'parallel', branches: [first, ...others] };
    case 'loop':
      return { kind: 'loop', ...first, ...loopBounds(bounds, context) };
    case 'exc':
      if (!isBreak) context.exceptions.add(first.range);
      return { kind: 'exit', ...first, keyword: isBreak ? 'break' : operator };
  }
}

/** `place` is the statement, at which a plain reference stands. Those within an expression stand at their names. */
export function readExpression(expression: Expression, place: Span, cover: Cover, context: Context): Fragment {
  const read = (part: Expression): Fragment => {
    if (part.kind === 'operation') {
      const operands = part.operands.map((operand) => ({
        opening: firstName(operand) ?? place,
        guard: '',
        body: read(operand),
      }));
      return combine(part, operands, context);
    }
    const { name, renames } = part;
    if (renames)
      context.doubt(
        name,
        `The names that this reference gives to ${quoted(name.text)} are not substituted.`,
        'use the same names in both charts.',
      );
    const range = context.range(part === expression ? place : name);
    return { kind: 'reference', id: context.ids.get(name.text) ?? name.text, ...cover, range };
  };
  return read(expression);
}

/** Whether it names some chart, and takes each as it is. */
export function namesSameCharts(expression: Expression): boolean {
  return expression.kind === 'chart' ? !expression.renames : expression.operands.some(namesSameCharts);
}

function firstName(expression: Expression | undefined): Name | undefined {
  return expression?.kind === 'operation' ? firstName(expression.operands[0]) : expression?.name;
}

/** As it is drawn, and the same however it was spaced. */
export function expressionText(expression: Expression, isInner = false): string {
  if (expression.kind === 'chart') return expression.name.text;
  const { operator, bounds } = expression;
  const operands = expression.operands.map((operand) => expressionText(operand, true));
  if (operands.length === 0) return 'empty';
  if (takesOneOperand(operator))
    return `${operator}${bounds ? ` <${bounds.min.text}, ${bounds.max.text}>` : ''} ${operands.join('')}`;
  return isInner ? `(${operands.join(` ${operator} `)})` : operands.join(` ${operator} `);
}
