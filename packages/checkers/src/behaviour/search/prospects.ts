import { breadthFirst, discards, type LocalState, remembered, takes } from '@msclint/core';
import type { Configuration, Machine, Process, Route } from './machine.ts';

/** What a participant can still do from each of its states, whatever the others do. */
export class Prospects {
  readonly #machine: Machine;
  readonly #sources = new Map<Process, number[][]>();
  /** By the index of the message. */
  readonly #sends: (Uint8Array | undefined)[] = [];
  readonly #takes: (Uint8Array | undefined)[] = [];

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  canStillSend({ message, sender }: Route, configuration: Configuration): boolean {
    const states = (this.#sends[message.index] ??= this.#leadingTo(sender, ({ transitions }) =>
      transitions.some(({ letter }) => letter.message === message),
    ));
    return states[configuration[sender.cell] ?? 0] === 1;
  }

  canStillTake({ message, receiver }: Route, configuration: Configuration): boolean {
    const states = (this.#takes[message.index] ??= this.#leadingTo(
      receiver,
      (state) => takes(state, message) || discards(state, message),
    ));
    return states[configuration[receiver.cell] ?? 0] === 1 && !this.#machine.isJammed(receiver, configuration);
  }

  #leadingTo(process: Process, isGoal: (state: LocalState) => boolean): Uint8Array {
    const { states } = process.automaton;
    const sources = remembered(this.#sources, process, () => {
      const lists = states.map((): number[] => []);
      states.forEach(({ transitions }, from) => transitions.forEach(({ to }) => lists[to]?.push(from)));
      return lists;
    });
    const goals: number[] = [];
    states.forEach((state, index) => isGoal(state) && goals.push(index));
    const leading = new Uint8Array(states.length);
    for (const state of breadthFirst(goals, (each) => sources[each] ?? []).keys()) leading[state] = 1;
    return leading;
  }
}
