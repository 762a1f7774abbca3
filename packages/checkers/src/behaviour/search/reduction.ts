import { discards, type LocalState, type MessageType, takes } from '@msclint/core';
import type { Configuration, Machine, Process, Route, Step } from './machine.ts';
import { Prospects } from './prospects.ts';

/** What a search must not lose sight of, besides the runs that end. */
export interface Interests {
  /** It matters whether this message can be first in its channel in this state. */
  readonly watches?: (state: LocalState, message: MessageType) => boolean;
  /** A participant whose steps must keep their order with those of this state. */
  readonly rivalOf?: (state: LocalState, configuration: Configuration) => Process | undefined;
}

/** Outweighs any number of steps, so that a search empties its queues before it fills them. */
const COST_PER_QUEUED_MESSAGE = 1 << 16;

/**
 * Stubborn sets: some participants whose next steps nobody else can enable, disable or change. Whatever the others do
 * first, they can as well do afterwards, so only the steps of those participants need to be tried.
 */
export class Reduction {
  readonly #machine: Machine;
  readonly #interests: Interests;
  readonly #prospects: Prospects;
  /** By process and state: the messages whose arrival matters there. */
  readonly #awaited: (readonly Route[] | undefined)[][];
  readonly #stamps: Int32Array;
  #stamp = 0;

  constructor(machine: Machine, interests: Interests = {}) {
    this.#machine = machine;
    this.#interests = interests;
    this.#prospects = new Prospects(machine);
    this.#awaited = machine.processes.map(() => []);
    this.#stamps = new Int32Array(machine.processes.length);
  }

  /**
   * Enough steps to keep every run that ends, and its length. Undefined if all must be tried.
   * The set holds a participant that has yet to move, so every such run has one of its steps.
   */
  choose(configuration: Configuration): Step[] | undefined {
    const machine = this.#machine;
    let best: Step[] | undefined;
    let leastCost = Infinity;
    let waiting: Process[] | undefined;
    for (const process of machine.processes) {
      if (machine.isSettled(process, configuration)) continue;
      if (!this.#canMove(process, configuration)) {
        if (!best) (waiting ??= []).push(process);
        continue;
      }
      const steps = this.around(process, configuration);
      const cost = this.#costOf(steps, configuration);
      if (cost < leastCost) [best, leastCost] = [steps, cost];
      if (cost === 1) break;
    }
    if (best) return best;
    for (const process of waiting ?? []) {
      const steps = this.around(process, configuration);
      if (steps.length > 0) return steps;
    }
    return undefined;
  }

  /** The steps of the least stubborn set that holds `seed`. If there is none, it never moves again. */
  around(seed: Process, configuration: Configuration): Step[] {
    const [machine, stamps, stamp] = [this.#machine, this.#stamps, ++this.#stamp];
    const members: Process[] = [];
    const add = (process: Process | undefined): void => {
      if (!process || stamps[process.cell] === stamp) return;
      stamps[process.cell] = stamp;
      members.push(process);
    };
    const ready: Step[] = [];
    let timers: Process[] | undefined;
    add(seed);
    for (let next = 0, process = members[0]; process; process = members[++next]) {
      for (const step of machine.stepsOf(process, configuration)) {
        const { effect, route } = step;
        const isReady = machine.isReady(step, configuration);
        if (isReady) ready.push(step);
        if (effect === 'last') (timers ??= []).push(process);
        else if (effect === 'hand' || (effect === 'push' && !isReady)) add(route?.receiver);
        else if (effect === 'push' && route?.message.channel.from === null) {
          for (const rival of route.receiver.incoming)
            if (rival.cell === route.cell && this.#prospects.canStillSend(rival, configuration)) add(rival.sender);
        }
      }
      const state = machine.stateOf(process, configuration);
      for (const route of this.#awaitedIn(process, state, configuration)) {
        const isEmpty = configuration[route.cell] === 0;
        if (isEmpty && stamps[route.sender.cell] !== stamp && this.#prospects.canStillSend(route, configuration))
          add(route.sender);
      }
      add(this.#interests.rivalOf?.(state, configuration));
      // A timer that fires last is held back by a step of the set, or else depends on its whole part.
      if (timers && next === members.length - 1) {
        for (const { part } of timers) if (!ready.some(({ actor }) => actor.part === part)) part.forEach(add);
      }
    }
    return timers ? machine.enabled(members, configuration) : ready;
  }

  /** Whether it is certain, without a search, that a message is never taken or that a participant never gets to end. */
  isDoomed(configuration: Configuration): boolean {
    const machine = this.#machine;
    return machine.processes.some((process) => {
      const firsts = process.incoming.filter(
        ({ cell, message }) => machine.queueAt(cell, configuration).first === message,
      );
      if (firsts.some((route) => !this.#prospects.canStillTake(route, configuration))) return true;
      const mustMove = machine.isEndless ? firsts.length > 0 : !machine.isSettled(process, configuration);
      return mustMove && !this.#canMove(process, configuration) && this.around(process, configuration).length === 0;
    });
  }

  #canMove(process: Process, configuration: Configuration): boolean {
    for (const step of this.#machine.stepsOf(process, configuration))
      if (this.#machine.isReady(step, configuration)) return true;
    return false;
  }

  #costOf(steps: readonly Step[], configuration: Configuration): number {
    let longest = 0;
    for (const { effect, route } of steps) {
      if (effect === 'push' && route)
        longest = Math.max(longest, this.#machine.queueAt(route.cell, configuration).length + 1);
    }
    return longest * COST_PER_QUEUED_MESSAGE + steps.length;
  }

  #awaitedIn({ cell, incoming }: Process, state: LocalState, configuration: Configuration): readonly Route[] {
    const byState = this.#awaited[cell] ?? [];
    return (byState[configuration[cell] ?? 0] ??= incoming.filter(
      ({ message }) =>
        message.channel.model === 'unbuffered' ||
        takes(state, message) ||
        discards(state, message) ||
        this.#interests.watches?.(state, message),
    ));
  }
}
