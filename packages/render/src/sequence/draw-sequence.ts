import type { Fragment, JudgedFinding } from '@msclint/core';
import type { ElementContent } from 'hast';
import type { DrawingContext } from '../drawing-context.ts';
import { type Picture, placed } from '../svg/shapes.ts';
import { BOX_PADDING, drawBox, planBoxes } from './boxes.ts';
import { drawChartFrame } from './gates.ts';
import { drawHead } from './heads.ts';
import type { Lane } from './lanes.ts';
import { drawLifelines } from './lifelines.ts';
import { ObstacleIndex } from './obstacles.ts';
import { type Cast, Plan } from './plan.ts';
import { RowPlanner } from './plan-rows.ts';
import { Sheet } from './sheet.ts';

/** Lifelines longer than this are named at the bottom too, since their heads have scrolled out of sight. */
const LONG_LIFELINE = 480;

function drawHeads(sheet: Sheet, lanes: readonly Lane[]): void {
  const height = lanes.reduce((most, { head }) => Math.max(most, head.height), 0);
  for (const { x, head } of lanes) {
    sheet.content.push(drawHead(head, { x: x - head.width / 2, y: sheet.y, width: head.width, height }));
    sheet.reach(x - head.width / 2, x + head.width / 2);
  }
  sheet.y += height;
}

export function drawSequence(
  cast: Cast,
  body: Fragment,
  context: DrawingContext,
  findings: readonly JudgedFinding[] = [],
): Picture {
  const plan = new Plan(cast, context);
  const { lanes } = plan;
  const boxes = planBoxes(plan, cast.boxes);
  new RowPlanner(plan, findings).fragment(body);
  plan.spacing.solve();

  const sheet = new Sheet(plan.watched);
  sheet.reach(0, 0);
  sheet.y = boxes.reduce(
    (most, { label }) => Math.max(most, label.height + (label.height > 0 ? 2 : 1) * BOX_PADDING),
    0,
  );
  drawHeads(
    sheet,
    lanes.filter((lane) => lane.entrance !== 'created'),
  );
  const top = sheet.y;
  sheet.lastY = top + 4;
  sheet.y += 2;
  for (const row of plan.rows) row(sheet);
  const bottom = sheet.advance(4) + 4;
  if (bottom - top > LONG_LIFELINE)
    drawHeads(
      sheet,
      lanes.filter((lane) => sheet.lifeOf(lane).died === undefined),
    );
  const height = sheet.y + (boxes.length > 0 ? BOX_PADDING : 0);
  for (const box of boxes) drawBox(sheet, box, height);

  for (const place of sheet.lateLabels) place();
  const margin = sheet.toFrame.length > 0 ? drawChartFrame(sheet, height) : 0;
  if (sheet.lateLines.length > 0) {
    const obstacles = new ObstacleIndex(sheet.obstacles);
    for (const draw of sheet.lateLines) draw(obstacles);
  }
  const behind: ElementContent[] = sheet.backgrounds.toReversed();
  const content = behind.concat(drawLifelines(sheet, lanes, { top, bottom }), sheet.content);
  const left = Math.floor(sheet.extent.left);
  return {
    width: Math.ceil(sheet.extent.right) - left,
    height: height + 2 * margin,
    content: [placed(content, { x: -left, y: margin })],
  };
}
