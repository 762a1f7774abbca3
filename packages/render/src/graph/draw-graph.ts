import { childFragments, type Fragment, type Graph, type GraphEdge } from '@msclint/core';
import type { DrawingContext } from '../drawing-context.ts';
import { markedGroup } from '../findings/marks.ts';
import type { Picture } from '../svg/shapes.ts';
import { drawLabel, measureLabel } from '../text/label.ts';
import { arrowConnector, type Connector, type EdgeLabel, noteConnector, withLoop } from './edges.ts';
import { drawNetwork, LayoutBudget } from './network.ts';
import { LABEL_WIDTH, nodeShape, noteShape } from './nodes.ts';
import { runsSideways } from './placement.ts';

type Edges = [GraphEdge, ...GraphEdge[]];

function nestedGraphs(body: Fragment | undefined): Graph[] {
  if (!body) return [];
  return body.kind === 'graph' ? [body] : childFragments(body).flatMap(nestedGraphs);
}

/** One label for edges that are drawn as one arrow. */
function edgeLabel(edges: Edges, context: DrawingContext): EdgeLabel {
  const marks = context.marks.atGraphElement(
    'edge',
    edges.map(({ range }) => range),
  );
  const label = measureLabel(edges.flatMap((edge) => edge.label || []).join('\n'), LABEL_WIDTH, { marks });
  const { width, height } = label;
  return {
    width,
    height,
    draw: (arrow, corner) => markedGroup(edges[0].range, marks, arrow.concat(drawLabel(label, corner))),
  };
}

export function drawGraph(graph: Graph, context: DrawingContext, budget = new LayoutBudget()): Picture {
  const loops = new Map<number, Edges>();
  const connectors: Connector[] = [];
  for (const edge of graph.edges) {
    if (edge.from !== edge.to) connectors.push(arrowConnector(edge.from, edge.to, edgeLabel([edge], context)));
    else if (loops.has(edge.from)) loops.get(edge.from)?.push(edge);
    else loops.set(edge.from, [edge]);
  }
  const size = graph.nodes.reduce((sum, node) => sum + 1 + 2 * node.notes.length, connectors.length);
  const layered = budget.take(size);

  const sideways = layered && runsSideways(graph.direction);
  const shapes = graph.nodes.map((node, index) => {
    const regions = nestedGraphs(node.body).map((inner) => drawGraph(inner, context, budget));
    const loop = loops.get(index);
    return withLoop(nodeShape(node, regions, loop !== undefined, context), loop && edgeLabel(loop, context), sideways);
  });
  graph.nodes.forEach((node, index) => {
    for (const note of node.notes) connectors.push(noteConnector(index, shapes.push(noteShape(note)) - 1));
  });
  return drawNetwork(shapes, connectors, layered ? graph.direction : 'column');
}
