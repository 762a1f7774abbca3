import { type ChartEvent, isEvent, quoted, remembered, type Segment } from '@msclint/core';
import type { WriteContext } from './context.ts';
import { instruction } from './instructions.ts';
import { attachLifecycle, rowsOf } from './rows.ts';
import { scheduleOf } from './schedule.ts';
import type { StatementWriter } from './statements.ts';

const KEEP_IT = 'or keep this chart in its own notation, which an `msc` fence can hold.';

function nameOf(event: ChartEvent): string {
  return quoted('message' in event ? event.message.type : event.kind === 'timer' ? event.timer : event.label);
}

/** Whether the segment has anything for which Mermaid has no form at all. */
function refuseForeign({ items, orderings }: Segment, { refuse }: WriteContext): boolean {
  const toItself = items.filter(
    (item) => item.kind === 'send' && item.message.delivery === 'complete' && item.message.to === item.participant,
  );
  for (const { range } of orderings)
    refuse(range, 'Mermaid has no general orderings.', `enforce the order with a message, ${KEEP_IT}`);
  for (const { range } of toItself) {
    const message = 'Mermaid has no message that a participant sends to itself and receives later.';
    refuse(range, message, `make it a local action or a timer, ${KEEP_IT}`);
  }
  return orderings.length + toItself.length > 0;
}

export function segmentLines(segment: Segment, statements: StatementWriter, context: WriteContext): string[] {
  if (refuseForeign(segment, context)) return [];
  const schedule = scheduleOf(segment);
  if ('obstacle' in schedule) {
    const { obstacle, event } = schedule;
    if (obstacle === 'cycle') {
      const message = `${nameOf(event)} waits for a causal cycle, and Mermaid cannot draw one.`;
      context.refuse(event.range, message, 'have one participant send before it receives.');
    } else {
      const message = `No \`delay\` and \`any-order\` were found that put ${nameOf(event)} in its place on ${event.participant}.`;
      context.refuse(event.range, message, `let fewer messages cross here, ${KEEP_IT}`);
    }
    return [];
  }

  const { steps, stretches } = schedule;
  const rows = rowsOf(steps, stretches);
  attachLifecycle(segment, rows, context);
  const [ends, openings] = [new Map<number, string[]>(), new Map<number, string[]>()];
  for (const { participant, from, to } of stretches) {
    remembered(openings, from, () => []).push(instruction(`any-order ${context.participantId(participant)}`));
    remembered(ends, to, () => []).push(instruction('end'));
  }

  const { items } = segment;
  const positions = new Map(items.map((item, position) => [item, position]));
  let passed = 0;
  const decorationsAbove = (position: number): string[] => {
    const above = items.slice(passed, position);
    passed = Math.max(passed, position);
    return above.flatMap((item) => (isEvent(item) ? [] : statements.decoration(item)));
  };
  const lines = rows.flatMap((row) => [
    ...(ends.get(row.index) ?? []),
    ...decorationsAbove(positions.get(row.event) ?? 0),
    ...(openings.get(row.index) ?? []),
    ...statements.event(row.event, row),
  ]);
  return lines.concat(ends.get(steps.length) ?? [], decorationsAbove(items.length));
}
