import { counted, type Letter, stronglyConnected } from '@msclint/core';
import { TO_SPIN, Undecided } from '../budget.ts';
import type { Configuration, Machine, Process, Step } from './machine.ts';
import { type Interests, Reduction } from './reduction.ts';
import { ConfigurationStore } from './store.ts';

/** Follows a run in the last cell of each configuration. */
export interface Observer {
  readonly start: number;
  next(state: number, letter: Letter): number;
}

export interface SearchOptions extends Interests {
  readonly budget: number;
  readonly observer?: Observer;
  /** Leaves out the runs in which a message is discarded, or lost though it could have been delivered. */
  readonly keepsMessages?: boolean;
  /**
   * `proof` reaches all that matters, with short queues first. The others are strictly breadth first, and so find a shortest
   * run: `ends` to where it ends or nobody can move, `all` to anywhere, and a function to a step of the participant that it names.
   */
  readonly order: 'proof' | 'ends' | 'all' | ((configuration: Configuration) => Process | undefined);
}

/** Wide configurations count as several states, so that the budget bounds the memory too. */
const CELLS_PER_STATE = 128;
const FIRST_QUEUE_BOUND = 4;

const [OPEN, REDUCED, FULL] = [0, 1, 2];

/** Visits the configurations of a machine, which it numbers. */
export class Search {
  readonly machine: Machine;
  readonly reduction: Reduction;
  readonly #options: SearchOptions;
  readonly #store: ConfigurationStore;
  readonly #statuses: number[] = [OPEN];
  readonly #parents: number[] = [-1];
  readonly #arrivals: (Step | undefined)[] = [undefined];
  /** By configuration: where its edges start and end in `#targets` and `#steps`. */
  readonly #firstEdges: number[] = [0];
  readonly #edgeEnds: number[] = [0];
  readonly #targets: number[] = [];
  readonly #steps: Step[] = [];
  readonly #current: Configuration;
  readonly #next: Configuration;
  #queue: number[] = [0];
  #deferred: number[] = [];
  #queueBound: number;
  #longestQueue = 0;

