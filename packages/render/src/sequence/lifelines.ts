import type { Element } from 'hast';
import type { Rect } from '../svg/geometry.ts';
import { line, path } from '../svg/shapes.ts';
import { BAR_PITCH, barReach, type Lane, MOST_BARS } from './lanes.ts';
import { closeBar } from './lifecycle.ts';
import { firstPassing, lineAvoiding, ObstacleIndex } from './obstacles.ts';
import type { Sheet, Stretch } from './sheet.ts';

/** How far a coregion reaches past its first and last events. */
const COREGION_MARGIN = 9;

/** For each lane, the obstacles that lie on its lifeline or its bars. */
function obstaclesByLane(lanes: readonly Lane[], obstacles: readonly Rect[]): Rect[][] {
  const byLane = lanes.map((): Rect[] => []);
  for (const rect of obstacles) {
    const first = firstPassing(lanes, (lane) => lane.x + barReach(lane.deepest, 1) >= rect.x);
    for (let index = first; (lanes[index]?.x ?? Infinity) <= rect.x + rect.width; index++) byLane[index]?.push(rect);
  }
  return byLane;
}

/** The lifelines between two heights, with their activation bars and coregions. */
export function drawLifelines(sheet: Sheet, lanes: readonly Lane[], whole: Stretch): Element[] {
  const paths = { lifeline: '', bar: '', coregion: '', heavy: '' };
  const byLane = obstaclesByLane(lanes, sheet.obstacles);
  for (const lane of lanes) {
    const life = sheet.lifeOf(lane);
    const obstacles = byLane[lane.index] ?? [];
    const index = new ObstacleIndex(obstacles);
    const upright = (x: number, { top, bottom }: Stretch, avoided = index.between(top, bottom)): string =>
      lineAvoiding({ x, y: top }, { x, y: bottom }, avoided);
    const covered = [...obstacles];
    const cover = ({ top, bottom }: Stretch): void => {
      covered.push({ x: lane.x - 1, y: top, width: 2, height: bottom - top });
    };

    while (life.openBars.length > 0) closeBar(sheet, lane, life.died ?? whole.bottom - 6);
    for (const bar of life.bars) {
      if (bar.depth <= MOST_BARS) paths.bar += upright(lane.x + (bar.depth - 1) * BAR_PITCH, bar);
      if (bar.depth === 1) cover(bar);
    }
    for (const events of life.coregions.values()) {
      const region = { top: events.top - COREGION_MARGIN, bottom: events.bottom + COREGION_MARGIN };
      paths.coregion += upright(lane.x, region);
      for (const y of [region.top, region.bottom]) paths.heavy += line({ x: lane.x - 6, y }, { x: lane.x + 6, y });
      cover(region);
    }
    paths.lifeline += upright(lane.x, { top: life.born ?? whole.top, bottom: life.died ?? whole.bottom }, covered);
  }
  return Object.entries(paths).flatMap(([style, d]) => (d === '' ? [] : [path(d, style)]));
}
