import type { Arrow, MessageEnd } from '@msclint/core';
import { markedGroup } from '../findings/marks.ts';
import { grown, passage, type Point, type Size } from '../svg/geometry.ts';
import { LOOP_WIDTH, loopArrow, straightArrow } from './arrows.ts';
import { elasticLabel } from './elastic-label.ts';
import { portX, type Side } from './lanes.ts';
import { lineAvoiding, MOST_AVOIDED } from './obstacles.ts';
import type { Plan } from './plan.ts';
import { advanceForArrow, LABEL_LIFT, type Sheet } from './sheet.ts';

/** A message whose ends lie in different rows. They are filled in as those rows are drawn. */
export interface Slant {
  from?: Point;
  to?: Point;
}

/** A label looks out for no more slanted lines than this, which keeps the layout linear. */
const MOST_WATCHED = 8;

export function slantsInFlight(plan: Plan): Slant[] {
  const slants: Slant[] = [];
  for (const slant of plan.inFlight.values()) if (slants.push(slant) === MOST_WATCHED) break;
  return slants;
}

/** The room in which a label can stand to one side of a slanted line. */
export function roomAmongSlants(width: number): number {
  return width + Math.min(1.5 * width + 40, 150);
}

/** `corner`, or the first of the other left edges at which no slanted line crosses the label. */
export function clearOfSlants(size: Size, corner: Point, lefts: readonly number[], slants: readonly Slant[]): Point {
  const isClear = (x: number): boolean => {
    const rect = grown({ x, y: corner.y, width: size.width, height: size.height }, 3, 1);
    return !slants.some(({ from, to }) => from && to && passage(from, to, rect));
  };
  return { x: [corner.x, ...lefts].find(isClear) ?? corner.x, y: corner.y };
}

/** Plans the row of one end. Either end may come first, since a chart with a causal cycle is drawn too. */
export function planSlantEnd(plan: Plan, end: MessageEnd, arrow: Arrow): void {
  const { message } = end;
  const earlier = plan.inFlight.get(message);
  const slant = earlier ?? {};
  if (earlier) plan.inFlight.delete(message);
  else plan.inFlight.set(message, slant);

  const port = plan.port(end.participant);
  const peer = plan.use(end.kind === 'send' ? message.to : message.from);
  const span = peer.index - port.lane.index;
  const side: Side = span < 0 ? -1 : 1;
  plan.lastPorts = [port];
  const meet = (sheet: Sheet, y: number): Point => {
    sheet.happen(end, port.lane, y);
    return { x: portX(port, side), y };
  };
  if (end.kind === 'receive') {
    plan.rows.push((sheet) => (slant.to = meet(sheet, sheet.advance(12) + 8)));
    return;
  }

  const text = elasticLabel(plan, message.label, [end.range, message.range], plan.wrapWidth(Math.abs(span)), arrow);
  const farIndex = span === 0 ? peer.index + 1 : peer.index;
  plan.spacing.need(port.lane.index, farIndex, roomAmongSlants(text.width) + 2 * plan.labelMargin);
  plan.rows.push((sheet) => {
    const label = text.within(0);
    // The label stands on the side that the line does not go to.
    const rises = earlier !== undefined;
    const y = rises ? sheet.advance(label.height + 4 + LABEL_LIFT) + 4 : advanceForArrow(sheet, label);
    const from = (slant.from = meet(sheet, y));
    if (span === 0) sheet.reach(from.x, from.x + LOOP_WIDTH);
    const left = side > 0 ? from.x + plan.labelMargin : from.x - plan.labelMargin - label.width;
    const written = sheet.write(label, { x: left, y: rises ? y + LABEL_LIFT : y - LABEL_LIFT - label.height });
    const group = markedGroup(message.range, text.marks, written);
    sheet.content.push(group);
    sheet.lateLines.push((obstacles) => {
      const { to } = slant;
      if (!to) return;
      const passed = obstacles.between(from.y, to.y, MOST_AVOIDED);
      const route = (start: Point, tip: Point): string => lineAvoiding(start, tip, passed);
      group.children.push(...(span === 0 ? loopArrow : straightArrow)(arrow, from, to, route));
    });
  });
}
