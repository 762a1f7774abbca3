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
import { ControlFlows } from './control-flow.ts';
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
  readonly #dataflow: Dataflow<Ending> | undefined;

  constructor(group: Group) {
    this.#group = group;
    const outside = new Map<bigint, Ending>();
    for (const { chart } of group.uses) {
      for (const { items } of chart.body ? fragmentsOfKind(chart.body, 'segment') : []) {
        for (const item of items) {
          if (item.kind === 'timer') outside.set(this.#bitOf(item), {});
          else if (item.kind === 'destroy') this.#bitOf(item);
        }
      }
    }
    if (this.#bits.size === 0) return;
    this.#dataflow = new Dataflow(group.analysis(ControlFlows), {
      direction: 'forward',
      outside,
      effectOf: (segment) => {
        const adds = new Map<bigint, Ending>();
        return { keeps: ~segment.items.reduce((changed, item) => changed | this.#apply(item, adds), 0n), adds };
      },
    });
  }

  misusesIn(use: ChartUse): Misuse[] {
    const dataflow = this.#dataflow;
    if (!dataflow) return [];
    const misuses = this.#group
      .analysis(ControlFlows)
      .within(use)
      .flatMap((flow) =>
        flow.points.flatMap((point) =>
          point.part?.kind === 'segment' ? this.#scan(point.part, dataflow.factsAt(point, flow)) : [],
        ),
      );
    // All that follows a misplaced `destroy` has that one cause.
    const blamed = new Set<Ending>();
    return misuses.filter(({ of, ending }) => of === 'timer' || (!blamed.has(ending) && blamed.add(ending)));
  }

  #scan({ items }: Segment, entering: Facts<Ending>): Misuse[] {
    const ended = new Map(entering);
    const misuses: Misuse[] = [];
    for (const item of items) {
      if (isEvent(item)) {
        const destroyed = ended.get(this.#bits.get(item.participant) ?? 0n);
        const idle = item.kind === 'timer' && item.operation !== 'start' ? ended.get(this.#bitOf(item)) : undefined;
        if (destroyed) misuses.push({ event: item, of: 'participant', ending: destroyed });
        else if (idle) misuses.push({ event: item, of: 'timer', ending: idle });
      }
      this.#apply(item, ended);
    }
    return misuses;
  }

  /** Returns the bit of what the item starts or ends, if anything. */
  #apply(item: SegmentItem, ended: Map<bigint, Ending>): bigint {
    if (item.kind !== 'timer' && item.kind !== 'create' && item.kind !== 'destroy') return 0n;
    const bit = this.#bitOf(item);
    if (item.kind === 'create' || (item.kind === 'timer' && item.operation === 'start')) ended.delete(bit);
    else ended.set(bit, item);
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
