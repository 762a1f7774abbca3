import { quoted } from '@msclint/core';
import type { Context } from './context.ts';
import { failUnknownLabel } from './labels.ts';
import type { Interval, Statement, TimePoint } from './statements.ts';

/** NaN for an expression, whose value we cannot know. */
function valueOf(point: TimePoint | null, missing: number): number {
  return point ? Number(point.text.replace(/^(-?)inf$/i, '$1Infinity')) : missing;
}

function checkInterval(interval: Interval, context: Context): void {
  const { low, high, closed } = interval;
  const [least, most] = [valueOf(low, -Infinity), valueOf(high, Infinity)];
  const malformed = [low, high].find(
    (point) => point && /^-?[\d.]+(?:e[+-]?\d+)?$/i.test(point.text) && Number.isNaN(Number(point.text)),
  );
  if (malformed) {
    context.fail(interval, `${quoted(malformed.text)} is not a number.`, 'write a time such as `2` or `0.5`.');
  } else if (low && high && low.absolute !== high.absolute && most !== Infinity) {
    context.fail(interval, 'This interval has one absolute and one relative bound.', 'put `@` before both or neither.');
  } else if (least > most || (least === most && !(closed && Number.isFinite(least)))) {
    context.fail(
      interval,
      'No time lies in this interval.',
      'put the lower bound first, or write one finite time as `[5]`.',
    );
  }
}

function labelsOf(statement: Statement, isNode: boolean): string[] {
  const own = 'name' in statement && typeof statement.name === 'object' ? [statement.name.text] : [];
  if ('id' in statement && typeof statement.id === 'string') own.push(statement.id);
  return isNode && typeof statement.subjects === 'object'
    ? own.concat(statement.subjects.map(({ text }) => text))
    : own;
}

function takesTime({ kind }: Statement): boolean {
  return kind === 'reference' || kind === 'begin' || kind === 'expr';
}

/** Validates the time constraints of an msc, and says whether it has any. */
export function checkTiming(statements: readonly Statement[], isGraph: boolean, context: Context): boolean {
  const constraints = statements.flatMap((statement) => ('timing' in statement ? statement.timing : []));
  if (constraints.length === 0) return false;
  const labels = new Set(statements.flatMap((statement) => labelsOf(statement, isGraph)));
  const timeable = new Set(statements.filter(takesTime).flatMap((statement) => labelsOf(statement, isGraph)));
  for (const { target, intervals } of constraints) {
    if (target && !labels.has(target.text)) failUnknownLabel(target, isGraph ? 'node' : 'event', labels, context);
    else if (target && isGraph && !timeable.has(target.text))
      context.fail(
        target,
        `The node ${quoted(target.text)} takes no time, so no time constraint can lead to it.`,
        'name a reference or a frame.',
      );
    for (const interval of intervals) checkInterval(interval, context);
  }
  return true;
}
