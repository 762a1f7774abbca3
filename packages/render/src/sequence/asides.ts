import type { Arrow, ChartEvent, TimerEvent } from '@msclint/core';
import type { Element } from 'hast';
import { markedGroup } from '../findings/marks.ts';
import { arrowhead } from '../svg/arrowheads.ts';
import type { Point } from '../svg/geometry.ts';
import { at, cross, line, path } from '../svg/shapes.ts';
import { LOOP_WIDTH, loopArrow } from './arrows.ts';
import { elasticLabel } from './elastic-label.ts';
import { portX } from './lanes.ts';
import type { Plan } from './plan.ts';

const SYMBOL_HEIGHT = 16;
const LABEL_OFFSET = LOOP_WIDTH + 8;

interface Aside {
  /** The first happens at the top of the symbol and the second at its bottom. A lone timer happens in the middle. */
  readonly events: readonly [ChartEvent, ChartEvent?];
  readonly text: string;
  readonly arrow?: Arrow;
  readonly draw: (top: Point, bottom: Point) => Element[];
}

/** A small symbol to the right of a lifeline, with a label beside it. */
function planAside(plan: Plan, { events: [first, second], text, arrow, draw }: Aside): void {
  const [leaves, returns] = [plan.port(first.participant), plan.port(first.participant)];
  const { lane } = leaves;
  const elastic = elasticLabel(plan, text, [first.range, (second ?? first).range], plan.wrapWidth(1) - 10, {
    number: arrow?.number,
    flushLeft: true,
  });
  plan.spacing.need(lane.index, lane.index + 1, LABEL_OFFSET + elastic.width + plan.labelMargin, elastic.extra);
  plan.lastPorts = [returns];
  plan.rows.push((sheet) => {
    const left = portX(returns, 1) + LABEL_OFFSET;
    const label = elastic.within((plan.lanes[lane.index + 1]?.x ?? 0) - left - plan.labelMargin);
    const height = Math.max(label.height, SYMBOL_HEIGHT) + 4;
    const middle = sheet.advance(height) + height / 2 + 1;
    const top = { x: portX(leaves, 1), y: middle - SYMBOL_HEIGHT / 2 };
    const bottom = { x: portX(returns, 1), y: middle + SYMBOL_HEIGHT / 2 };
    sheet.happen(first, lane, second ? top.y : middle);
    if (second) sheet.happen(second, lane, bottom.y);
    sheet.reach(lane.x, left);
    const written = sheet.write(label, { x: left, y: middle - label.height / 2 });
    sheet.content.push(markedGroup(first.range, elastic.marks, draw(top, bottom).concat(written)));
  });
}

export function planSelfMessage(plan: Plan, events: [ChartEvent, ChartEvent], text: string, arrow: Arrow): void {
  planAside(plan, { events, text, arrow, draw: (top, bottom) => loopArrow(arrow, top, bottom) });
}

/** Z.120's symbols: an hourglass for a start, a cross for a stop, and an arrow from an hourglass for a timeout. */
export function planTimer(plan: Plan, timer: TimerEvent): void {
  const draw = (top: Point): Element[] => {
    const foot = { x: top.x, y: top.y + SYMBOL_HEIGHT / 2 };
    const centre = { x: foot.x + LOOP_WIDTH - 3, y: foot.y };
    const symbol = timer.operation === 'stop' ? cross(centre, 5) : `M${at(centre)}l-5-7h10l-10 14h10z`;
    const head = timer.operation === 'timeout' ? arrowhead('filled', centre, foot) : [];
    return [path(line(foot, centre) + symbol), ...head];
  };
  planAside(plan, { events: [timer], text: timer.timer, draw });
}
