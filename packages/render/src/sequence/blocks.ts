import type { Action, Condition, Graph, Note, Range, Reference } from '@msclint/core';
import type { Element } from 'hast';
import { linked } from '../elements.ts';
import { type Mark, markedGroup } from '../findings/marks.ts';
import { drawGraph } from '../graph/draw-graph.ts';
import type { Rect } from '../svg/geometry.ts';
import { hexagon, noteSheet, placed, rectangle, referenceBox } from '../svg/shapes.ts';
import { drawLabelIn } from '../text/label.ts';
import { elasticLabel } from './elastic-label.ts';
import { barReach, type Lane, outerLanes } from './lanes.ts';
import type { Plan } from './plan.ts';
import type { Sheet } from './sheet.ts';

/** Blocks that follow each other, and share a row as far as they have room. */
export interface Shelf {
  /** The last that was planned over a single lifeline. */
  last?: { readonly lane: Lane; readonly width: number };
  /** Those in the row that is being drawn. */
  boxes: Rect[];
}

/** A shape with text in it, on or beside some lifelines. */
interface Block {
  /** Every lifeline, if it is empty. */
  readonly participants: readonly string[];
  readonly placement?: Note['placement'];
  readonly text: string;
  readonly range: Range;
  readonly padding: readonly [across: number, down: number];
  readonly outline: (box: Rect) => Element;
  readonly href?: string | undefined;
  readonly event?: Action;
  readonly shelf?: Shelf;
  /** In place of those at its range. */
  readonly marks?: readonly Mark[] | undefined;
}

/** How far a block reaches past the outer lifelines that it covers, at least and at most. */
const LEAST_OVERHANG = 18;
const MOST_OVERHANG = 44;
const CLEARANCE = 10;

function askForRoom(plan: Plan, first: Lane, last: Lane, width: number, placement: Note['placement']): void {
  const { spacing } = plan;
  if (placement !== 'over') {
    spacing.need(first.index, first.index + (placement === 'left' ? -1 : 1), width + 2 * CLEARANCE);
    return;
  }
  const overhang = first === last ? width / 2 : MOST_OVERHANG;
  spacing.need(first.index, last.index, width - 2 * overhang);
  spacing.need(first.index - 1, first.index, overhang + CLEARANCE);
  spacing.need(last.index, last.index + 1, overhang + CLEARANCE);
}

function wishToShare({ spacing }: Plan, shelf: Shelf, lane: Lane, width: number): void {
  const { last } = shelf;
  if (last) spacing.need(last.lane.index, lane.index, 0, (last.width + width) / 2 + CLEARANCE);
  shelf.last = { lane, width };
}

/** The box of a block: beside those on its shelf if it is clear of them, or else in a new row. */
function shelved(sheet: Sheet, shelf: Shelf, { x, width, height }: Omit<Rect, 'y'>): Rect {
  const isClear = shelf.boxes.every((other) => Math.max(x - other.x - other.width, other.x - x - width) >= 4);
  if (!isClear) shelf.boxes = [];
  const box = { x, y: shelf.boxes[0]?.y ?? sheet.advance(height + 2) + 2, width, height };
  sheet.y = Math.max(sheet.y, box.y + height);
  shelf.boxes.push(box);
  return box;
}

function planBlock(plan: Plan, block: Block): void {
  const { placement = 'over', padding, shelf = { boxes: [] } } = block;
  const named = block.participants.map((name) => plan.use(name));
  const [first, last] = outerLanes(named.length > 0 ? named : plan.lanes) ?? [];
  const gaps = first && last ? last.index - first.index : 0;
  const limit = plan.wrapWidth(gaps) + (placement === 'over' ? MOST_OVERHANG : 0);
  const text = elasticLabel(plan, block.text, block.range, limit);
  if (first && last) askForRoom(plan, first, last, text.width + 2 * padding[0], placement);
  if (first && gaps === 0) wishToShare(plan, shelf, first, text.width + 2 * padding[0]);
  const depth = last?.depth ?? 0;
  plan.lastPorts = [];

  plan.rows.push((sheet) => {
    const [left, right] = [first?.x ?? 0, last?.x ?? 0];
    const covered = gaps > 0 && placement === 'over' ? right - left + 2 * LEAST_OVERHANG : 0;
    const label = text.within(covered - 2 * padding[0]);
    const width = Math.max(label.width + 2 * padding[0], covered);
    const height = Math.max(label.height, 8) + 2 * padding[1];
    const lefts = {
      left: left - CLEARANCE - width,
      over: (left + right - width) / 2,
      right: right + barReach(depth, 1) + CLEARANCE,
    };
    const box = shelved(sheet, shelf, { x: lefts[placement], width, height });
    sheet.occupy(box);
    sheet.reach(left - 8, right + 8);
    if (block.event && first) sheet.happen(block.event, first, box.y + height / 2);
    const group = markedGroup(
      block.range,
      block.marks ?? text.marks,
      [block.outline(box)].concat(drawLabelIn(label, box)),
    );
    sheet.content.push(linked(block.href, group));
  });
}

export function planNote(plan: Plan, note: Note): void {
  planBlock(plan, { ...note, padding: [10, 5], outline: noteSheet });
}

export function planCondition(plan: Plan, condition: Condition, shelf: Shelf): void {
  const { participants, name, range } = condition;
  const marks = plan.context.marksAtEnd?.(condition);
  planBlock(plan, { participants, text: name, range, padding: [18, 5], outline: hexagon, shelf, marks });
}

function actionBox(box: Rect): Element {
  return rectangle(box, 0, 'box', 'plain');
}

export function planAction(plan: Plan, event: Action): void {
  const { participant, label, range } = event;
  planBlock(plan, { participants: [participant], text: label, range, padding: [10, 5], outline: actionBox, event });
}

export function planReference(plan: Plan, reference: Reference): void {
  const { participants, id, range } = reference;
  const href = plan.context.hrefOf(reference);
  planBlock(plan, { participants, text: `ref: ${id}`, range, padding: [14, 9], outline: referenceBox, href });
}

/** A graph among the rows of a sequence chart lies across the lifelines. */
export function planGraph(plan: Plan, graph: Graph): void {
  const { width, height, content } = drawGraph(graph, plan.context);
  plan.rows.push((sheet) => {
    const box = { x: ((plan.lanes.at(-1)?.x ?? 0) - width) / 2, y: sheet.advance(height), width, height };
    sheet.occupy(box);
    sheet.content.push(placed(content, box));
  });
}
