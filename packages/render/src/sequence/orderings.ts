import type { Ordering } from '@msclint/core';
import { markedGroup } from '../findings/marks.ts';
import { arrowhead } from '../svg/arrowheads.ts';
import { along } from '../svg/geometry.ts';
import { path } from '../svg/shapes.ts';
import { measureLabel } from '../text/label.ts';
import { lineAvoiding, MOST_AVOIDED } from './obstacles.ts';
import type { Plan } from './plan.ts';

/** How far an ordering between two events of one lifeline stands off it. */
const DETOUR = 11;

/** Z.120 draws a general ordering as a dotted line with the head in its middle. */
export function planOrdering(plan: Plan, { before, after, range }: Ordering): void {
  const marks = plan.context.marks.atStatement(range);
  plan.watched.add(before).add(after);
  plan.rows.push((sheet) => {
    const [from, to] = [sheet.eventPoints.get(before), sheet.eventPoints.get(after)];
    if (!from || !to) return;
    const shift = from.x === to.x ? DETOUR : 0;
    const lean = Math.sign(to.y - from.y) * Math.min(shift, Math.abs(to.y - from.y) / 3);
    const start = { x: from.x - shift, y: from.y + lean };
    const end = { x: to.x - shift, y: to.y - lean };
    sheet.reach(start.x - 4, end.x - 4);
    const badges = measureLabel('', 0, { marks });
    const middle = along(start, end, 0.6);
    const written = sheet.write(badges, { x: middle.x - 9 - badges.width, y: middle.y - badges.height / 2 });
    sheet.lateLines.push((obstacles) => {
      const passed = obstacles.between(from.y, to.y, MOST_AVOIDED);
      const d = lineAvoiding(from, start, []) + lineAvoiding(start, end, passed) + lineAvoiding(end, to, []);
      const head = arrowhead('filled', start, middle);
      sheet.content.push(markedGroup(range, marks, [path(d, 'ordering'), ...head, ...written]));
    });
  });
}
