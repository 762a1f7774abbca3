import { type ChannelModel, type Chart, type MessageEnd, remembered } from '@msclint/core';
import type { EventNode, EventOrder, Lifeline } from '../analyses/event-order.ts';
import type { ChartUse } from '../uses.ts';
import type { Trail } from './trail.ts';

/** A send or receive that later receives on its lifeline must not get ahead of. */
export interface Watch {
  readonly event: MessageEnd;
  readonly node: EventNode;
  readonly order: EventOrder;
  readonly lifeline: Lifeline;
  readonly channels: ChannelModel;
  /** Under `mailbox`, it is enough for a later sender to have heard that the message was sent. */
  readonly followsSend: boolean;
  /** For the assumption of independent requests. */
  readonly answeredAtOnce: boolean;
  /** For the assumption of separate stories. */
  readonly starter: string | undefined;
}

/** A watch on its way through the chart. */
export interface Obligation {
  readonly watch: Watch;
  /** Equal for watches that race with the same receives, so that one can stand for all. */
  readonly key: string;
  /** The participants that have heard of the watched event. */
  readonly informed: bigint;
  /** The charts with an `allow` or `expect` that contain the watched event. */
  readonly via: readonly Chart[];
  readonly trail: Trail;
}

/** `later` can happen before the watched event. */
export interface Race {
  readonly watch: Watch;
  readonly later: MessageEnd;
  readonly laterNode: EventNode;
  readonly laterUse: ChartUse;
  readonly via: readonly Chart[];
  /** Ends at `later`. */
  readonly trail: Trail;
}

/**
 * How many different sets of informed participants are kept for one obligation at one place. Deciding races is NP-hard
 * in the number of choices, so there must be a bound.
 */
export const WIDTH_BUDGET = 256;

/**
 * Past the budget, `drop` forgets obligations, so each race that it finds is real. `merge` forgets who is informed,
 * so it misses no race.
 */
export type Overflow = 'drop' | 'merge';

/** Keeps only the minimal sets of informed participants: a smaller set races whenever a larger one does. */
export class OpenObligations {
  readonly #byKey = new Map<string, Obligation[]>();
  readonly #overflow: Overflow;
  readonly #findings: RaceFindings;

  constructor(overflow: Overflow, findings: RaceFindings) {
    this.#overflow = overflow;
    this.#findings = findings;
  }

  /** Returns what was added, unless it was already covered. */
  add(obligation: Obligation): Obligation | undefined {
    const { key, informed } = obligation;
    const rivals = this.#byKey.get(key);
    if (rivals?.some((rival) => (rival.informed & informed) === rival.informed)) return undefined;
    const kept = rivals?.filter((rival) => (rival.informed & informed) !== informed) ?? [];
    if (kept.length < WIDTH_BUDGET) {
      kept.push(obligation);
      this.#byKey.set(key, kept);
      return obligation;
    }
    this.#findings.isExact = false;
    if (this.#overflow === 'drop') return undefined;
    const merged = { ...obligation, informed: kept.reduce((common, rival) => common & rival.informed, informed) };
    this.#byKey.set(key, [merged]);
    return merged;
  }

  list(): Obligation[] {
    const all: Obligation[] = [];
    for (const rivals of this.#byKey.values()) all.push(...rivals);
    return all;
  }
}

/** The races found so far, one for each later message and each way in which it may be judged. */
export class RaceFindings {
  isExact = true;
  readonly #byLater = new Map<MessageEnd, Race[]>();

  add(race: Race): void {
    const known = remembered(this.#byLater, race.later, () => []);
    if (!known.some((other) => isJudgedAlike(race, other))) known.push(race);
  }

  has(race: Race): boolean {
    return this.#byLater.get(race.later)?.some((other) => isJudgedAlike(race, other)) === true;
  }

  list(): Race[] {
    return [...this.#byLater.values()].flat();
  }
}

function isJudgedAlike(a: Race, b: Race): boolean {
  return (
    a.watch.event.kind === b.watch.event.kind &&
    a.watch.event.message.asynchronous === b.watch.event.message.asynchronous &&
    a.via.length === b.via.length &&
    a.via.every((chart) => b.via.includes(chart))
  );
}
