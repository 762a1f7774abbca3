import { breadthFirst, foldSpace, pathTo, placeKey, type Transition } from '@msclint/core';
import type { Element } from 'hast';
import type { Naming } from '../caption/naming.ts';
import { element } from '../elements.ts';
import type { Arrangement } from '../graph/network.ts';
import { boxShape, labelled, type Shape } from '../graph/nodes.ts';
import { type FigureOptions, placeName } from '../options.ts';
import { grown, padded, type Point, type Rect } from '../svg/geometry.ts';
import { circle, type Picture, rectangle } from '../svg/shapes.ts';
import { drawLabel, measureLabel } from '../text/label.ts';
import { drawDiagram } from './diagram.ts';
import { type Machine, type MachineState, type Move, moveWords } from './machine.ts';
import { stackedLabel } from './stacked-label.ts';

export interface MachineStyle {
  /** Stands over the start, and may be empty. */
  readonly heading: string;
  readonly arrangement: Arrangement;
  /** The width at which labels wrap. */
  readonly limit: number;
  /** Without it, the other end of a message is left out. */
  readonly nameOf: Naming | undefined;
}

const NAME_WIDTH = 140;
const NUMBERED = { width: 24, height: 24 };
/** Between the two outlines of an accepting state. */
const RING = 3;
/** A way back to the start over this many states would run round the whole drawing. */
const FAR = 4;
const MOST_PLACES = 5;
const LONGEST_SOURCE = 120;

const DOT = { width: 12, height: 12 };

function startShape(heading: string): Shape {
  const label = measureLabel(heading, NAME_WIDTH, { bold: true });
  const lift = label.height > 0 ? label.height + 4 : 0;
  const room = { width: Math.max(label.width, DOT.width), height: DOT.height + 2 * lift };
  const draw = (centre: Point): Element => {
    const corner = { x: centre.x - label.width / 2, y: centre.y - room.height / 2 };
    return element('g', {}, [...drawLabel(label, corner), circle(centre, DOT.width / 2, 'solid')]);
  };
  return { ...DOT, room, round: true, draw };
}

function stateShape({ label: text, isNamed, accepts }: MachineState, ...styles: string[]): Shape {
  const label = measureLabel(text, NAME_WIDTH);
  const inner = isNamed ? padded(label, 11, 6) : NUMBERED;
  const ring = accepts ? RING : 0;
  const radius = isNamed ? 8 : NUMBERED.width / 2;
  const draw = (box: Rect): Element => {
    const within = grown(box, -ring);
    const outer = accepts ? [rectangle(box, radius + ring, 'head', 'accepting', ...styles)] : [];
    return element('g', {}, [
      ...outer,
      ...labelled(rectangle(within, radius, 'box', 'head', ...styles), label, within),
    ]);
  };
  return { ...boxShape(padded(inner, ring, ring), draw), round: !isNamed };
}

/** The lines that draw a step. */
function tooltipOf({ events }: Transition, options: Partial<FigureOptions>): string {
  const ranges = [...new Map(events.map(({ range }) => [placeKey(range), range])).values()];
  const places = ranges.slice(0, MOST_PLACES).map((range) => {
    const source = foldSpace(options.lineAt?.(range) ?? '');
    const shown = source.length > LONGEST_SOURCE ? `${source.slice(0, LONGEST_SOURCE)}…` : source;
    return placeName(range, options) + (shown && `: ${shown}`);
  });
  return [...places, ...(ranges.length > MOST_PLACES ? [`and ${ranges.length - MOST_PLACES} more`] : [])].join('\n');
}

/** These lead to a copy of the first state at the bottom, as in the state diagram of TCP. */
export function farReturns({ moves }: Machine): Set<Move> {
  const previous = breadthFirst([0], (state) => moves.filter(({ from }) => from === state).map(({ to }) => to));
  return new Set(moves.filter(({ from, to }) => to === 0 && pathTo(from, previous).length > FAR));
}

export function drawMachine(machine: Machine, style: MachineStyle, options: Partial<FigureOptions>): Picture {
  const returns = farReturns(machine);
  const shapes = [startShape(style.heading), ...machine.states.map((state) => stateShape(state))];
  if (returns.size > 0 && machine.states[0]) shapes.push(stateShape(machine.states[0], 'dotted'));
  const arrows = machine.moves.map((move) => {
    const rows = moveWords(move, style.nameOf).map(({ step, ...words }) => ({
      ...words,
      tooltip: tooltipOf(step, options),
      line: step.events[0].range.line,
    }));
    return {
      from: move.from + 1,
      to: returns.has(move) ? shapes.length - 1 : move.to + 1,
      label: stackedLabel(rows, style.limit),
    };
  });
  const entry = { from: 0, to: 1, label: stackedLabel([], 0) };
  return drawDiagram(shapes, [entry, ...arrows], style.arrangement);
}
