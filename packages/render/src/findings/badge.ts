import type { Element } from 'hast';
import { classes, element, textNode } from '../elements.ts';
import type { Point } from '../svg/geometry.ts';
import { at, path, pixels, rectangle } from '../svg/shapes.ts';
import { type Mark, toneOf } from './marks.ts';

export const BADGE_HEIGHT = 18;

export function badgeWidth({ number, finding }: Mark): number {
  return (finding.severity === 'warning' ? 16 : 10) + 6 * String(number).length;
}

/** A square for an error, a triangle for a warning and a circle for a remark. It is filled at the fault itself. */
export function drawBadge(mark: Mark, corner: Point): Element {
  const { severity, status } = mark.finding;
  const tone = toneOf(mark.finding);
  const { x, y } = corner;
  const width = badgeWidth(mark);
  const outline =
    severity === 'warning'
      ? path(`M${at({ x, y: y + 17 })}l11-18h${width - 22}l11 18z`)
      : rectangle({ x, y: y + 1, width, height: 16 }, severity === 'error' ? 2 : 8);
  const baseline = { x: pixels(x + width / 2), y: pixels(y + (severity === 'warning' ? 15 : 13)) };
  const filled = mark.role === 'fault' && tone !== 'calm';
  return element(
    'g',
    classes('badge', `badge-${tone}`, filled ? 'filled' : undefined, status === 'reported' ? undefined : status),
    [outline, element('text', baseline, [textNode(String(mark.number))])],
  );
}
