import { type ChartEvent, isEvent, type Message, type Segment } from '@msclint/core';
import type { WriteContext } from './context.ts';
import type { Stretch } from './coregions.ts';
import { endsOf, OMITTED_LIFECYCLE, type RowDetails } from './statements.ts';
import type { Step } from './steps.ts';

/** A step that gets a statement of its own. `index` is its place among all steps. */
export interface Row extends RowDetails {
  readonly event: ChartEvent;
  readonly index: number;
}

/** Whether the second step is the reply within the first one's two-way arrow, with nothing between them. */
function isExchange(request: Step | undefined, reply: Step): boolean {
  if (request?.event.kind !== 'send' || reply.event.kind !== 'send') return false;
  const [first, second] = [request.event.message, reply.event.message];
  return (
    first.arrow?.twoWay === true &&
    !second.arrow &&
    first.range === second.range &&
    request.arrivals.length === 1 &&
    request.arrivals[0]?.message === first &&
    reply.arrivals[0]?.message === second
  );
}

/** Joins the halves of two-way arrows, and counts the delays. */
export function rowsOf(steps: readonly Step[], stretches: readonly Stretch[]): Row[] {
  const edges = new Set(stretches.flatMap(({ from, to }) => [from, to]));
  const rows: Row[] = [];
  const sent = new Map<Message, { row: Row; count: number }>();
  let count = 0;
  for (const [index, step] of steps.entries()) {
    const { event, arrivals } = step;
    const latest = rows.at(-1);
    if (latest && !edges.has(index) && isExchange(steps[index - 1], step)) latest.twoWay = true;
    else {
      const row = { event, index };
      rows.push(row);
      if (event.kind !== 'timer') count++;
      if (event.kind === 'send') sent.set(event.message, { row, count });
    }
    for (const { message } of arrivals) {
      const start = sent.get(message);
      if (start) start.row.delay = count - start.count;
    }
  }
  return rows;
}

/** Mermaid creates a participant with the first message to it, and destroys one with its last message. */
export function attachLifecycle({ items }: Segment, rows: readonly Row[], { omit }: WriteContext): void {
  const rowOf = new Map(rows.map((row) => ['message' in row.event ? row.event.message : row.event, row]));
  const latest = new Map<string, Row | undefined>();
  const unborn = new Set<string>();
  for (const item of items) {
    if (item.kind === 'create') unborn.add(item.participant);
    if (item.kind === 'destroy') {
      const row = latest.get(item.participant);
      if (row && row.destroys === undefined) row.destroys = item.participant;
      else omit(OMITTED_LIFECYCLE.destroy);
    }
    if (!isEvent(item)) continue;
    const row = item.kind === 'timer' ? undefined : rowOf.get('message' in item ? item.message : item);
    const [from, to] = 'message' in item ? endsOf(item.message) : [item.participant, item.participant];
    const isReply = 'message' in item && !row;
    if (row && unborn.delete(to)) row.creates = to;
    if (!isReply) latest.set(item.participant, row);
    if ('message' in item && item.message.delivery !== 'complete') latest.set(from, row).set(to, row);
  }
  if (unborn.size > 0) omit(OMITTED_LIFECYCLE.create);
}
