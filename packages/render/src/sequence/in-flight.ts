import type { Arrow, MessageEnd } from '@msclint/core';
import type { Element } from 'hast';
import { markedGroup } from '../findings/marks.ts';
import type { Point } from '../svg/geometry.ts';
import { at, path } from '../svg/shapes.ts';
import { measureLabel } from '../text/label.ts';
import { straightArrow } from './arrows.ts';
import { elasticLabel } from './elastic-label.ts';
import { portX, type Side } from './lanes.ts';
import { labelLeft } from './messages.ts';
import type { Plan } from './plan.ts';
import { advanceForArrow, LABEL_LIFT } from './sheet.ts';

/** How far short of the receiver's lifeline the arrow ends. The envelope lies in between. */
const SHORTFALL = 28;
const ENVELOPE = { width: 18, height: 12 };

function envelope({ x, y }: Point): Element {
  const { width, height } = ENVELOPE;
  const corner = at({ x: x - width / 2, y: y - height / 2 });
  return path(`M${corner}h${width}v${height}h${-width}zl${width / 2} 7 ${width / 2} -7`, 'plain');
}

/** A message that is still in its channel when a run ends: an envelope at its receiver's door. */
export function planInFlight(plan: Plan, send: MessageEnd, arrow: Arrow): void {
  const { message } = send;
  const port = plan.port(message.from);
  const peer = message.to === message.from ? undefined : plan.use(message.to);
  const span = peer ? peer.index - port.lane.index : 1;
  const side: Side = span < 0 ? -1 : 1;
  const text = elasticLabel(plan, message.label, message.range, plan.wrapWidth(Math.abs(span)), arrow);
  const fate = measureLabel('still in the channel', Infinity, { quiet: true });
  const length = Math.max(text.width, fate.width) + plan.labelMargin + SHORTFALL;
  plan.spacing.need(port.lane.index, port.lane.index + span, length, text.extra);
  plan.lastPorts = [port];

  plan.rows.push((sheet) => {
    const fromX = portX(port, side);
    const toX = (peer?.x ?? fromX + length) - side * SHORTFALL;
    const label = text.within(Math.abs(toX - fromX) - plan.labelMargin);
    const y = advanceForArrow(sheet, label);
    const [from, to] = [
      { x: fromX, y },
      { x: toX, y },
    ];
    sheet.happen(send, port.lane, y);
    const centre = { x: toX + side * (ENVELOPE.width / 2 + 1), y };
    sheet.occupy({ ...ENVELOPE, x: centre.x - ENVELOPE.width / 2, y: y - ENVELOPE.height / 2 });
    const drawn = [
      ...straightArrow({ ...arrow, head: arrow.head === 'cross' ? 'filled' : arrow.head }, from, to),
      envelope(centre),
      ...sheet.write(label, { x: labelLeft(plan, label, port.lane, from, to), y: y - LABEL_LIFT - label.height }),
      ...sheet.write(fate, { x: side > 0 ? toX - 6 - fate.width : toX + 6, y: y + LABEL_LIFT }),
    ];
    sheet.y = y + LABEL_LIFT + fate.height;
    sheet.content.push(markedGroup(message.range, plan.context.marksAtEnd?.(send) ?? text.marks, drawn));
  });
}
