import { Graph, layout } from '@dagrejs/dagre';
import {
  along,
  centredOn,
  distance,
  grown,
  passage,
  type Point,
  type Rect,
  type Size,
  towards,
} from '../svg/geometry.ts';
import { type Layout, type Link, type Route, runsSideways, type Vertex } from './placement.ts';
import { Ranks } from './ranks.ts';

/** Dagre fills in what is optional here. Its own types do not resolve under Node's module rules. */
interface Placed extends Size, Partial<Point> {}
interface Routed extends Placed {
  readonly labelpos: 'c';
  readonly points?: Point[];
}

const LABEL_GAP = 3;

function exitFrom(rect: Rect, centre: Point, target: Point): Point {
  return along(centre, target, passage(centre, target, rect)?.[1] ?? 0);
}

function border(vertex: Vertex | undefined, centre: Point, target: Point): Point {
  if (!vertex) return centre;
  return vertex.round ? towards(centre, target, vertex.width / 2) : exitFrom(centredOn(centre, vertex), centre, target);
}

function centreFrom({ x = 0, y = 0 }: Partial<Point>): Point {
  return { x, y };
}

/** Leaves a gap for the label, between the two points at which the line crosses the label's rank. */
function splitAtLabel(points: readonly Point[], link: Link, labelCentre: Point): Route['strokes'] {
  const index = points.findIndex((point, at) => distance(along(point, points[at + 1] ?? point, 0.5), labelCentre) < 1);
  const [before, after] = [points[index], points[index + 1]];
  if (link.label.height === 0 || !before || !after) return [points];
  const gap = grown(centredOn(labelCentre, link.label), LABEL_GAP);
  return [
    [...points.slice(0, index + 1), exitFrom(gap, labelCentre, before)],
    [exitFrom(gap, labelCentre, after), ...points.slice(index + 1)],
  ];
}

export const layeredLayout: Layout = (vertices, links, direction) => {
  const graph = new Graph<Partial<Size>, Placed, Routed>({ multigraph: true });
  const whole = { rankdir: direction, nodesep: 28, edgesep: 18, ranksep: 52, width: 0, height: 0 };
  graph.setGraph(whole);
  vertices.forEach(({ room }, index) => graph.setNode(`n${index}`, { width: room.width, height: room.height }));
  links.forEach(({ from, to, label: { width, height } }, index) => {
    graph.setEdge(`n${from}`, `n${to}`, { width, height, labelpos: 'c' }, `e${index}`);
  });
  layout(graph);

  const ranks = new Ranks(runsSideways(direction));
  for (const name of graph.nodes()) ranks.add(centreFrom(graph.node(name)), graph.node(name));
  for (const name of graph.edges()) ranks.add(centreFrom(graph.edge(name)), graph.edge(name));
  const centres = vertices.map((_, index) => centreFrom(graph.node(`n${index}`)));
  // Dagre's size leaves out the bends of lines that have no label.
  let [left, top, right, bottom] = [0, 0, whole.width, whole.height];
  const routes = links.map((link, index): Route => {
    const edge = graph.edge(`n${link.from}`, `n${link.to}`, `e${index}`);
    const labelCentre = centreFrom(edge);
    // Dagre ends a line at the room of a vertex, which can be larger than its shape.
    const points: Point[] = edge.points ?? [];
    const middle = points.slice(1, -1).flatMap((bend, at) => ranks.crossing(bend, points[at] ?? bend));
    const [from = labelCentre, to = labelCentre] = [centres[link.from], centres[link.to]];
    const bends = ranks
      .doorway(vertices[link.from], from, middle[0] ?? to)
      .concat(middle, ranks.doorway(vertices[link.to], to, middle.at(-1) ?? from));
    const start = border(vertices[link.from], from, bends[0] ?? to);
    const end = border(vertices[link.to], to, bends.at(-1) ?? from);
    for (const { x, y } of bends) {
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    return { strokes: splitAtLabel([start, ...bends, end], link, labelCentre), labelCentre };
  });
  return { x: left, y: top, width: right - left, height: bottom - top, centres, routes, bend: 16 };
};
