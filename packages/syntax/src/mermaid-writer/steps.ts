import type { ChartEvent, Message, MessageEnd } from '@msclint/core';
import { type Area, Progress } from './progress.ts';

/** One Mermaid statement that is an event, with the messages that arrive before the next. */
export interface Step {
  readonly event: ChartEvent;
  /** In the order in which Mermaid delivers them: the statement's own first, and then as they were sent. */
  readonly arrivals: MessageEnd[];
}

/** Picks one of `count` ways to go on. The first stays closest to the order in which the chart is drawn. */
export type Chooser = (count: number) => number;

/** A segment's events, in drawn order. */
export interface Events {
  readonly all: readonly ChartEvent[];
  readonly positions: ReadonlyMap<ChartEvent, number>;
  readonly areas: ReadonlyMap<ChartEvent, Area>;
  /** The receives of complete messages, for which Mermaid has no statement. */
  readonly receives: ReadonlyMap<Message, MessageEnd>;
  /** All the other events. */
  readonly statements: readonly ChartEvent[];
}

/** Further statements and arrivals are seldom the way out, and looking at them all would take quadratic time. */
const CHOICE_WIDTH = 4;
const LOOKAHEAD = 24;

/** One attempt to put the events into Mermaid's rows. It ends early where `choose` has led to a dead end. */
export class StepPlanner {
  readonly steps: Step[] = [];
  readonly progress: Progress;
  /** With the index of the step that sent each. */
  readonly inFlight = new Map<MessageEnd, number>();
  readonly #overdue = new Set<MessageEnd>();
  readonly #events: Events;
  readonly #choose: Chooser;
  #first = 0;
  #passed = 0;

  constructor(events: Events, choose: Chooser) {
    this.#events = events;
    this.#choose = choose;
    this.progress = new Progress(events.areas);
  }

  /** Whether every event has found a place. */
  run(): boolean {
    for (let due = this.#dueStatements(); due.length > 0; due = this.#dueStatements()) {
      const event = due[this.#choose(due.length)];
      if (!event) break;
      this.progress.complete(event);
      // A timer is a note, and messages arrive only after messages.
      this.steps.push({ event, arrivals: event.kind === 'timer' ? [] : this.#arrivalsAfter(event) });
    }
    return this.inFlight.size === 0 && this.steps.length === this.#events.statements.length;
  }

  #nextDrawn(): ChartEvent | undefined {
    const { statements } = this.#events;
    let next = statements[this.#first];
    while (next && this.progress.isDone(next)) next = statements[++this.#first];
    return next;
  }

  #dueStatements(): ChartEvent[] {
    this.#nextDrawn();
    const due: ChartEvent[] = [];
    for (let index = this.#first; due.length < CHOICE_WIDTH; index++) {
      const event = this.#events.statements[index];
      if (!event || (due.length > 0 && index > this.#first + LOOKAHEAD)) break;
      if (!this.progress.isDone(event) && this.progress.isDue(event)) due.push(event);
    }
    return due;
  }

  /** The messages in flight that are drawn to arrive above `horizon`, and the oldest others, as they were sent. */
  #candidates(horizon: number): MessageEnd[] {
    const { all } = this.#events;
    for (; this.#passed < Math.min(horizon, all.length); this.#passed++) {
      const event = all[this.#passed];
      if (event?.kind === 'receive') this.#overdue.add(event);
    }
    const candidates = new Map<MessageEnd, number>();
    for (const [receive, sent] of this.inFlight) if (candidates.set(receive, sent).size === CHOICE_WIDTH) break;
    for (const receive of this.#overdue) {
      const sent = this.inFlight.get(receive);
      if (sent !== undefined) candidates.set(receive, sent);
      else if (this.progress.isDone(receive)) this.#overdue.delete(receive);
    }
    return [...candidates].toSorted((a, b) => a[1] - b[1]).map(([receive]) => receive);
  }

  #arrivalsAfter(event: ChartEvent): MessageEnd[] {
    const { areas, positions, receives } = this.#events;
    const own = event.kind === 'send' ? receives.get(event.message) : undefined;
    const next = this.#nextDrawn();
    const horizon = (next && positions.get(next)) ?? Infinity;
    const areaInRow = new Map([[event.participant, areas.get(event)]]);
    const arrivals: MessageEnd[] = [];
    const offer = (receive: MessageEnd): void => {
      if (!this.progress.isDue(receive)) return;
      // No `any-order` starts or ends within a row.
      const [before, area] = [areaInRow.get(receive.participant), areas.get(receive)];
      if (before && before !== area && before.events.length + (area?.events.length ?? 1) > 2) return;
      const isDrawnHere = (positions.get(receive) ?? 0) < horizon;
      if (isDrawnHere !== (this.#choose(next ? 2 : 1) === 0)) return;
      this.progress.complete(receive);
      this.inFlight.delete(receive);
      areaInRow.set(receive.participant, area);
      arrivals.push(receive);
    };
    if (own) offer(own);
    for (const receive of this.#candidates(horizon)) offer(receive);
    if (own && !this.progress.isDone(own)) this.inFlight.set(own, this.steps.length);
    return arrivals;
  }
}
