import { discards, isBusy, listens, type LocalState, remembered, takes } from '@msclint/core';
import type { Race } from '../race/obligation.ts';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { attempt, Undecided } from './budget.ts';
import { isAlwaysWelcome, type Unwelcome } from './questions/arrivals.ts';
import type { Root } from './root.ts';
import { Roots } from './roots.ts';

/** A root that may get stuck must be mended anyway, and its runs often have no end, so its races get less of the budget. */
const FAULTY_ROOT_DISCOUNT = 20;

/** Tells which races do no harm, because the receiver is ready for the later message wherever it can arrive. */
export class Coverage {
  readonly #group: Group;
  /** The searches for one root share a budget, since a race that is not proved covered merely stands. */
  readonly #roots = new Map<Root, { budget: number; readonly answers: Map<string, boolean> }>();

  constructor(group: Group) {
    this.#group = group;
  }

  /** `use` is the chart in which the race arises. */
  covers(race: Race, use: ChartUse): boolean {
    const [first, second] = [race.watch.event.message, race.later.message];
    if (first.type === second.type && first.from === second.from) return false;
    return this.#group
      .analysis(Roots)
      .above(use)
      .every((root) => this.#coversIn(root, race));
  }

  #coversIn(root: Root, { watch, later, laterUse }: Race): boolean {
    // With one path and one order of its own, a participant takes each message at one place only.
    if (!root.isStrict() || (root.shape.isFixed() && !root.shape.isConcurrent) || root.obstacle()) return false;
    const model = root.model();
    if (model instanceof Undecided) return false;
    const { alphabet } = model.source;
    const letter = alphabet.letterOf(later, laterUse);
    if (!letter) return false;
    const canWait = (state: LocalState): boolean => watch.event.kind === 'receive' && isBusy(state);
    const machine = model.machineOf(model.partsAround([letter.participant]));
    const states = machine.processOf(letter.participant)?.automaton.states ?? [];
    const { message } = letter;
    if (!message) {
      const isIgnored = alphabet.ignores(letter.participant, letter.label);
      return states.every(
        (state) =>
          canWait(state) || (isIgnored && listens(state)) || state.transitions.some((each) => each.letter === letter),
      );
    }

    const isUnwelcome: Unwelcome = (state, other) =>
      other === message && !takes(state, message) && !discards(state, message) && !canWait(state);
    const known = remembered(this.#roots, root, () => ({
      budget: this.#group.budget / (root.isStuckFree() ? 1 : FAULTY_ROOT_DISCOUNT),
      answers: new Map(),
    }));
    return remembered(known.answers, `${letter.index} ${watch.event.kind}`, () => {
      if (!states.some((state) => isUnwelcome(state, message))) return true;
      const answer = attempt(() => isAlwaysWelcome(machine, isUnwelcome, known.budget));
      const [isCovered, cost] = answer instanceof Undecided ? [false, known.budget] : answer;
      known.budget -= cost;
      return isCovered;
    });
  }
}
