import type { Element, ElementContent } from 'hast';
import { classes, element } from '../elements.ts';
import type { Point, Rect, Size } from './geometry.ts';

/** A finished drawing, with its top left corner at the origin. */
export interface Picture extends Size {
  readonly content: ElementContent[];
}

const { round } = Math;

/** Whole pixels keep lines sharp and figures small. */
export function pixels(value: number): string {
  return String(round(value));
}

export function at({ x, y }: Point): string {
  return `${round(x)} ${round(y)}`;
}

export function line(from: Point, to: Point): string {
  if (from.y === to.y) return `M${at(from)}H${round(to.x)}`;
  return from.x === to.x ? `M${at(from)}V${round(to.y)}` : `M${at(from)}L${at(to)}`;
}

export function cross({ x, y }: Point, radius: number): string {
  const side = 2 * radius;
  return `M${at({ x: x - radius, y: y - radius })}l${side} ${side}m0 ${-side}l${-side} ${side}`;
}

export function path(d: string, ...styles: (string | undefined)[]): Element {
  const properties = classes(...styles);
  properties.d = d;
  return element('path', properties);
}

export function rectangle({ x, y, width, height }: Rect, radius: number, ...styles: string[]): Element {
  const size = { x: pixels(x), y: pixels(y), width: round(width), height: round(height), rx: pixels(radius) };
  return element('rect', Object.assign(classes(...styles), size));
}

/** The outline of a reference to a chart. */
export function referenceBox(box: Rect): Element {
  return rectangle(box, 10, 'box', 'head');
}

export function circle({ x, y }: Point, r: number, style?: string): Element {
  return element('circle', { ...classes(style), cx: pixels(x), cy: pixels(y), r: pixels(r) });
}

export function hexagon({ x, y, width, height }: Rect): Element {
  const half = round(height / 2);
  const side = round(width) - 20;
  return path(`M${at({ x, y: y + half })}l10 ${-half}h${side}l10 ${half}-10 ${half}h${-side}z`, 'box', 'plain');
}

/** A sheet with one corner cut off. */
export function noteSheet(rect: Rect): Element {
  const width = round(rect.width);
  return path(`M${at(rect)}h${width - 7}l7 7v${round(rect.height) - 7}h${-width}z`, 'box', 'note');
}

export function placed(content: ElementContent[], corner: Point): Element {
  return element('g', { transform: `translate(${at(corner)})` }, content);
}
