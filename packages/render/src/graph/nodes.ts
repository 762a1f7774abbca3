import { fragmentsOfKind, type GraphNode } from '@msclint/core';
import type { Element, ElementContent } from 'hast';
import type { DrawingContext } from '../drawing-context.ts';
import { element, linked } from '../elements.ts';
import { type Mark, markedGroup } from '../findings/marks.ts';
import { centredOn, padded, type Point, type Rect, type Size } from '../svg/geometry.ts';
import {
  circle,
  hexagon,
  line,
  noteSheet,
  path,
  type Picture,
  placed,
  rectangle,
  referenceBox,
} from '../svg/shapes.ts';
import { drawLabel, drawLabelIn, type Label, measureLabel } from '../text/label.ts';
import type { Vertex } from './placement.ts';

export interface Shape extends Vertex {
  readonly draw: (centre: Point) => ElementContent;
}

export const LABEL_WIDTH = 180;
const FRAME_PADDING = 14;

export function boxShape(size: Size, draw: (box: Rect) => ElementContent): Shape {
  return { ...size, room: size, round: false, draw: (centre) => draw(centredOn(centre, size)) };
}

export function labelled(outline: Element, label: Label, box: Rect): Element[] {
  return [outline].concat(drawLabelIn(label, box));
}

export function noteShape(text: string): Shape {
  const label = measureLabel(text, LABEL_WIDTH);
  return boxShape(padded(label, 10, 6), (box) => element('g', {}, labelled(noteSheet(box), label, box)));
}

/** A start, an end or a connection. Its badges stand to its left, or clear of a loop there, to its right. */
function dotShape(node: GraphNode, marks: readonly Mark[], hasLoop: boolean): Shape {
  const badges = measureLabel('', 0, { marks });
  const radius = node.kind === 'end' ? 8 : 6;
  const size = { width: 2 * radius, height: 2 * radius };
  const draw = (centre: Point): Element => {
    const drawn = [circle(centre, radius, node.kind === 'start' ? 'solid' : undefined)];
    if (node.kind === 'end') drawn.push(circle(centre, 4, 'solid'));
    const corner = {
      x: hasLoop ? centre.x + radius + 6 : centre.x - radius - 6 - badges.width,
      y: centre.y - badges.height / 2,
    };
    return markedGroup(node.range, marks, drawn.concat(drawLabel(badges, corner)));
  };
  return { ...size, room: badges.width > 0 ? padded(size, badges.width + 6, 3) : size, round: true, draw };
}

/** A nested graph, or several in parallel, side by side under a title. */
function frameShape(node: GraphNode, marks: readonly Mark[], regions: readonly Picture[]): Shape {
  const inner = regions.reduce((sum, region) => sum + region.width + 2 * FRAME_PADDING, 0);
  const title = measureLabel(node.label, Math.max(inner - 20, LABEL_WIDTH), { marks, bold: true });
  const band = title.height + 10;
  const width = Math.max(inner, title.width + 20);
  const height = band + regions.reduce((most, region) => Math.max(most, region.height), 0) + 2 * FRAME_PADDING;
  return boxShape({ width, height }, (box) => {
    const top = box.y + band;
    let dividers = '';
    let x = box.x + (width - inner) / 2;
    const contents = regions.map((region, index) => {
      if (index > 0) dividers += line({ x, y: top }, { x, y: box.y + height });
      const corner = { x: x + FRAME_PADDING, y: top + (height - band - region.height) / 2 };
      x += region.width + 2 * FRAME_PADDING;
      return placed(region.content, corner);
    });
    const frame = labelled(rectangle(box, 8, 'box', 'frame'), title, { ...box, height: band });
    frame.push(path(line({ x: box.x, y: top }, { x: box.x + width, y: top }), 'frame'));
    if (dividers !== '') frame.push(path(dividers, 'frame', 'dotted'));
    return element('g', {}, [markedGroup(node.range, marks, frame)].concat(contents));
  });
}

/** `regions` are the pictures of the graphs inside the node. */
export function nodeShape(
  node: GraphNode,
  regions: readonly Picture[],
  hasLoop: boolean,
  context: DrawingContext,
): Shape {
  const named = node.body && regions.length === 0 ? fragmentsOfKind(node.body, 'reference') : [];
  const marks = context.marks.atGraphElement('node', [node.range, ...named.map(({ range }) => range)]);
  if (regions.length > 0) return frameShape(node, marks, regions);
  if (node.kind !== 'chart' && node.kind !== 'condition') return dotShape(node, marks, hasLoop);
  const label = measureLabel(node.label, LABEL_WIDTH, { marks });
  // A box has one link, so an expression over several charts leads to its first.
  const href = named[0] && context.hrefOf(named[0]);
  return boxShape(padded(label, 18, 8), (box) => {
    const outline = node.kind === 'chart' ? referenceBox(box) : hexagon(box);
    return linked(href, markedGroup(node.range, marks, labelled(outline, label, box)));
  });
}
