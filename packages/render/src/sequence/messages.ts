import type { Arrow, MessageEnd } from '@msclint/core';
import { markedGroup } from '../findings/marks.ts';
import type { Point } from '../svg/geometry.ts';
import type { Label } from '../text/label.ts';
import { straightArrow } from './arrows.ts';
import { elasticLabel } from './elastic-label.ts';
import { type Lane, portX, type Side } from './lanes.ts';
import { drawCreatedHead } from './lifecycle.ts';
import type { Plan } from './plan.ts';
import { advanceForArrow, LABEL_LIFT } from './sheet.ts';
import { clearOfSlants, roomAmongSlants, slantsInFlight } from './slants.ts';

/**
 * The left edge of a label. On an arrow that passes other lifelines it keeps to the sender's end, where it crosses as
 * few of them as it can.
 */
export function labelLeft(plan: Plan, label: Label, sender: Lane, from: Point, to: Point): number {
  const side = to.x < from.x ? -1 : 1;
  const room = label.width + 2 * plan.labelMargin;
  const firstGap = Math.abs((plan.lanes[sender.index + side]?.x ?? to.x) - from.x);
  const stretch = Math.min(Math.abs(to.x - from.x), Math.max(firstGap, room));
  return from.x + (side * stretch - label.width) / 2;
}

/** A message that is received at the height at which it is sent. If it `creates` its receiver, it ends at the head. */
export function planLevelMessage(
  plan: Plan,
  send: MessageEnd,
  receive: MessageEnd,
  arrow: Arrow,
  creates: boolean,
): void {
  const { message } = send;
  const [sender, receiver] = [plan.port(message.from), plan.port(message.to)];
  const span = receiver.lane.index - sender.lane.index;
  const side: Side = span < 0 ? -1 : 1;
  const { head } = receiver.lane;
  const text = elasticLabel(plan, message.label, [send.range, receive.range], plan.wrapWidth(Math.abs(span)), arrow);
  const slants = slantsInFlight(plan);
  const room = (slants.length > 0 ? roomAmongSlants(text.width) : text.width) + 2 * plan.labelMargin;
  plan.spacing.need(sender.lane.index, receiver.lane.index, room + (creates ? head.width / 2 : 0), text.extra);
  plan.lastPorts = [sender, receiver];

  plan.rows.push((sheet) => {
    const fromX = portX(sender, side);
    const toX = creates ? receiver.lane.x - (side * head.width) / 2 : portX(receiver, side < 0 ? 1 : -1);
    const label = text.within(Math.abs(toX - fromX) - 2 * plan.labelMargin);
    const y = advanceForArrow(sheet, label, creates ? head.height / 2 : 0);
    const [from, to] = [
      { x: fromX, y },
      { x: toX, y },
    ];
    sheet.happen(send, sender.lane, y);
    sheet.happen(receive, receiver.lane, y);
    if (creates) drawCreatedHead(sheet, receiver.lane, y - head.height / 2);

    const group = markedGroup(message.range, text.marks, straightArrow(arrow, from, to));
    sheet.content.push(group);
    const corner = { x: labelLeft(plan, label, sender.lane, from, to), y: y - LABEL_LIFT - label.height };
    const write = (place: Point): void => {
      for (const drawn of sheet.write(label, place)) group.children.push(drawn);
    };
    const ends = [Math.min(fromX, toX) + plan.labelMargin, Math.max(fromX, toX) - plan.labelMargin - label.width];
    if (slants.length === 0) write(corner);
    else sheet.lateLabels.push(() => write(clearOfSlants(label, corner, ends, slants)));
  });
}
