import { along, distance, passage, type Point, type Rect } from '../svg/geometry.ts';
import { line } from '../svg/shapes.ts';

/** A shorter piece of line would look like a speck. */
const SHORTEST_PIECE = 3;
/** A line across rows avoids no more labels than this, which keeps the layout linear. */
export const MOST_AVOIDED = 100;

/** The index of the first item that passes `test`, in a list where all later ones pass too. */
export function firstPassing<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = items[middle];
    if (item !== undefined && test(item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The path of a line, with a gap wherever it would cross one of `obstacles`. A halo round the text would need the
 * colour of the page, which we cannot know.
 */
export function lineAvoiding(from: Point, to: Point, obstacles: readonly Rect[]): string {
  const gaps: [number, number][] = [];
  for (const obstacle of obstacles) {
    const gap = passage(from, to, obstacle);
    if (gap) gaps.push(gap);
  }
  gaps.sort((a, b) => a[0] - b[0]);
  gaps.push([1, 1]);
  const shortest = SHORTEST_PIECE / distance(from, to);
  let pieces = '';
  let reached = 0;
  for (const [enter, leave] of gaps) {
    if (enter - reached >= shortest) pieces += line(along(from, to, reached), along(from, to, enter));
    reached = Math.max(reached, leave);
  }
  return pieces;
}

/** Finds the labels and boxes of the rows between two heights. */
export class ObstacleIndex {
  readonly #fromTop: readonly Rect[];

  constructor(obstacles: readonly Rect[]) {
    this.#fromTop = obstacles.toSorted((a, b) => a.y + a.height - (b.y + b.height));
  }

  between(oneY: number, otherY: number, most = Infinity): Rect[] {
    const first = firstPassing(this.#fromTop, (rect) => rect.y + rect.height > Math.min(oneY, otherY));
    const end = firstPassing(this.#fromTop, (rect) => rect.y >= Math.max(oneY, otherY));
    return this.#fromTop.slice(first, Math.min(end, first + most));
  }
}
