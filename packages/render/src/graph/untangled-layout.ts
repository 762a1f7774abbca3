import { distance, type Point } from '../svg/geometry.ts';
import { layeredLayout } from './layered-layout.ts';
import type { Layout, Placement } from './placement.ts';

/** Larger graphs take too long to lay out more than once. */
const LARGEST_RETRIED = 60;
/** Each is a step through the links, and gives another order of them. */
const STRIDES = [-1, 2, 3, 5, 7];
/** A crossing troubles a reader about as much as this length of line. */
const CROSSING_COST = 400;

type Piece = readonly [Point, Point];

function turn([from, to]: Piece, point: Point): number {
  return Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

function cross(a: Piece, b: Piece): boolean {
  return turn(a, b[0]) * turn(a, b[1]) < 0 && turn(b, a[0]) * turn(b, a[1]) < 0;
}

function untidiness({ routes, width }: Placement): { crossings: number; cost: number } {
  const pieces = routes.flatMap(({ strokes }) =>
    strokes.flatMap((points) => points.slice(1).map((point, index): Piece => [points[index] ?? point, point])),
  );
  const crossings = pieces.reduce((sum, a, index) => sum + pieces.slice(0, index).filter((b) => cross(a, b)).length, 0);
  const length = pieces.reduce((sum, [from, to]) => sum + distance(from, to), 0);
  return { crossings, cost: crossings * CROSSING_COST + length + width };
}

/** Dagre's result depends on the order of the links, so where lines cross, this tries a few and keeps the tidiest. */
export const untangledLayout: Layout = (vertices, links, direction) => {
  let best = layeredLayout(vertices, links, direction);
  if (vertices.length + links.length > LARGEST_RETRIED) return best;
  let least = untidiness(best);
  for (const stride of STRIDES) {
    if (least.crossings === 0) break;
    const rank = (index: number): number => (stride < 0 ? -index : index % stride);
    const order = [...links.entries()].toSorted(([a], [b]) => rank(a) - rank(b)).map(([, link]) => link);
    const placement = layeredLayout(vertices, order, direction);
    const score = untidiness(placement);
    if (score.cost >= least.cost) continue;
    least = score;
    best = { ...placement, routes: links.flatMap((link) => placement.routes[order.indexOf(link)] ?? []) };
  }
  return best;
};