  constructor(machine: Machine, options: SearchOptions) {
    this.machine = machine;
    this.reduction = new Reduction(machine, options);
    this.#options = options;
    this.#queueBound = options.order === 'proof' ? FIRST_QUEUE_BOUND : Infinity;
    [this.#current, this.#next] = [machine.initial(), machine.initial()];
    this.#store = new ConfigurationStore(this.#current.length);
    this.#current[machine.observerCell] = options.observer?.start ?? 0;
    this.#store.add(this.#current);
  }

  get size(): number {
    return this.#store.size;
  }

  /** Yields each configuration once its steps are known. Throws `Undecided` at the budget. */
  *visit(): Generator<number> {
    for (let settled = 0; this.#queue.length > 0; ) {
      for (const number of this.#queue) {
        this.#expand(number, false);
        yield number;
      }
      this.#queue = [];
      if (this.#options.order !== 'proof') return;
      // Where the reduced steps go round and round, the participants that they leave out get their turn.
      const ignoring = this.deadEnds((number) => this.#statuses[number] === FULL, settled);
      if (this.#deferred.length === 0) settled = this.size;
      for (const [number = 0] of ignoring) this.#expand(number, true);
      if (this.#queue.length > 0) continue;
      [this.#queue, this.#deferred] = [this.#deferred, []];
      this.#queueBound *= 2;
    }
  }

  /** Valid until the search goes on. */
  at(number: number): Configuration {
    return this.#store.at(number);
  }

  observed(number: number): number {
    return this.at(number)[this.machine.observerCell] ?? 0;
  }

  /** Every step that is possible there has been tried. */
  isFull(number: number): boolean {
    return this.#statuses[number] === FULL;
  }

  /** Nobody can move there. */
  isStill(number: number): boolean {
    return this.isFull(number) && this.#firstEdges[number] === this.#edgeEnds[number];
  }

  stepsFrom(number: number): Step[] {
    return this.#steps.slice(this.#firstEdges[number], this.#edgeEnds[number]);
  }

  /** The configurations on the way to one, from the first. */
  trailTo(number: number): number[] {
    const trail: number[] = [];
    for (let at = number; at >= 0; at = this.#parents[at] ?? -1) trail.push(at);
    return trail.toReversed();
  }

  runTo(number: number): Step[] {
    return this.trailTo(number).flatMap((at) => this.#arrivals[at] ?? []);
  }

  /**
   * The sets of configurations that lead to each other and nowhere else, and hold no goal; each in ascending order.
   * Those not yet visited, and those below `from`, count as goals.
   */
  deadEnds(isGoal: (number: number) => boolean, from = 0): number[][] {
    const leadsToGoal = new Uint8Array(this.size).fill(1, 0, from);
    const rest: number[] = [];
    // Most edges lead to higher numbers, so one sweep settles most configurations.
    for (let number = this.size - 1; number >= from; number--) {
      let leads = this.#statuses[number] === OPEN;
      for (let edge = this.#firstEdges[number] ?? 0; !leads && edge < (this.#edgeEnds[number] ?? 0); edge++)
        leads = leadsToGoal[this.#targets[edge] ?? 0] === 1;
      if (leads || isGoal(number)) leadsToGoal[number] = 1;
      else rest.push(number);
    }
    const targetsOf = (number: number): number[] =>
      this.#targets.slice(this.#firstEdges[number], this.#edgeEnds[number]);
    return stronglyConnected(rest, (number) => targetsOf(number).filter((target) => !leadsToGoal[target]))
      .filter((component) => {
        const members = new Set(component);
        return component.every((number) => targetsOf(number).every((target) => members.has(target)));
      })
      .map((component) => component.toSorted((a, b) => a - b));
  }

  #expand(number: number, fully: boolean): void {
    const { machine, reduction } = this;
    const { order } = this.#options;
    const current = this.#current;
    current.set(this.#store.at(number));
    let steps: Step[] | undefined;
    if (typeof order === 'function') {
      const focus = order(current);
      steps = focus ? reduction.around(focus, current) : [];
    } else if (order !== 'all' && !fully) steps = reduction.choose(current);
    const firstEdge = this.#targets.length;
    for (const step of steps ?? machine.enabled(machine.processes, current)) this.#follow(step, number);
    this.#statuses[number] = steps ? REDUCED : FULL;
    this.#firstEdges[number] = firstEdge;
    this.#edgeEnds[number] = this.#targets.length;
  }

  #follow(step: Step, parent: number): void {
    const { machine } = this;
    const { observer, keepsMessages, budget } = this.#options;
    const { effect, route, transition } = step;
    const next = this.#next;
    next.set(this.#current);
    const reception = machine.take(step, next);
    if (keepsMessages && ((effect === 'lose' && route) || effect === 'discard' || reception === 'discard')) return;
    if (observer) {
      let state = next[machine.observerCell] ?? 0;
      if (transition) state = observer.next(state, transition.letter);
      if (typeof reception === 'object') state = observer.next(state, reception.letter);
      next[machine.observerCell] = state;
    }
    const known = this.#store.size;
    const number = this.#store.add(next);
    this.#targets.push(number);
    this.#steps.push(step);
    if (number < known) return;
    this.#statuses.push(OPEN);
    this.#parents.push(parent);
    this.#arrivals.push(step);
    this.#firstEdges.push(0);
    this.#edgeEnds.push(0);
    const length = effect === 'push' && route ? machine.queueAt(route.cell, next).length : 0;
    this.#longestQueue = Math.max(this.#longestQueue, length);
    (length > this.#queueBound ? this.#deferred : this.#queue).push(number);
    if (number * Math.max(1, next.length / CELLS_PER_STATE) >= budget) throw this.overBudget();
  }

  hasLongQueues(): boolean {
    return this.#longestQueue > FIRST_QUEUE_BOUND;
  }

  overBudget(): Undecided {
    const isGrowing = this.hasLongQueues();
    const hasEarlyTimers = this.#steps.some(
      ({ effect, transition }) => effect === 'local' && transition?.letter.kind === 'timeout',
    );
    const reach = `with up to ${counted(this.#longestQueue, 'message')} in a channel`;
    return new Undecided({
      message: `The search reached its budget of ${counted(this.#options.budget, 'state')}, ${reach}, so longer runs are not checked.`,
      cause: isGrowing
        ? 'Messages can pile up, and each length of a queue is another state.'
        : 'Many participants can each make choices at the same time, and their combinations multiply.',
      remedy: `${isGrowing ? `bound the channels with \`capacity\`, ${hasEarlyTimers ? 'set `timeouts=last`, ' : ''}` : ''}${TO_SPIN}.`,
    });
  }
}
