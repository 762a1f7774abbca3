import { type Arrow, ENVIRONMENT, type MessageEnd } from '@msclint/core';
import { markedGroup } from '../findings/marks.ts';
import { circle } from '../svg/shapes.ts';
import { measureLabel } from '../text/label.ts';
import { straightArrow } from './arrows.ts';
import { elasticLabel } from './elastic-label.ts';
import { portX, type Side } from './lanes.ts';
import type { Plan } from './plan.ts';
import { advanceForArrow, LABEL_LIFT } from './sheet.ts';

const DOT_RADIUS = 4;
/** How far short of the other lifeline the dot stands. */
const SHORTFALL = 22;

/** A lost message ends at a black dot, or at Mermaid's cross. A found one starts at an open circle. */
export function planLooseEnd(plan: Plan, end: MessageEnd, arrow: Arrow): void {
  const { message } = end;
  const lost = end.kind === 'send';
  const port = plan.port(end.participant);
  const peerName = lost ? message.to : message.from;
  const hasLane = plan.find(peerName) !== undefined;
  const peer = hasLane && peerName !== end.participant ? plan.use(peerName) : undefined;
  const span = peer ? peer.index - port.lane.index : lost ? 1 : -1;
  const side: Side = span < 0 ? -1 : 1;
  const crossed = lost && arrow.head === 'cross';
  const shortfall = crossed && peer ? 0 : SHORTFALL;

  const text = elasticLabel(plan, message.label, message.range, plan.wrapWidth(Math.abs(span)), arrow);
  // One that has no lifeline is named beside the dot.
  const outsider = measureLabel(hasLane || peerName === ENVIRONMENT ? '' : peerName, Infinity, { quiet: true });
  // A run also has messages that are still in their channels, so it says which are lost.
  const fate = measureLabel(lost && plan.context.marksAtEnd ? 'lost' : '', Infinity, { quiet: true });
  const length = Math.max(40, text.width + 2 * plan.labelMargin);
  plan.spacing.need(port.lane.index, port.lane.index + span, length + shortfall + outsider.width, text.extra);
  plan.lastPorts = peer && crossed ? [port, plan.port(peerName)] : [port];
  const farPort = plan.lastPorts[1] ?? (peer && { lane: peer, depth: peer.depth });

  plan.rows.push((sheet) => {
    const nearX = portX(port, side);
    const farX = farPort ? portX(farPort, side < 0 ? 1 : -1) - side * shortfall : nearX + side * length;
    const label = text.within(Math.abs(farX - nearX) - 2 * plan.labelMargin);
    const y = advanceForArrow(sheet, label, outsider.height / 2);
    sheet.happen(end, port.lane, y);
    sheet.reach(farX - 8, farX + 8);

    const near = { x: nearX, y };
    const far = { x: crossed ? farX : farX - side * DOT_RADIUS, y };
    const drawn = lost ? straightArrow(arrow, near, far) : straightArrow(arrow, far, near);
    if (!crossed) drawn.push(circle({ x: farX, y }, DOT_RADIUS, lost ? 'solid' : undefined));
    const written = sheet.write(label, { x: (nearX + farX - label.width) / 2, y: y - LABEL_LIFT - label.height });
    const nameLeft = side > 0 ? farX + 9 : farX - 9 - outsider.width;
    const named = sheet.write(outsider, { x: nameLeft, y: y - outsider.height / 2 });
    const told = sheet.write(fate, { x: side > 0 ? farX - 14 - fate.width : farX + 14, y: y + LABEL_LIFT });
    sheet.y = Math.max(sheet.y, y + outsider.height / 2, y + LABEL_LIFT + fate.height);
    sheet.content.push(markedGroup(message.range, text.marks, drawn.concat(written, named, told)));
  });
}
