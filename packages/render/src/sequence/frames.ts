import type { Heading } from '@msclint/core';
import type { Element } from 'hast';
import { element } from '../elements.ts';
import { type Mark, markedGroup } from '../findings/marks.ts';
import { at, line, path, rectangle } from '../svg/shapes.ts';
import { tintedArea } from '../svg/tint.ts';
import { type Label, measureLabel } from '../text/label.ts';
import { type Lane, outerLanes, type Side } from './lanes.ts';
import { firstPassing } from './obstacles.ts';
import { type Plan, WIDEST_LABEL } from './plan.ts';
import type { Extent, Sheet } from './sheet.ts';

interface Section {
  readonly heading: Heading;
  readonly marks: readonly Mark[];
  readonly keyword: Label;
  readonly guard: Label;
  readonly top: number;
}

const PADDING = 8;
const TAB_HEIGHT = 20;
const NARROWEST_GUARD = 200;

/** What an empty frame or highlight covers. */
function allLanes(plan: Plan): Extent {
  return { left: -PADDING, right: (plan.lanes.at(-1)?.x ?? 0) + PADDING };
}

/** Moves an edge outwards if it would run along a lifeline. */
function offLifelines({ lanes }: Plan, x: number, side: Side): number {
  const near = lanes[firstPassing(lanes, (lane) => lane.x > x - PADDING)];
  return near && near.x < x + PADDING ? near.x + side * PADDING : x;
}

function guardOffset(keyword: Label): number {
  return keyword.width + 2 * PADDING + 10;
}

/** The frame round a block such as `alt`, with a section for each branch. */
export class Frame {
  readonly #plan: Plan;
  readonly #lanes = new Set<Lane>();
  readonly #sections: Section[] = [];
  /** The outermost lanes that it covers, between which a guard wraps. */
  #outer: [Lane, Lane] | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
    plan.framedLanes.push(this.#lanes);
    plan.rows.push((sheet) => sheet.openExtent());
  }

  section(heading: Heading): void {
    const marks = this.#plan.context.marks.atStatement(heading.range);
    const keyword = measureLabel(heading.keyword, Infinity, { bold: true, quiet: true });
    const text = heading.guard.trim() === '' ? '' : `[${heading.guard.trim()}]`;
    this.#plan.lastPorts = [];
    this.#plan.rows.push((sheet) => {
      const spread = this.#outer ? this.#outer[1].x - this.#outer[0].x : 0;
      const limit = Math.max(NARROWEST_GUARD, Math.min(spread + PADDING - guardOffset(keyword), 1.5 * WIDEST_LABEL));
      const guard = measureLabel(text, limit, { marks, flushLeft: true });
      const top = sheet.advance(Math.max(TAB_HEIGHT, guard.height + 4)) + 2;
      this.#sections.push({ heading, marks, keyword, guard, top });
    });
  }

  close(): void {
    const { framedLanes, rows } = this.#plan;
    framedLanes.pop();
    this.#outer = outerLanes([...this.#lanes]);
    for (const lane of this.#outer ?? []) framedLanes.at(-1)?.add(lane);
    this.#plan.lastPorts = [];
    rows.push((sheet) => this.#draw(sheet));
  }

  #draw(sheet: Sheet): void {
    const inner = sheet.closeExtent() ?? allLanes(this.#plan);
    const left = offLifelines(this.#plan, Math.round(inner.left - PADDING), -1);
    const widest = this.#sections.reduce(
      (most, { keyword, guard }) => Math.max(most, left + guardOffset(keyword) + guard.width + PADDING),
      inner.right + PADDING,
    );
    const right = offLifelines(this.#plan, widest, 1);
    const top = this.#sections[0]?.top ?? sheet.y;
    const bottom = sheet.advance(0);
    sheet.reach(left, right);
    const outline = rectangle({ x: left, y: top, width: right - left, height: bottom - top }, 0, 'frame');
    const headings = this.#sections.map((section, index) => drawHeading(sheet, section, { left, right }, index === 0));
    sheet.content.push(element('g', {}, [outline].concat(headings)));
  }
}

function drawHeading(sheet: Sheet, section: Section, { left, right }: Extent, isFirst: boolean): Element {
  const { heading, marks, keyword, guard, top } = section;
  const corner = { x: left, y: top };
  const tabWidth = keyword.width + 2 * PADDING + 2;
  if (isFirst) sheet.occupy({ ...corner, width: tabWidth, height: TAB_HEIGHT });
  const edge = isFirst
    ? path(`M${at(corner)}h${tabWidth}v${TAB_HEIGHT - 6}l-6 6H${left}z`, 'frame', 'tab')
    : path(line(corner, { x: right, y: top }), 'frame', 'dotted');
  const keywordText = sheet.write(keyword, { x: left + PADDING, y: top + 2 });
  const guardText = sheet.write(guard, { x: left + guardOffset(keyword) - (isFirst ? 0 : 10), y: top + 2 });
  return markedGroup(heading.range, marks, [edge].concat(keywordText, guardText));
}

/** Opens a coloured background, and gives the function that closes it. */
export function openHighlight(plan: Plan, color: string | undefined): () => void {
  let top = 0;
  plan.rows.push((sheet) => {
    sheet.openExtent();
    top = sheet.advance(0) - 2;
    sheet.y = top;
  });
  return () =>
    plan.rows.push((sheet) => {
      const { left, right } = sheet.closeExtent() ?? allLanes(plan);
      const area = { x: left - PADDING, y: top, width: right - left + 2 * PADDING, height: sheet.advance(0) - top };
      sheet.reach(area.x, area.x + area.width);
      sheet.backgrounds.push(tintedArea(area, color));
    });
}
