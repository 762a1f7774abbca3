import { arrowConnector, type EdgeLabel, withLoop } from '../graph/edges.ts';
import { type Arrangement, drawNetwork } from '../graph/network.ts';
import type { Shape } from '../graph/nodes.ts';
import { untangledLayout } from '../graph/untangled-layout.ts';
import { PAGE_WIDTH } from '../sequence/spacing.ts';
import type { Picture } from '../svg/shapes.ts';

export interface DiagramArrow {
  readonly from: number;
  readonly to: number;
  readonly label: EdgeLabel;
}

/** No two arrows may have the same ends. */
export function drawDiagram(
  shapes: readonly Shape[],
  arrows: readonly DiagramArrow[],
  arrangement: Arrangement,
): Picture {
  const loops = new Map(arrows.filter(({ from, to }) => from === to).map(({ from, label }) => [from, label]));
  return drawNetwork(
    shapes.map((shape, index) => withLoop(shape, loops.get(index), arrangement === 'LR')),
    arrows.filter(({ from, to }) => from !== to).map(({ from, to, label }) => arrowConnector(from, to, label)),
    arrangement,
    untangledLayout,
  );
}

/** The first attempt that fits a page, or else the narrowest. */
export function fitting<Drawn extends Picture>(first: () => Drawn, ...others: readonly (() => Drawn)[]): Drawn {
  let best = first();
  for (const attempt of others) {
    if (best.width <= PAGE_WIDTH) break;
    const drawn = attempt();
    if (drawn.width < best.width) best = drawn;
  }
  return best;
}
