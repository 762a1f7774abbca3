import type { Element } from 'hast';
import { element } from '../elements.ts';
import { arrowhead } from '../svg/arrowheads.ts';
import { centredOn, distance, type Point, type Size, towards } from '../svg/geometry.ts';
import { at, path } from '../svg/shapes.ts';
import type { Shape } from './nodes.ts';
import type { Link, Route } from './placement.ts';

export interface Connector extends Link {
  readonly draw: (route: Route, bend: number) => Element;
}

/** What stands on an arrow. */
export interface EdgeLabel extends Size {
  /** Puts its text at `corner`, in one group with the `arrow`. */
  readonly draw: (arrow: Element[], corner: Point) => Element;
}

const LOOP_REACH = 24;

/** A line through `points`, with its corners rounded. */
function rounded(points: readonly Point[], bend: number): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${at(point)}`;
    const short = (other: Point): string => at(towards(point, other, Math.min(bend, distance(point, other) / 2)));
    return `L${short(before)}Q${at(point)} ${short(after)}`;
  });
  return steps.join('');
}

function routePath({ strokes }: Route, bend: number): string {
  return strokes.map((points) => rounded(points, bend)).join('');
}

export function arrowConnector(from: number, to: number, label: EdgeLabel): Connector {
  const draw = (route: Route, bend: number): Element => {
    const [tail, tip] = route.strokes.at(-1)?.slice(-2) ?? [];
    const head = tail && tip ? arrowhead('filled', tail, tip) : [];
    return label.draw([path(routePath(route, bend)), ...head], centredOn(route.labelCentre, label));
  };
  return { from, to, label, draw };
}

function drawTether(route: Route, bend: number): Element {
  return path(routePath(route, bend), 'frame', 'dotted');
}

export function noteConnector(node: number, note: number): Connector {
  return { from: node, to: note, label: { width: 0, height: 0 }, draw: drawTether };
}

/** A shape with one loop for all its edges to itself: to its left, or above it in a graph that runs `sideways`. */
export function withLoop(shape: Shape, label: EdgeLabel | undefined, sideways: boolean): Shape {
  if (!label) return shape;
  const { width, height } = shape.room;
  const room = sideways
    ? { width: Math.max(width, label.width, LOOP_REACH), height: height + 2 * (LOOP_REACH + label.height) }
    : { width: width + 2 * (LOOP_REACH + label.width), height: Math.max(height, label.height, LOOP_REACH) };

  const draw = (centre: Point): Element => {
    const depth = (sideways ? shape.height : shape.width) / 2;
    const point = (out: number, across: number): Point =>
      sideways ? { x: centre.x + across, y: centre.y - out } : { x: centre.x - out, y: centre.y + across };
    const [tail, tip] = [point(depth + LOOP_REACH, -14), point(depth, -5)];
    const curve = path(`M${at(point(depth, 5))}C${at(point(depth + LOOP_REACH, 14))} ${at(tail)} ${at(tip)}`);
    const labelCentre = point((sideways ? height + label.height : width + label.width) / 2 + LOOP_REACH, 0);
    const loop = label.draw([curve, ...arrowhead('filled', tail, tip)], centredOn(labelCentre, label));
    return element('g', {}, [shape.draw(centre), loop]);
  };
  return { ...shape, room, draw };
}
