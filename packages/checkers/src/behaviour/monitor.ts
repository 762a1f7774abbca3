import { type Letter, remembered } from '@msclint/core';
import { Nodes } from './automata/nfa.ts';
import { type Source, Unfolding } from './automata/unfolding.ts';
import { Allowance } from './budget.ts';
import { keyOf, type Remainder, Remainders } from './remainders.ts';

/** No path of the specification starts with the steps so far. */
export const STRAYED = 0;

interface State {
  /** One for each way in which the steps so far fit the specification. */
  readonly remainders: readonly Remainder[];
  readonly next: Map<Letter, number>;
  isComplete?: boolean;
}

/**
 * Follows a run through the specification, one step at a time. Only each participant's own order counts, so one may be
 * far ahead of another. Its states are finite on the runs of a locally synchronised graph. Throws `Undecided` past the budget.
 */
export class Monitor {
  readonly start: number;
  readonly #allowance: Allowance;
  readonly #remainders: Remainders;
  readonly #numbers = new Map<string, number>();
  readonly #states: State[] = [];

  constructor(source: Source, participants: readonly string[]) {
    this.#allowance = new Allowance(source.group.budget, 'The comparison of runs with scenarios');
    this.#remainders = new Remainders(participants, this.#allowance);
    const start = new Unfolding(source, participants, 'whole', new Nodes(this.#allowance)).alternatives();
    this.#numberOf([]);
    this.start = this.#numberOf([this.#remainders.from(start)]);
  }

  next(state: number, letter: Letter): number {
    const { remainders, next } = this.#states[state] ?? {};
    if (!remainders || !next) return STRAYED;
    return remembered(next, letter, () =>
      this.#numberOf(remainders.flatMap((rest) => this.#remainders.after(rest, letter))),
    );
  }

  /** The steps so far are all those of some path. */
  isComplete(number: number): boolean {
    const state = this.#states[number];
    return (
      state !== undefined && (state.isComplete ??= state.remainders.some((rest) => this.#remainders.canBeEmpty(rest)))
    );
  }

  #numberOf(remainders: readonly Remainder[]): number {
    const distinct = new Map(remainders.map((rest) => [keyOf(rest), rest]));
    this.#allowance.spend(remainders.reduce((sum, rest) => sum + rest.length + 4, 4));
    const create = (): number => this.#states.push({ remainders: [...distinct.values()], next: new Map() }) - 1;
    return remembered(this.#numbers, [...distinct.keys()].toSorted().join(' '), create);
  }
}
