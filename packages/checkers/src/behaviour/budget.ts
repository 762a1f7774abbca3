import { counted, type Finding } from '@msclint/core';

/** How many states one search may visit, unless the config says otherwise. */
export const DEFAULT_BUDGET = 200_000;

/** Building automata takes about this many small steps in the time that a search takes for one state. */
const STEPS_PER_STATE = 10;

export const TO_SPIN = 'raise `budget` in the config, or hand the model to Spin with `msclint convert --to promela`';

type Wording = Pick<Finding, 'message' | 'cause' | 'remedy'> & Partial<Pick<Finding, 'range'>>;

/** A question about the implementation has no answer, for the reason given. */
export class Undecided extends Error {
  readonly wording: Wording;

  constructor(wording: Wording) {
    super(wording.message);
    this.wording = wording;
  }
}

/** The result, or why there is none. */
export function attempt<Result>(work: () => Result): Result | Undecided {
  try {
    return work();
  } catch (error) {
    if (error instanceof Undecided) return error;
    throw error;
  }
}

/** Bounds the work of one construction. It is counted in steps, so that a verdict is the same on every machine. */
export class Allowance {
  readonly #budget: number;
  readonly #subject: string;
  #left: number;

  /** `subject` completes "… outgrew the budget". */
  constructor(budget: number, subject: string) {
    this.#budget = budget;
    this.#subject = subject;
    this.#left = budget * STEPS_PER_STATE;
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left >= 0) return;
    throw new Undecided({
      message: `${this.#subject} outgrew the budget of ${counted(this.#budget, 'state')}, so not every run is checked.`,
      cause: 'The branches of a `par`, the events of a coregion, loop bounds and repeated references all multiply.',
      remedy: 'draw fewer branches side by side, leave out a large loop bound, or raise `budget` in the config.',
    });
  }
}
