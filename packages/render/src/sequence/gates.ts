import type { Arrow, ChartEvent, MessageEnd, OrderGate } from '@msclint/core';
import type { Element } from 'hast';
import { markedGroup } from '../findings/marks.ts';
import { arrowhead } from '../svg/arrowheads.ts';
import { along, type Point } from '../svg/geometry.ts';
import { path, rectangle } from '../svg/shapes.ts';
import { type Label, measureLabel } from '../text/label.ts';
import { straightArrow } from './arrows.ts';
import { elasticLabel } from './elastic-label.ts';
import { portX, type Side } from './lanes.ts';
import { lineAvoiding, MOST_AVOIDED } from './obstacles.ts';
import type { Plan } from './plan.ts';
import { advanceForArrow, type ChartFrame, LABEL_LIFT, type Sheet } from './sheet.ts';

/** Between the frame and what it holds. */
const PADDING = 14;
/** The height that a gate's name takes. */
const NAME_PITCH = 18;
/** How far an order gate stands above or below its event, to show which comes first. */
const ORDER_LEAN = 10;
const SHORTEST_ORDER = 60;
const MOST_SHIFTS = 8;

/** The nearer side of the frame. From the middle, messages come in on the left and leave on the right. */
function frameSide(plan: Plan, event: ChartEvent): Side {
  const offset = 2 * (plan.find(event.participant)?.index ?? 0) - (plan.lanes.length - 1);
  return (offset === 0 ? event.kind === 'send' : offset > 0) ? 1 : -1;
}

/** The side on which nothing else leaves an event. */
function freeSide(plan: Plan, event: ChartEvent): Side {
  if (event.kind === 'timer') return -1;
  if (event.kind === 'action') return frameSide(plan, event);
  const { from, to, gate } = event.message;
  if (gate !== undefined) return frameSide(plan, event) < 0 ? 1 : -1;
  const [sender, receiver] = [plan.find(from)?.index, plan.find(to)?.index];
  if (from === to) return -1;
  const pointsRight = sender === undefined || receiver === undefined || sender < receiver;
  return pointsRight === (event.kind === 'send') ? -1 : 1;
}

/** Z.120 writes a gate's name outside the frame. */
function writeName(sheet: Sheet, name: Label, side: Side, { x, y }: Point): Element[] {
  return sheet.write(name, { x: side > 0 ? x + 6 : x - 6 - name.width, y: y - name.height / 2 });
}

/** A message to or from the environment ends on the chart's frame. */
export function planMessageGate(plan: Plan, end: MessageEnd, arrow: Arrow): void {
  const { message, range } = end;
  const port = plan.port(end.participant);
  const side = frameSide(plan, end);
  const text = elasticLabel(plan, message.label, range, plan.wrapWidth(1));
  const name = measureLabel(message.gate ?? '', Infinity, { quiet: true });
  plan.spacing.need(port.lane.index, port.lane.index + side, text.width + 2 * plan.labelMargin);
  plan.lastPorts = [port];

  plan.rows.push((sheet) => {
    const label = text.within(0);
    const near = { x: portX(port, side), y: advanceForArrow(sheet, label, NAME_PITCH / 2) };
    sheet.happen(end, port.lane, near.y);
    const left = side > 0 ? near.x + plan.labelMargin : near.x - plan.labelMargin - label.width;
    const written = sheet.write(label, { x: left, y: near.y - LABEL_LIFT - label.height });
    const group = markedGroup(range, text.marks, written);
    sheet.content.push(group);
    sheet.toFrame.push((frame) => {
      const far = { x: side > 0 ? frame.right : frame.left, y: frame.reserve(side, near.y, true) };
      const drawn = end.kind === 'send' ? straightArrow(arrow, near, far) : straightArrow(arrow, far, near);
      group.children.push(...drawn, ...writeName(sheet, name, side, far));
    });
  });
}

/** A general ordering between an event and the chart's frame. */
export function planOrderGate(plan: Plan, { event, side: order, name, range }: OrderGate): void {
  const side = freeSide(plan, event);
  const label = measureLabel(name, Infinity, { quiet: true });
  plan.watched.add(event);
  plan.rows.push((sheet) => {
    const near = sheet.eventPoints.get(event);
    if (!near) return;
    sheet.reach(near.x, near.x + side * SHORTEST_ORDER);
    // Later than the message gates, whose heights are fixed.
    sheet.lateLabels.push(() =>
      sheet.toFrame.push((frame) => {
        const y = frame.reserve(side, near.y + (order === 'before' ? ORDER_LEAN : -ORDER_LEAN), false);
        const far = { x: side > 0 ? frame.right : frame.left, y };
        const written = writeName(sheet, label, side, far);
        const [from, to] = order === 'before' ? [near, far] : [far, near];
        sheet.lateLines.push((obstacles) => {
          const line = path(lineAvoiding(from, to, obstacles.between(from.y, to.y, MOST_AVOIDED)), 'ordering');
          const tip = along(far, near, (order === 'before' ? 14 : 22) / Math.abs(far.x - near.x));
          sheet.content.push(markedGroup(range, [], [line, ...arrowhead('filled', from, tip), ...written]));
        });
      }),
    );
  });
}

/** Draws the frame and all that leads to it, and gives the room that it takes above and below the chart. */
export function drawChartFrame(sheet: Sheet, height: number): number {
  const [left, right] = [Math.round(sheet.extent.left - PADDING), Math.round(sheet.extent.right + PADDING)];
  const taken = new Map<string, number>();
  const isFree = (side: Side, y: number): boolean =>
    [-1, 0, 1].every((step) => Math.abs((taken.get(slot(side, y + step * NAME_PITCH)) ?? Infinity) - y) >= NAME_PITCH);
  const frame: ChartFrame = {
    left,
    right,
    reserve(side, wanted, exactly) {
      const shifts = Array.from(
        { length: exactly ? 0 : MOST_SHIFTS },
        (_, n) => (Math.ceil(n / 2) * (n % 2 ? 1 : -1) * NAME_PITCH) / 2,
      );
      const y = shifts.map((shift) => wanted + shift).find((each) => each <= height && isFree(side, each)) ?? wanted;
      taken.set(slot(side, y), y);
      return y;
    },
  };
  sheet.reach(left, right);
  sheet.content.push(
    rectangle({ x: left, y: -PADDING, width: right - left, height: height + 2 * PADDING }, 0, 'frame'),
  );
  for (const draw of sheet.toFrame) draw(frame);
  return PADDING;
}

function slot(side: Side, y: number): string {
  return `${side} ${Math.floor(y / NAME_PITCH)}`;
}
