import type { Element } from 'hast';
import type { Caption } from './caption/caption.ts';
import { badgeWidth, drawBadge } from './findings/badge.ts';
import type { Mark } from './findings/marks.ts';
import { type Picture, placed } from './svg/shapes.ts';
import { drawLabel, measureLabel } from './text/label.ts';

/** One drawing of a figure, with what a screen reader says of it. */
export interface Panel extends Picture {
  readonly name: string;
  readonly description: string;
  readonly hasLinks?: boolean;
}

/** The parts of a figure, whether it goes on a page or in a file. */
export interface Composition {
  readonly name: string;
  /** They stand side by side as far as there is room. There is none where nothing can be drawn. */
  readonly panels: readonly Panel[];
  readonly caption: Caption;
}

export interface Heading {
  readonly text: string;
  /** Its badge stands before the text. */
  readonly mark?: Mark;
  /** A quiet line below it. */
  readonly remark?: string;
}

const NARROWEST_HEADING = 240;
const BADGE_GAP = 6;
const HEADING_GAP = 10;

/** A picture under a heading, which tells it from those beside it. */
export function headed(picture: Picture, { text, mark, remark = '' }: Heading): Picture {
  const limit = Math.max(picture.width, NARROWEST_HEADING);
  const indent = mark ? badgeWidth(mark) + BADGE_GAP : 0;
  const title = measureLabel(text, limit - indent, { bold: true });
  const below = measureLabel(remark, limit, { quiet: true });
  const width = Math.max(picture.width, indent + title.width, below.width);
  const left = (width - indent - title.width) / 2;
  const top = title.height + below.height + HEADING_GAP + 2;
  const heading: Element[] = [
    ...(mark ? [drawBadge(mark, { x: left, y: 0 })] : []),
    ...drawLabel(title, { x: left + indent, y: 1 }),
    ...drawLabel(below, { x: (width - below.width) / 2, y: title.height + 3 }),
  ];
  const content = [...heading, placed(picture.content, { x: (width - picture.width) / 2, y: top })];
  return { width, height: top + picture.height, content };
}
