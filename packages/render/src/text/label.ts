import type { Element, ElementContent } from 'hast';
import { classes, element, textNode } from '../elements.ts';
import { BADGE_HEIGHT, badgeWidth, drawBadge } from '../findings/badge.ts';
import type { Mark } from '../findings/marks.ts';
import { centredOn, centreOf, type Point, type Rect, type Size } from '../svg/geometry.ts';
import { pixels } from '../svg/shapes.ts';
import { LINE_HEIGHT, wrap } from './wrap.ts';

export interface LabelStyle {
  readonly marks?: readonly Mark[];
  readonly bold?: boolean;
  readonly quiet?: boolean;
  readonly flushLeft?: boolean;
  /** Stands before the text, as the number of a message does. */
  readonly number?: number | undefined;
}

/** Wrapped text, followed by the badges of the findings at its element. Its size includes them. */
export interface Label extends Size {
  readonly lines: readonly string[];
  readonly textWidth: number;
  readonly badges: readonly Mark[];
  readonly style: LabelStyle;
}

const MOST_BADGES = 5;
const BADGE_GAP = 4;
/** The en space after a number is this much wider than the space that was measured. */
const NUMBER_GAP = 4;
const BASELINE = 12;

export function measureLabel(text: string, limit: number, style: LabelStyle = {}): Label {
  const badges = style.marks?.filter((mark) => mark.role !== 'path').slice(0, MOST_BADGES) ?? [];
  const badgesWidth = badges.reduce((sum, mark) => sum + BADGE_GAP + badgeWidth(mark), 0);
  const wrapped = wrap(style.number === undefined ? text : `${style.number} ${text}`, limit, style.bold);
  const { lines } = wrapped;
  const width = wrapped.width + (style.number === undefined ? 0 : NUMBER_GAP);
  const height = Math.max(lines.length * LINE_HEIGHT, badges.length > 0 ? BADGE_HEIGHT : 0);
  return { lines, textWidth: width, badges, style, width: width + badgesWidth, height };
}

function lineContent(line: string, number: number | undefined): ElementContent[] {
  if (number === undefined) return [textNode(line)];
  const digits = String(number);
  return [element('tspan', classes('number'), [textNode(digits)]), textNode(`\u2002${line.slice(digits.length + 1)}`)];
}

export function drawLabel(label: Label, corner: Point): Element[] {
  const { lines, style } = label;
  // Many centred lines are hard to read, and are often a list or a piece of JSON.
  const flushLeft = style.flushLeft ?? lines.length > 2;
  const x = pixels(flushLeft ? corner.x : corner.x + label.textWidth / 2);
  const top = Math.round(corner.y + (label.height - lines.length * LINE_HEIGHT) / 2);
  const drawn: Element[] = [];
  lines.forEach((line, index) => {
    if (line === '') return;
    const properties = classes(
      flushLeft ? 'left' : undefined,
      style.bold ? 'bold' : undefined,
      style.quiet ? 'quiet' : undefined,
    );
    properties.x = x;
    properties.y = pixels(top + BASELINE + index * LINE_HEIGHT);
    drawn.push(element('text', properties, lineContent(line, index === 0 ? style.number : undefined)));
  });
  let left = corner.x + label.textWidth;
  for (const mark of label.badges) {
    drawn.push(drawBadge(mark, { x: left + BADGE_GAP, y: corner.y + (label.height - BADGE_HEIGHT) / 2 }));
    left += BADGE_GAP + badgeWidth(mark);
  }
  return drawn;
}

export function drawLabelIn(label: Label, box: Rect): Element[] {
  return drawLabel(label, centredOn(centreOf(box), label));
}
