import type { Graph } from '@msclint/core';
import type { Point, Rect, Size } from '../svg/geometry.ts';

export interface Vertex extends Size {
  /** The room that it needs, centred on it, with what stands beside it. */
  readonly room: Size;
  readonly round: boolean;
}

export interface Link {
  readonly from: number;
  readonly to: number;
  readonly label: Size;
}

export interface Route {
  /** One line, or two with the label between them. */
  readonly strokes: readonly (readonly Point[])[];
  readonly labelCentre: Point;
}

export interface Placement extends Rect {
  readonly centres: readonly Point[];
  readonly routes: readonly Route[];
  /** The largest radius that a bend may have. */
  readonly bend: number;
}

export type Layout = (vertices: readonly Vertex[], links: readonly Link[], direction: Graph['direction']) => Placement;

export function runsSideways(direction: Graph['direction']): boolean {
  return direction === 'LR' || direction === 'RL';
}
