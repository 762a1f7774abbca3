import type { Box } from '@msclint/core';
import { tintedArea } from '../svg/tint.ts';
import { type Label, measureLabel } from '../text/label.ts';
import { type Lane, outerLanes } from './lanes.ts';
import type { Plan } from './plan.ts';
import type { Sheet } from './sheet.ts';

/** A background behind some lifelines, with its label above their heads. */
export interface PlannedBox {
  readonly label: Label;
  readonly color: string | undefined;
  readonly first: Lane;
  readonly last: Lane;
  /** How far it reaches past its first and its last lifeline. */
  readonly reach: readonly [number, number];
}

export const BOX_PADDING = 6;

export function planBoxes(plan: Plan, boxes: readonly Box[]): PlannedBox[] {
  const planned = boxes.flatMap(({ label: text, color, participants }): PlannedBox[] => {
    const [first, last] = outerLanes(participants.flatMap((name) => plan.find(name) ?? [])) ?? [];
    if (!first || !last) return [];
    const label = measureLabel(text, plan.wrapWidth(last.index - first.index + 1), { bold: true, quiet: true });
    const reachOf = ({ head }: Lane): number =>
      Math.max(head.width, first === last ? label.width : 0) / 2 + BOX_PADDING;
    plan.spacing.need(first.index, last.index, label.width + 2 * BOX_PADDING - reachOf(first) - reachOf(last));
    return [{ label, color, first, last, reach: [reachOf(first), reachOf(last)] }];
  });
  const leftReaches = new Map(planned.map(({ first, reach }) => [first, reach[0]]));
  const rightReaches = new Map(planned.map(({ last, reach }) => [last, reach[1]]));
  for (const lane of planned.length > 0 ? plan.lanes : []) {
    const next = plan.lanes[lane.index + 1];
    if (!next) break;
    const room = (rightReaches.get(lane) ?? lane.head.width / 2) + (leftReaches.get(next) ?? next.head.width / 2);
    plan.spacing.need(lane.index, next.index, room + BOX_PADDING);
  }
  return planned;
}

export function drawBox(sheet: Sheet, { label, color, first, last, reach }: PlannedBox, height: number): void {
  const [left, right] = [first.x - reach[0], last.x + reach[1]];
  sheet.reach(left, right);
  sheet.backgrounds.push(tintedArea({ x: left, y: 0, width: right - left, height }, color));
  for (const text of sheet.write(label, { x: (left + right - label.width) / 2, y: BOX_PADDING }))
    sheet.content.push(text);
}
