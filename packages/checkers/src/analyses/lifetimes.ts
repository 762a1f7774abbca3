import {
  type ChartEvent,
  fragmentsOfKind,
  isEvent,
  type Range,
  remembered,
  type Segment,
  type SegmentItem,
} from '@msclint/core';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { type ControlFlow, ControlFlows } from './control-flow.ts';
import { Dataflow, type Facts } from './dataflow.ts';

/** Why a participant is gone, or a timer is not running. Without a range, it was never started. */
export interface Ending {
  readonly range?: Range;
}

export interface Misuse {
  readonly event: ChartEvent;
  readonly of: 'participant' | 'timer';
  readonly ending: Ending;
}

/** Follows which participants may be destroyed, and which timers may not be running. */
export class Lifetimes {
  readonly #group: Group;
  readonly #bits = new Map<string, bigint>();
  readonly #starters = new Set<string>();
  readonly #within = new Map<ControlFlow, Facts<Ending>>();
  readonly #beside = new Map<ControlFlow, Facts<Ending>>();
  readonly #dataflow: Dataflow<Ending> | undefined;

  constructor(group: Group) {
    this.#group = group;
    const outside = new Map<bigint, Ending>();
    for (const { chart } of group.uses) {
      for (const { items } of chart.body ? fragmentsOfKind(chart.body, 'segment') : []) {
        for (const item of items) {
          if (item.kind === 'timer') outside.set(this.#bitOf(item), {});
          else if (item.kind === 'destroy') this.#bitOf(item);
          if (item.kind === 'timer' && item.operation === 'start') this.#starters.add(item.participant);
        }
      }
    }
    if (this.#bits.size === 0) return;
    this.#dataflow = new Dataflow(group.analysis(ControlFlows), {
      direction: 'forward',
      outside,
      effectOf: (segment) => {
        const adds = new Map<bigint, Ending>();
        return { keeps: ~itemsOf(segment).reduce((changed, item) => changed | this.#apply(item, adds), 0n), adds };
      },
    });
  }

  /** A participant that starts no timer anywhere leaves that to be understood, so its timeouts are in order. */
  isImplicit({ event, of }: Misuse): boolean {
    return (
      of === 'timer' &&
      event.kind === 'timer' &&
      event.operation === 'timeout' &&
      !this.#starters.has(event.participant)
    );
  }

  misusesIn(use: ChartUse): Misuse[] {
    const dataflow = this.#dataflow;
    if (!dataflow) return [];
    const misuses = this.#group
      .analysis(ControlFlows)
      .within(use)
      .flatMap((flow) =>
        flow.points.flatMap((point) =>
          point.part?.kind === 'segment'
            ? this.#scan(point.part, dataflow.factsAt(point, flow), this.#endingsBeside(flow))
            : [],
        ),
      );
    // All that follows a misplaced `destroy` has that one cause.
    const blamed = new Set<Ending>();
    return misuses.filter(({ of, ending }) => of === 'timer' || (!blamed.has(ending) && blamed.add(ending)));
  }

  #scan(segment: Segment, entering: Facts<Ending>, concurrent: Facts<Ending>): Misuse[] {
    const ended = new Map(entering);
    const endingOf = (bit = 0n): Ending | undefined => ended.get(bit) ?? concurrent.get(bit);
    const misuses: Misuse[] = [];
    for (const item of itemsOf(segment)) {
      if (isEvent(item)) {
        const destroyed = endingOf(this.#bits.get(item.participant));
        const idle = item.kind === 'timer' && item.operation !== 'start' ? endingOf(this.#bitOf(item)) : undefined;
        if (destroyed) misuses.push({ event: item, of: 'participant', ending: destroyed });
        else if (idle) misuses.push({ event: item, of: 'timer', ending: idle });
      }
      this.#apply(item, ended);
    }
    return misuses;
  }

  /** What parallel branches can end at any moment of this flow. */
  #endingsBeside(flow: ControlFlow): Facts<Ending> {
    const flows = this.#group.analysis(ControlFlows);
    return remembered(this.#beside, flow, () => {
      const sources = flow.callers.flatMap((caller) => [
        this.#endingsBeside(caller.flow),
        ...flows.inside(caller.point).flatMap((other) => (other === flow ? [] : this.#endingsWithin(other))),
      ]);
      return new Map(sources.flatMap((endings) => [...endings]));
    });
  }

  #endingsWithin(flow: ControlFlow): Facts<Ending> {
    return remembered(this.#within, flow, () => {
      const endings = new Map<bigint, Ending>();
      for (const point of flow.points) {
        for (const item of point.part?.kind === 'segment' ? point.part.items : [])
          if (isEnding(item)) this.#apply(item, endings);
        for (const inner of this.#group.analysis(ControlFlows).inside(point)) {
          for (const [bit, ending] of this.#endingsWithin(inner)) endings.set(bit, ending);
        }
      }
      return endings;
    });
  }

  /** Returns the bit of what the item starts or ends, if anything. */
  #apply(item: SegmentItem, ended: Map<bigint, Ending>): bigint {
    if (item.kind !== 'timer' && item.kind !== 'create' && item.kind !== 'destroy') return 0n;
    const bit = this.#bitOf(item);
    if (isEnding(item)) ended.set(bit, item);
    else ended.delete(bit);
    return bit;
  }

  #bitOf({ participant, timer }: { readonly participant: string; readonly timer?: string }): bigint {
    return remembered(
      this.#bits,
      timer === undefined ? participant : `${participant}\n${timer}`,
      () => 1n << BigInt(this.#bits.size),
    );
  }
}

function isEnding(item: SegmentItem): boolean {
  return item.kind === 'destroy' || (item.kind === 'timer' && item.operation !== 'start');
}

/** A start that is unordered with a stop or timeout of its timer may come on the wrong side of it, so it does not count. */
function itemsOf({ items, orderings }: Segment): readonly SegmentItem[] {
  const unordered = items.filter((item) => item.kind === 'timer').filter(({ coregion }) => coregion);
  const ordered = new Set(orderings.flatMap(({ before, after }) => [before, after]));
  const doubtful = new Set<SegmentItem>(
    unordered.filter(
      (start) =>
        start.operation === 'start' &&
        !ordered.has(start) &&
        unordered.some(
          (other) =>
            isEnding(other) &&
            other.coregion === start.coregion &&
            other.participant === start.participant &&
            other.timer === start.timer,
        ),
    ),
  );
  return doubtful.size === 0 ? items : items.filter((item) => !doubtful.has(item));
}
