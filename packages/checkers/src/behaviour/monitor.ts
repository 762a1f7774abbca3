import { breadthFirst, type Letter, remembered } from '@msclint/core';
import { type Edge, isSilent, type Node, Nodes, reachable } from './automata/nfa.ts';
import { type Source, Unfolding } from './automata/unfolding.ts';
import { Allowance } from './budget.ts';

/** The paths from one node to another on which only some participants act. */
interface Stretch {
  readonly id: number;
  readonly from: Node;
  /** Absent for the last stretch, which runs on to the end. */
  readonly to: Node | undefined;
  readonly actors: bigint;
  /** By participant. */
  readonly firstSteps: Map<bigint, Map<Letter, Split[]>>;
  readonly narrowed: Map<bigint, Stretch[] | null>;
}

/** What is left of a stretch once one step in it has happened. */
type Split = readonly Stretch[];

/** What is left of one path of the specification: the stretches that some participants have already passed, then the rest. */
type Remainder = readonly Stretch[];

/** No path of the specification starts with the steps so far. */
export const STRAYED = 0;

/**
 * Follows a run through the specification, one step at a time. Only each participant's own order counts, so one may be
 * far ahead of another. Its states are finite on the runs of a locally synchronised graph. Throws `Undecided` past the budget.
 */
export class Monitor {
  readonly start: number;
  readonly #allowance: Allowance;
  readonly #bits: ReadonlyMap<string, bigint>;
  readonly #stretches = new Map<string, Stretch>();
  readonly #numbers = new Map<string, number>();
  readonly #states: { remainders: readonly Remainder[]; next: Map<Letter, number>; isComplete?: boolean }[] = [];

  constructor(source: Source, participants: readonly string[]) {
    this.#allowance = new Allowance(source.group.budget, 'The comparison with the specified scenarios');
    this.#bits = new Map(participants.map((name, index) => [name, 1n << BigInt(index)]));
    const start = new Unfolding(source, participants, 'none', new Nodes(this.#allowance)).alternatives();
    this.#numberOf([]);
    this.start = this.#numberOf([[this.#intern(start, undefined, -1n)]]);
  }

  next(state: number, letter: Letter): number {
    const { remainders, next } = this.#states[state] ?? {};
    if (!remainders || !next) return STRAYED;
    return remembered(next, letter, () => this.#numberOf(remainders.flatMap((rest) => this.#after(rest, letter))));
  }

  /** The steps so far are all those of some path. */
  isComplete(number: number): boolean {
    const state = this.#states[number];
    const canBeEmpty = ({ from, to }: Stretch): boolean =>
      [...reachable([from], isSilent)].some((node) => (to ? node === to : node.accepts));
    return state !== undefined && (state.isComplete ??= state.remainders.some((rest) => rest.every(canBeEmpty)));
  }

  #numberOf(remainders: readonly Remainder[]): number {
    const distinct = new Map(remainders.map((rest) => [rest.map(({ id }) => id).join(), rest]));
    this.#allowance.spend(remainders.reduce((sum, rest) => sum + rest.length, 2));
    const key = [...distinct.keys()].toSorted().join(' ');
    return remembered(
      this.#numbers,
      key,
      () => this.#states.push({ remainders: [...distinct.values()], next: new Map() }) - 1,
    );
  }

  /** The step lies in one of the stretches, and its participant has nothing to do in those before that one. */
  #after(remainder: Remainder, letter: Letter): Remainder[] {
    const actor = this.#bitOf(letter);
    const results: Remainder[] = [];
    const passed: Stretch[] = [];
    for (const [index, stretch] of remainder.entries()) {
      if ((stretch.actors & actor) === 0n) {
        passed.push(stretch);
        continue;
      }
      for (const split of this.#firstSteps(stretch, actor).get(letter) ?? [])
        results.push([...passed, ...split, ...remainder.slice(index + 1)]);
      const { from, to, actors, narrowed } = stretch;
      const without = to && remembered(narrowed, actor, () => this.#between(from, to, actors & ~actor));
      if (!without) break;
      passed.push(...without);
    }
    return results;
  }

  #firstSteps({ from, to, actors, firstSteps }: Stretch, actor: bigint): Map<Letter, Split[]> {
    return remembered(firstSteps, actor, () => {
      const splits = new Map<Letter, Split[]>();
      for (const node of this.#reach(from, actors & ~actor)) {
        for (const { letter, to: next } of node.edges) {
          if (!letter || this.#bitOf(letter) !== actor) continue;
          const before = this.#between(from, node, actors & ~actor);
          const after = to ? this.#between(next, to, actors) : [this.#intern(next, undefined, actors)];
          if (before && after) remembered(splits, letter, () => []).push([...before, ...after]);
        }
      }
      return splits;
    });
  }

  /** Null if there is no such path, and empty if nobody acts on any. */
  #between(from: Node, to: Node, allowed: bigint): Stretch[] | null {
    const nodes = this.#reach(from, allowed);
    if (!nodes.has(to)) return null;
    const incoming = new Map<Node, { source: Node; edge: Edge }[]>();
    for (const source of nodes) {
      for (const edge of source.edges)
        if (this.#allows(allowed, edge)) remembered(incoming, edge.to, () => []).push({ source, edge });
    }
    let actors = 0n;
    breadthFirst([to], (node) =>
      (incoming.get(node) ?? []).map(({ source, edge }) => {
        if (edge.letter) actors |= this.#bitOf(edge.letter);
        return source;
      }),
    );
    return actors === 0n ? [] : [this.#intern(from, to, actors)];
  }

  #reach(from: Node, allowed: bigint): Set<Node> {
    const nodes = reachable([from], (edge) => this.#allows(allowed, edge));
    this.#allowance.spend(nodes.size);
    return nodes;
  }

  #allows(allowed: bigint, { letter }: Edge): boolean {
    return !letter || (allowed & this.#bitOf(letter)) !== 0n;
  }

  #bitOf({ participant }: Letter): bigint {
    return this.#bits.get(participant) ?? 0n;
  }

  #intern(given: Node, to: Node | undefined, actors: bigint): Stretch {
    const from = pastSilentSteps(given, to);
    return remembered(this.#stretches, `${from.id} ${to?.id} ${actors.toString(32)}`, () => ({
      id: this.#stretches.size,
      from,
      to,
      actors,
      firstSteps: new Map(),
      narrowed: new Map(),
    }));
  }
}

const LONGEST_SKIP = 64;

/** So that branches that have joined are one stretch. The limit ends a silent cycle. */
function pastSilentSteps(from: Node, stop: Node | undefined): Node {
  let node = from;
  for (let count = 0; count < LONGEST_SKIP && node !== stop && !node.accepts; count++) {
    const [edge, other] = node.edges;
    if (!edge || other || edge.letter) break;
    node = edge.to;
  }
  return node;
}
