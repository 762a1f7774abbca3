import {
  type Arrow,
  type ChartEvent,
  ENVIRONMENT,
  foldSpace,
  type Message,
  type OrderGate,
  type Ordering,
  type Range,
  remembered,
  type Segment,
  type SegmentItem,
} from '@msclint/core';
import type { Context } from '../context.ts';
import type { MessageContent } from '../statements.ts';
import { doubtCrossing } from './pairing.ts';
import { type DecorationStep, type EventStep, isSend } from './steps.ts';

const SOLID: Arrow = { line: 'solid', head: 'filled' };
const DOTTED: Arrow = { line: 'dotted', head: 'filled' };

function farEnd({ address }: MessageContent): { peer: string; gate?: string } {
  switch (address.kind) {
    case 'name':
      return { peer: address.name.text };
    case 'loose':
      return { peer: address.peer?.text ?? ENVIRONMENT };
    case 'env':
      return { peer: ENVIRONMENT, gate: address.gate };
    case 'inner':
      return { peer: address.gate === '' ? address.name.text : `${address.name.text} via ${address.gate}` };
  }
}

/** `end` is the send, or the only end that there is. */
function messageOf(end: EventStep, isComplete: boolean, range: Range): Message {
  const { statement, instance, partner } = end;
  const written = 'verb' in statement ? statement : undefined;
  const label = written ? written.id.name + (written.id.parameters ?? '') : 'label' in statement ? statement.label : '';
  const { peer, gate } = written ? farEnd(written) : { peer: partner?.instance ?? ENVIRONMENT, gate: undefined };
  const sends = isSend(end);
  return {
    from: sends ? instance : peer,
    to: sends ? peer : instance,
    label,
    type: foldSpace(label),
    delivery: isComplete ? 'complete' : sends ? 'lost' : 'found',
    asynchronous: written?.verb === 'out' || written?.verb === 'in',
    arrow: !written || written.verb.startsWith('reply') ? DOTTED : SOLID,
    range,
    ...(gate !== undefined && { gate }),
  };
}

/** The segment of the steps between two barriers. A message whose other end is not among them is cut in two. */
export function buildSegment(steps: readonly (EventStep | DecorationStep)[], context: Context): Segment {
  const ranges = new Map(steps.map((step) => [step, context.range(step.statement)]));
  const messages = new Map<EventStep, Message>();
  const events = new Map<EventStep, ChartEvent>();
  const eventOf = (step: EventStep, range: Range): ChartEvent => {
    const { statement, instance: participant, partner } = step;
    if (statement.kind === 'action') return { kind: 'action', participant, label: statement.label, range };
    if (statement.kind === 'timer')
      return { kind: 'timer', participant, operation: statement.operation, timer: statement.timer, range };
    const kind = isSend(step) ? 'send' : 'receive';
    const partnersRange = partner && ranges.get(partner);
    if (!partner || !partnersRange) {
      if (partner && kind === 'send') doubtCrossing(statement, 'message', context);
      return { kind, participant, message: messageOf(step, false, range), range };
    }
    // A message stands at its receive, since most findings are about the order of arrivals.
    const [send, arrival] = kind === 'send' ? [step, partnersRange] : [partner, range];
    return { kind, participant, message: remembered(messages, send, () => messageOf(send, true, arrival)), range };
  };

  const items: SegmentItem[] = [];
  let comments: SegmentItem[] = [];
  for (const [index, [step, range]] of [...ranges].entries()) {
    if (step.kind === 'decoration') {
      items.push(step.decoration);
      continue;
    }
    const { statement, coregion, instance, isBirth } = step;
    if (statement.kind === 'create' && !isBirth)
      items.push({ kind: 'create', participant: statement.created.text, range });
    const event = coregion ? { ...eventOf(step, range), coregion } : eventOf(step, range);
    events.set(step, event);
    items.push(event);
    if (statement.comment?.trim() && !isBirth)
      comments.push({
        kind: 'note',
        placement: 'right',
        participants: [instance],
        text: statement.comment.trim(),
        range,
      });
    // A note between the ends of a level message would slant it.
    if (comments.length > 0 && !(step.partner && steps[index + 1] === step.partner)) {
      for (const comment of comments) items.push(comment);
      comments = [];
    }
  }
  return { kind: 'segment', items, ...ordersAmong(events, context) };
}

function ordersAmong(
  events: ReadonlyMap<EventStep, ChartEvent>,
  context: Context,
): Pick<Segment, 'orderings' | 'orderGates'> {
  const orderings: Ordering[] = [];
  const orderGates: OrderGate[] = [];
  for (const [{ causes = [], gates = [] }, event] of events) {
    // Both events may state the same ordering.
    for (const [step, place] of causes.length > 0 ? new Map(causes.map((cause) => [cause.step, cause.place])) : []) {
      const before = events.get(step);
      if (before) orderings.push({ before, after: event, range: context.range(place) });
      else doubtCrossing(place, 'ordering', context);
    }
    for (const { side, name, place } of gates) orderGates.push({ event, side, name, range: context.range(place) });
  }
  return { orderings, ...(orderGates.length > 0 && { orderGates }) };
}
