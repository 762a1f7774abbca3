import type { ArrowHead } from '@msclint/core';
import type { Element } from 'hast';
import { distance, type Point, towards } from './geometry.ts';
import { at, cross, path } from './shapes.ts';

const LENGTH = 8;
const SPREAD = 4;

/** The head at `tip` of a line that comes from `tail`. It is a path and no marker, because markers need ids. */
export function arrowhead(head: ArrowHead, tail: Point, tip: Point): Element[] {
  const base = towards(tip, tail, LENGTH);
  // The sign keeps "top" on top, whichever way the arrow points.
  const scale = (tip.x < tail.x ? -SPREAD : SPREAD) / (distance(tail, tip) || 1);
  const [across, down] = [(tip.y - tail.y) * scale, (tail.x - tip.x) * scale];
  const top = at({ x: base.x + across, y: base.y + down });
  const bottom = at({ x: base.x - across, y: base.y - down });
  switch (head) {
    case 'filled':
      return [path(`M${top} ${at(tip)} ${bottom}z`, 'solid')];
    case 'open':
      return [path(`M${top} ${at(tip)} ${bottom}`)];
    case 'half-top':
    case 'half-bottom':
      return [path(`M${head === 'half-top' ? top : bottom} ${at(tip)} ${at(base)}z`, 'solid')];
    case 'stick-top':
    case 'stick-bottom':
      return [path(`M${head === 'stick-top' ? top : bottom} ${at(tip)}`)];
    case 'cross':
      return [path(cross(towards(tip, tail, 6), SPREAD), 'heavy')];
    case 'none':
      return [];
  }
}
