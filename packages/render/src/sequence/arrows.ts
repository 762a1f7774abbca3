import type { Arrow } from '@msclint/core';
import type { Element } from 'hast';
import { arrowhead } from '../svg/arrowheads.ts';
import { type Point, towards } from '../svg/geometry.ts';
import { at, circle, line, path } from '../svg/shapes.ts';

const CIRCLE_RADIUS = 4;
export const LOOP_WIDTH = 24;

type Route = (start: Point, tip: Point) => string;

/** The line leaves `from` towards `afterFrom`, and comes to `to` from `beforeTo`. */
function drawRouted(arrow: Arrow, from: Point, afterFrom: Point, beforeTo: Point, to: Point, route: Route): Element[] {
  const atSender = arrow.circles === 'sender' || arrow.circles === 'both';
  const atReceiver = arrow.circles === 'receiver' || arrow.circles === 'both';
  const start = atSender ? towards(from, afterFrom, CIRCLE_RADIUS) : from;
  const tip = towards(to, beforeTo, atReceiver ? CIRCLE_RADIUS + 1 : 1);
  const drawn = arrowhead(arrow.head, beforeTo, tip);
  drawn.push(path(route(start, tip), arrow.line === 'dotted' ? 'dotted' : undefined));
  if (arrow.twoWay) drawn.push(...arrowhead(arrow.head, afterFrom, start));
  if (atSender) drawn.push(circle(from, CIRCLE_RADIUS, 'plain'));
  if (atReceiver) drawn.push(circle(to, CIRCLE_RADIUS, 'plain'));
  return drawn;
}

export function straightArrow(arrow: Arrow, from: Point, to: Point, route: Route = line): Element[] {
  return drawRouted(arrow, from, to, from, to, route);
}

/** An arrow that leaves a lifeline to the right, and comes back to it. `upright` routes a long way down. */
export function loopArrow(arrow: Arrow, from: Point, to: Point, upright?: Route): Element[] {
  const x = Math.round(Math.max(from.x, to.x)) + LOOP_WIDTH;
  const turn = to.y < from.y ? -5 : 5;
  return drawRouted(arrow, from, { x, y: from.y }, { x, y: to.y }, to, (start, tip) => {
    const [top, bottom] = [
      { x, y: start.y + turn },
      { x, y: Math.round(tip.y) - turn },
    ];
    const fall = upright ? `${upright(top, bottom)}M${at(bottom)}` : `V${bottom.y}`;
    return `M${at(start)}H${x - 5}q5 0 5 ${turn}${fall}q0 ${turn} -5 ${turn}H${Math.round(tip.x)}`;
  });
}
