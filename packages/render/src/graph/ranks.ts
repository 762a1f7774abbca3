import { remembered } from '@msclint/core';
import { centredOn, clamp, grown, passage, type Point, type Rect, type Size } from '../svg/geometry.ts';
import type { Vertex } from './placement.ts';

/** How far past the edge of a rank a line stays straight: in passing, and where it needs room for a head. */
const PASSING = 4;
const ARRIVING = 12;
/** A vertex this near to the edge of its rank can be left in any direction. */
const SHALLOW = 20;
/** A line that comes this near to a box or a label seems to touch it. */
const GRAZING = 5;

/** The rows or columns into which dagre sorts vertices and labels. A line that crosses one straight hits nothing. */
export class Ranks {
  readonly #along: 'x' | 'y';
  readonly #across: 'x' | 'y';
  readonly #depth: keyof Size;
  readonly #depths = new Map<number, number>();
  readonly #members = new Map<number, Rect[]>();

  constructor(sideways: boolean) {
    this.#along = sideways ? 'x' : 'y';
    this.#across = sideways ? 'y' : 'x';
    this.#depth = sideways ? 'width' : 'height';
  }

  add(centre: Point, size: Size): void {
    this.#depths.set(Math.round(centre[this.#along]), Math.max(this.#depthAt(centre), size[this.#depth]));
    if (size.width > 0)
      remembered(this.#members, Math.round(centre[this.#along]), () => []).push(centredOn(centre, size));
  }

  /** Where a line that comes from `previous` enters the rank of `bend`, and where it leaves it. */
  crossing(bend: Point, previous: Point): Point[] {
    return [this.#edge(bend, previous, PASSING), this.#edge(bend, previous, PASSING, -1)];
  }

  /** Where a line from `vertex` to `target` leaves the rank, if it must pass a loop or a label on its way out. */
  doorway(vertex: Vertex | undefined, centre: Point, target: Point): Point[] {
    if (!vertex) return [];
    const standsAlone = vertex.room.width === vertex.width && vertex.room.height === vertex.height;
    if (standsAlone && this.#depthAt(centre) - vertex[this.#depth] < 2 * SHALLOW && !this.#grazes(centre, target))
      return [];
    const lean = clamp((target[this.#across] - centre[this.#across]) / 3, -14, 14);
    return [{ ...this.#edge(centre, target, ARRIVING), [this.#across]: centre[this.#across] + lean }];
  }

  /** Whether a straight line from a vertex would touch one of its neighbours in the rank. */
  #grazes(centre: Point, target: Point): boolean {
    const members = this.#members.get(Math.round(centre[this.#along])) ?? [];
    return members.some((rect) => (passage(centre, target, grown(rect, GRAZING))?.[0] ?? 0) > 0);
  }

  #depthAt(point: Point): number {
    return this.#depths.get(Math.round(point[this.#along])) ?? 0;
  }

  /** The point just outside the rank of `point`, on the side of `other`, or on the far side. */
  #edge(point: Point, other: Point, margin: number, side = 1): Point {
    const sign = side * Math.sign(other[this.#along] - point[this.#along]);
    return { ...point, [this.#along]: point[this.#along] + sign * (this.#depthAt(point) / 2 + margin) };
  }
}
