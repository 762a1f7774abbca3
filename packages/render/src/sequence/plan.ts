import { type Chart, type ChartEvent, type Message, remembered } from '@msclint/core';
import type { DrawingContext } from '../drawing-context.ts';
import { clamp } from '../svg/geometry.ts';
import { createLane, type Lane, type Port } from './lanes.ts';
import type { Sheet } from './sheet.ts';
import type { Slant } from './slants.ts';
import { PAGE_WIDTH, Spacing } from './spacing.ts';

/** Draws one row below what the sheet has so far. It runs once the lifelines have their places. */
export type Row = (sheet: Sheet) => void;

export type Cast = Pick<Chart, 'participants' | 'boxes'>;

export const WIDEST_LABEL = 460;

/** The first pass over a chart. It measures each row, and asks for the room that the row needs between lifelines. */
export class Plan {
  readonly context: DrawingContext;
  readonly lanes: readonly Lane[];
  readonly spacing: Spacing;
  readonly rows: Row[] = [];
  /** The slanted messages of which only one end has been planned. */
  readonly inFlight = new Map<Message, Slant>();
  /** The events to which an ordering or a ghost is drawn. */
  readonly watched = new Set<ChartEvent>();
  /** The ends of the last item, at which an activation that follows it begins. */
  lastPorts: readonly Port[] = [];
  /** For each open frame, the lanes that its rows use. */
  readonly framedLanes: Set<Lane>[] = [];
  /** The room between a lifeline and a label beside it. */
  labelMargin = 14;
  readonly #byName = new Map<string, Lane>();

  constructor({ participants }: Cast, context: DrawingContext) {
    this.context = context;
    this.lanes = participants.map((participant, index) =>
      remembered(this.#byName, participant.name, () => createLane(participant, index)),
    );
    this.spacing = new Spacing(this.lanes);
  }

  find(name: string): Lane | undefined {
    return this.#byName.get(name);
  }

  /** The lane of a participant that takes part in the row being planned. */
  use(name: string): Lane {
    const lane = this.find(name);
    if (!lane) throw new Error(`The chart has no participant ${JSON.stringify(name)}.`);
    lane.entrance ??= 'present';
    this.framedLanes.at(-1)?.add(lane);
    return lane;
  }

  port(name: string): Port {
    const lane = this.use(name);
    return { lane, depth: lane.depth };
  }

  /** The width at which to wrap a label that spans some gaps between lifelines. */
  wrapWidth(gaps: number): number {
    const perGap = clamp(PAGE_WIDTH / Math.max(1, this.lanes.length - 0.5) - 28, 150, 340);
    return Math.min(WIDEST_LABEL, perGap * Math.max(1, gaps));
  }
}
