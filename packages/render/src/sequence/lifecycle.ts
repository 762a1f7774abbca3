import type { LifelineChange } from '@msclint/core';
import { markedGroup } from '../findings/marks.ts';
import { cross, path } from '../svg/shapes.ts';
import { measureLabel } from '../text/label.ts';
import { drawHead } from './heads.ts';
import type { Lane } from './lanes.ts';
import type { Plan } from './plan.ts';
import type { Sheet } from './sheet.ts';

const SHORTEST_BAR = 8;

export function drawCreatedHead(sheet: Sheet, lane: Lane, top: number): void {
  const { width, height } = lane.head;
  const box = { x: lane.x - width / 2, y: top, width, height };
  sheet.occupy(box);
  sheet.content.push(drawHead(lane.head, box));
  sheet.y = Math.max(sheet.y, top + height);
  const life = sheet.lifeOf(lane);
  life.died = undefined;
  if (lane.entrance === 'created') life.born ??= top + height;
}

/** Ends the innermost activation that is open. */
export function closeBar(sheet: Sheet, lane: Lane, y: number): void {
  const { openBars, bars } = sheet.lifeOf(lane);
  const top = openBars.pop();
  if (top !== undefined) bars.push({ top, bottom: Math.max(y, top + SHORTEST_BAR), depth: openBars.length + 1 });
}

/** Where no message draws the head, `ownRow` gives it a row of its own. */
export function planCreation(plan: Plan, participant: string, ownRow: boolean): void {
  const known = plan.find(participant);
  if (known) known.entrance ??= 'created';
  const lane = plan.use(participant);
  for (const side of [-1, 1]) plan.spacing.need(lane.index, lane.index + side, lane.head.width / 2 + 12);
  if (ownRow) plan.rows.push((sheet) => drawCreatedHead(sheet, lane, sheet.advance(lane.head.height)));
}

export function planDestruction(plan: Plan, { participant, range }: LifelineChange): void {
  const lane = plan.use(participant);
  const marks = plan.context.marks.atStatement(range);
  const badges = measureLabel('', 0, { marks });
  plan.spacing.need(lane.index, lane.index + 1, badges.width + 20);
  plan.rows.push((sheet) => {
    const centre = { x: lane.x, y: sheet.advance(14) + 6 };
    sheet.lifeOf(lane).died = centre.y;
    sheet.lastY = centre.y - 8;
    sheet.reach(lane.x - 8, lane.x + 8);
    const written = sheet.write(badges, { x: lane.x + 8, y: centre.y - badges.height / 2 });
    sheet.content.push(markedGroup(range, marks, [path(cross(centre, 7), 'heavy'), ...written]));
  });
}

export function planActivation(plan: Plan, participant: string): void {
  const lane = plan.use(participant);
  lane.deepest = Math.max(lane.deepest, ++lane.depth);
  for (const port of plan.lastPorts) if (port.lane === lane) port.depth = lane.depth;
  plan.rows.push((sheet) => sheet.lifeOf(lane).openBars.push(sheet.lastY));
}

export function planDeactivation(plan: Plan, participant: string): void {
  const lane = plan.use(participant);
  lane.depth = Math.max(0, lane.depth - 1);
  plan.rows.push((sheet) => closeBar(sheet, lane, sheet.lastY));
}
