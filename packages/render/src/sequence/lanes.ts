import type { Participant } from '@msclint/core';
import { type Head, measureHead } from './heads.ts';

/** The column of one participant. */
export interface Lane {
  readonly index: number;
  readonly head: Head;
  /** The place of its lifeline, once the spacing is solved. */
  x: number;
  /** How many activations are open at the row that is being planned, and the most that ever are. */
  depth: number;
  deepest: number;
  /** How it first appears. One that is `created` has no head at the top. */
  entrance?: 'present' | 'created';
}

/** Where an arrow meets a lifeline, or the activation bars on it. */
export interface Port {
  readonly lane: Lane;
  depth: number;
}

export type Side = 1 | -1;

export const BAR_PITCH = 8;
/** Activations that are nested deeper than this are not drawn. */
export const MOST_BARS = 6;

export function createLane(participant: Participant, index: number): Lane {
  return { index, head: measureHead(participant), x: 0, depth: 0, deepest: 0 };
}

/** How far the bars reach from the lifeline. Nested ones stand to the right. */
export function barReach(depth: number, side: Side): number {
  if (depth === 0) return 0;
  return side < 0 ? BAR_PITCH / 2 : BAR_PITCH * (Math.min(depth, MOST_BARS) - 0.5);
}

export function portX({ lane, depth }: Port, side: Side): number {
  return lane.x + side * barReach(depth, side);
}

/** The leftmost and the rightmost. */
export function outerLanes(lanes: readonly Lane[]): [Lane, Lane] | undefined {
  const sorted = lanes.toSorted((a, b) => a.index - b.index);
  const [first, last] = [sorted[0], sorted.at(-1)];
  return first && last && [first, last];
}
