import { type ChartEvent, type Coregion, remembered } from '@msclint/core';
import type { Element, ElementContent } from 'hast';
import { grown, type Point, type Rect } from '../svg/geometry.ts';
import { drawLabel, type Label } from '../text/label.ts';
import type { Lane, Side } from './lanes.ts';
import type { ObstacleIndex } from './obstacles.ts';

export interface Stretch {
  readonly top: number;
  bottom: number;
}

/** What has happened on one lifeline. */
export interface Life {
  /** Where it begins, if it is created on the way. */
  born?: number;
  /** Where it ends, if it is destroyed and nothing happens on it afterwards. */
  died?: number | undefined;
  readonly openBars: number[];
  readonly bars: (Stretch & { readonly depth: number })[];
  readonly coregions: Map<Coregion, Stretch>;
}

/** The horizontal reach of what a frame or a highlight holds. */
export interface Extent {
  left: number;
  right: number;
}

/** The sides of the frame that a chart with gates has. */
export interface ChartFrame extends Extent {
  /** A height near `y` at which a gate's name has room on that side. With `exactly`, it is `y` itself. */
  reserve(side: Side, y: number, exactly: boolean): number;
}

export const ROW_GAP = 8;
const LIFELINE_CLEARANCE = 8;

/** The second pass over a chart: rows draw themselves on it from top to bottom. */
export class Sheet {
  /** The bottom of what has been drawn. */
  y = 0;
  /** The height at which the last item happens, and so an activation that follows it. */
  lastY = 0;
  /** Drawn behind the lifelines, innermost first. */
  readonly backgrounds: Element[] = [];
  readonly content: ElementContent[] = [];
  /** The labels and boxes that lines must not cross. */
  readonly obstacles: Rect[] = [];
  /** Labels that can be placed only when every event has its height. */
  readonly lateLabels: (() => void)[] = [];
  /** Lines that can be drawn only when every label has its place. */
  readonly lateLines: ((obstacles: ObstacleIndex) => void)[] = [];
  /** What leads to the chart's frame, which has its place only when all else has. */
  readonly toFrame: ((frame: ChartFrame) => void)[] = [];
  /** The places of the watched events. */
  readonly eventPoints = new Map<ChartEvent, Point>();
  extent: Extent = { left: Infinity, right: -Infinity };
  readonly #outerExtents: Extent[] = [];
  readonly #watched: ReadonlySet<ChartEvent>;
  readonly #lives = new Map<Lane, Life>();

  constructor(watched: ReadonlySet<ChartEvent>) {
    this.#watched = watched;
  }

  lifeOf(lane: Lane): Life {
    return remembered(this.#lives, lane, () => ({ openBars: [], bars: [], coregions: new Map() }));
  }

  /** Takes the room for a row, and gives its top. */
  advance(height: number): number {
    const top = this.y + ROW_GAP;
    this.y = this.lastY = top + height;
    return top;
  }

  reach(oneX: number, otherX: number): void {
    this.extent.left = Math.min(this.extent.left, oneX, otherX);
    this.extent.right = Math.max(this.extent.right, oneX, otherX);
  }

  openExtent(): void {
    this.#outerExtents.push(this.extent);
    this.extent = { left: Infinity, right: -Infinity };
  }

  /** The reach of all since `openExtent`, or undefined if that is nothing. */
  closeExtent(): Extent | undefined {
    const inner = this.extent;
    this.extent = this.#outerExtents.pop() ?? inner;
    return inner.left <= inner.right ? inner : undefined;
  }

  occupy(rect: Rect): void {
    this.reach(rect.x, rect.x + rect.width);
    this.obstacles.push(rect);
  }

  write(label: Label, { x, y }: Point): Element[] {
    if (label.height > 0) this.occupy(grown({ x, y, width: label.width, height: label.height }, 3, 1));
    return drawLabel(label, { x, y });
  }

  happen(event: ChartEvent, lane: Lane, y: number): void {
    const life = this.lifeOf(lane);
    life.died = undefined;
    if (event.coregion) remembered(life.coregions, event.coregion, () => ({ top: y, bottom: y })).bottom = y;
    if (this.#watched.has(event)) this.eventPoints.set(event, { x: lane.x, y });
    this.reach(lane.x - LIFELINE_CLEARANCE, lane.x + LIFELINE_CLEARANCE);
    this.lastY = y;
  }
}

/** Between a label and the line below it. */
export const LABEL_LIFT = 3;

/** Takes the room for an arrow with its label above it, and gives the height of its line. */
export function advanceForArrow(sheet: Sheet, label: Label, least = 0): number {
  const above = Math.max(label.height + LABEL_LIFT, least, 8);
  return sheet.advance(above + 4) + above;
}
