import type { Graph } from '@msclint/core';
import type { ElementContent } from 'hast';
import { type Picture, placed } from '../svg/shapes.ts';
import { columnLayout } from './column-layout.ts';
import type { Connector } from './edges.ts';
import { layeredLayout } from './layered-layout.ts';
import type { Shape } from './nodes.ts';
import type { Layout } from './placement.ts';

/**
 * The most nodes and edges, together, that dagre is given in one graph and in one figure. Its time grows faster than
 * their square: 300 take about half a second at worst, and 600 about three.
 */
const LAYERED_GRAPH = 300;
const LAYERED_FIGURE = 2_000;

/** How much of one figure dagre may still lay out. */
export class LayoutBudget {
  #left = LAYERED_FIGURE;

  /** Whether a graph of this many nodes and edges gets a layered layout. */
  take(size: number): boolean {
    const fits = size > 0 && size <= Math.min(LAYERED_GRAPH, this.#left);
    if (fits) this.#left -= size;
    return fits;
  }
}

/** Layers that run in a direction, or the single column of a graph that is too large for them. */
export type Arrangement = Graph['direction'] | 'column';

export function drawNetwork(
  shapes: readonly Shape[],
  connectors: readonly Connector[],
  arrangement: Arrangement,
  layered: Layout = layeredLayout,
): Picture {
  const { x, y, width, height, centres, routes, bend } =
    arrangement === 'column' ? columnLayout(shapes, connectors, 'TB') : layered(shapes, connectors, arrangement);
  const nodes = centres.flatMap((centre, index): ElementContent | [] => shapes[index]?.draw(centre) ?? []);
  const edges = routes.flatMap((route, index) => connectors[index]?.draw(route, bend) ?? []);
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    content: [placed(nodes.concat(edges), { x: -x, y: -y })],
  };
}
