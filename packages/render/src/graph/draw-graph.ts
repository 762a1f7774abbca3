import { childFragments, type Fragment, type Graph, type GraphEdge, remembered } from '@msclint/core';
import type { ElementContent } from 'hast';
import type { DrawingContext } from '../drawing-context.ts';
import { type Picture, placed } from '../svg/shapes.ts';
import { columnLayout } from './column-layout.ts';
import { type Connector, edgeConnector, noteConnector, withLoop } from './edges.ts';
import { layeredLayout } from './layered-layout.ts';
import { nodeShape, noteShape } from './nodes.ts';
import { runsSideways } from './placement.ts';

/**
 * The most nodes and edges, together, that dagre is given in one graph and in one chart. Its time grows faster than
 * their square: 300 take about half a second at worst, and 600 about three.
 */
const LAYERED_GRAPH = 300;
const LAYERED_CHART = 2_000;

function nestedGraphs(body: Fragment | undefined): Graph[] {
  if (!body) return [];
  return body.kind === 'graph' ? [body] : childFragments(body).flatMap(nestedGraphs);
}

export function drawGraph(graph: Graph, context: DrawingContext, budget = { left: LAYERED_CHART }): Picture {
  const loops = new Map<number, GraphEdge[]>();
  const connectors: Connector[] = [];
  for (const edge of graph.edges) {
    if (edge.from === edge.to) remembered(loops, edge.from, () => []).push(edge);
    else connectors.push(edgeConnector(edge, context));
  }
  const size = graph.nodes.reduce((sum, node) => sum + 1 + 2 * node.notes.length, connectors.length);
  const layered = size > 0 && size <= Math.min(LAYERED_GRAPH, budget.left);
  if (layered) budget.left -= size;

  const sideways = layered && runsSideways(graph.direction);
  const shapes = graph.nodes.map((node, index) => {
    const regions = nestedGraphs(node.body).map((inner) => drawGraph(inner, context, budget));
    return withLoop(nodeShape(node, regions, loops.has(index), context), loops.get(index) ?? [], sideways, context);
  });
  graph.nodes.forEach((node, index) => {
    for (const note of node.notes) connectors.push(noteConnector(index, shapes.push(noteShape(note)) - 1));
  });

  const { x, y, width, height, centres, routes, bend } = (layered ? layeredLayout : columnLayout)(
    shapes,
    connectors,
    graph.direction,
  );
  const nodes = centres.flatMap((centre, index): ElementContent | [] => shapes[index]?.draw(centre) ?? []);
  const edges = routes.flatMap((route, index) => connectors[index]?.draw(route, bend) ?? []);
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    content: [placed(nodes.concat(edges), { x: -x, y: -y })],
  };
}
