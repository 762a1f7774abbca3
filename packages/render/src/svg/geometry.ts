export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point, Size {}

export function centredOn(centre: Point, { width, height }: Size): Rect {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function grown(rect: Rect, across: number, down = across): Rect {
  return { x: rect.x - across, y: rect.y - down, width: rect.width + 2 * across, height: rect.height + 2 * down };
}

export function padded(size: Size, across: number, down: number): Size {
  return { width: size.width + 2 * across, height: size.height + 2 * down };
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** The point that lies `share` of the way along a line. */
export function along(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function towards(from: Point, to: Point, length: number): Point {
  return along(from, to, length / (distance(from, to) || 1));
}

/** The shares of a line at which it enters and leaves a rectangle, if it does (Liang and Barsky). */
export function passage(from: Point, to: Point, rect: Rect): [number, number] | undefined {
  const [enterX, leaveX] = slab(from.x, to.x, rect.x, rect.width);
  const [enterY, leaveY] = slab(from.y, to.y, rect.y, rect.height);
  const enter = Math.max(0, enterX, enterY);
  const leave = Math.min(1, leaveX, leaveY);
  return enter < leave ? [enter, leave] : undefined;
}

function slab(from: number, to: number, start: number, length: number): [number, number] {
  if (from === to) return from >= start && from <= start + length ? [0, 1] : [1, 0];
  const near = (start - from) / (to - from);
  const far = (start + length - from) / (to - from);
  return near < far ? [near, far] : [far, near];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
