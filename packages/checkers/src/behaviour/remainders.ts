import { breadthFirst, type Letter, remembered } from '@msclint/core';
import { type Edge, isSilent, type Node, reachable } from './automata/nfa.ts';
import type { Allowance } from './budget.ts';

interface PieceBase {
  readonly id: number;
  /** The set of participants that may still act in it. */
  readonly actors: bigint;
  readonly afterStep: Map<Letter, Remainder[]>;
  readonly withoutActor: Map<bigint, Remainder | null>;
}

/** The paths from one node to another. */
interface Stretch extends PieceBase {
  readonly from: Node;
  /** Absent for one that runs on for as long as its paths do. */
  readonly to: Node | undefined;
  readonly branches?: undefined;
}

/** A parallel block that somebody has entered. */
interface Block extends PieceBase {
  readonly branches: readonly Remainder[];
}

type Piece = Stretch | Block;

/** What has yet to happen of some paths, in their order: the pieces that some participants have passed, and then the rest. */
export type Remainder = readonly Piece[];

const EVERYONE = -1n;
const LONGEST_SKIP = 64;

export function keyOf(remainder: Remainder): string {
  return remainder.map(({ id }) => id).join();
}

/** Takes steps out of remainders. It never lists paths: a piece that a participant has passed only loses those on which it acts. */
export class Remainders {
  readonly #bits: ReadonlyMap<string, bigint>;
  readonly #allowance: Allowance;
  readonly #pieces = new Map<string, Piece>();
  readonly #stretches = new Map<string, Remainder | null>();

  constructor(participants: readonly string[], allowance: Allowance) {
    this.#bits = new Map(participants.map((name, index) => [name, 1n << BigInt(index)]));
    this.#allowance = allowance;
  }

  from(start: Node): Remainder {
    return [this.#stretch(start, undefined, EVERYONE)];
  }

  canBeEmpty(remainder: Remainder): boolean {
    return remainder.every((piece) =>
      piece.branches
        ? piece.branches.every((branch) => this.canBeEmpty(branch))
        : [...this.#reach(piece.from, 0n)].some((node) => (piece.to ? node === piece.to : node.accepts || node.rests)),
    );
  }

  /** The step lies in one of the pieces, and its participant has nothing to do in those before that one. */
  after(remainder: Remainder, letter: Letter): Remainder[] {
    const actor = this.#bitOf(letter);
    const results: Remainder[] = [];
    const passed: Piece[] = [];
    for (const [index, piece] of remainder.entries()) {
      if (piece.actors & actor) {
        for (const rest of remembered(piece.afterStep, letter, () => this.#afterStep(piece, letter)))
          results.push([...passed, ...rest, ...remainder.slice(index + 1)]);
      }
      const without = this.#without(piece, actor);
      if (!without) break;
      passed.push(...without);
    }
    this.#allowance.spend((results.length + 1) * (remainder.length + 2));
    return results;
  }

  #afterStep(piece: Piece, letter: Letter): Remainder[] {
    const { branches } = piece;
    if (branches) {
      return branches.flatMap((branch, index) =>
        this.after(branch, letter).map((rest) => this.#block(branches.with(index, rest))),
      );
    }
    const { from, to, actors } = piece;
    const others = actors & ~this.#bitOf(letter);
    const results: Remainder[] = [];
    for (const node of this.#reach(from, others)) {
      for (const edge of node.edges) {
        if (edge.letter !== letter && !edge.branches) continue;
        const block = edge.branches && this.#entered(edge, actors);
        const middles = edge.branches ? this.after(block ?? [], letter) : [[]];
        const rest = to ? this.#between(edge.to, to, actors) : this.from(edge.to);
        const onwards: Remainder[] = rest ? middles.map((middle) => [...middle, ...rest]) : [];
        // A branch may also go on for ever, and then nothing follows its block.
        if (!to && edge.branches?.some(({ canTrap }) => canTrap)) {
          const open = edge.branches.map(({ start, end, canTrap }) =>
            canTrap ? this.from(start) : (this.#between(start, end, actors) ?? []),
          );
          onwards.push(...this.after(this.#block(open), letter));
        }
        const before = onwards.length > 0 && this.#between(from, node, others);
        if (before) results.push(...onwards.map((onward) => [...before, ...onward]));
      }
    }
    return results;
  }

  /** Null if the participant must act in it, or if it has no end to get past. */
  #without(piece: Piece, actor: bigint): Remainder | null {
    if ((piece.actors & actor) === 0n) return [piece];
    return remembered(piece.withoutActor, actor, () => {
      if (!piece.branches) return piece.to ? this.#between(piece.from, piece.to, piece.actors & ~actor) : null;
      const branches = piece.branches.map(
        (branch) => allOf(branch.map((inner) => this.#without(inner, actor)))?.flat() ?? null,
      );
      const complete = allOf(branches);
      return complete && this.#block(complete);
    });
  }

  #entered({ branches = [] }: Edge, allowed: bigint): Remainder | null {
    const complete = allOf(branches.map(({ start, end }) => this.#between(start, end, allowed)));
    return complete && this.#block(complete);
  }

  /** The paths on which only the `allowed` act. Null if there is none, and empty if nobody acts on any. */
  #between(from: Node, to: Node, allowed: bigint): Remainder | null {
    return remembered(this.#stretches, `${from.id} ${to.id} ${allowed.toString(32)}`, () => {
      const nodes = this.#reach(from, allowed);
      if (!nodes.has(to)) return null;
      const incoming = new Map<Node, { source: Node; acting: bigint }[]>();
      for (const source of nodes) {
        for (const edge of source.edges) {
          const acting = this.#actorsOn(edge, allowed);
          if (acting !== undefined) remembered(incoming, edge.to, () => []).push({ source, acting });
        }
      }
      const sourcesOf = (node: Node): Node[] => incoming.get(node)?.map(({ source }) => source) ?? [];
      const edges = [...breadthFirst([to], sourcesOf).keys()].flatMap((node) => incoming.get(node) ?? []);
      const actors = edges.reduce((all, { acting }) => all | acting, 0n);
      this.#allowance.spend(2 * nodes.size);
      return actors === 0n ? [] : [this.#stretch(from, to, actors)];
    });
  }

  #reach(from: Node, allowed: bigint): Set<Node> {
    const nodes = reachable([from], (edge) => this.#actorsOn(edge, allowed) !== undefined);
    this.#allowance.spend(nodes.size + 2);
    return nodes;
  }

  /** Undefined if the edge needs somebody who is not allowed. */
  #actorsOn(edge: Edge, allowed: bigint): bigint | undefined {
    if (edge.branches) return this.#entered(edge, allowed)?.reduce((all, { actors }) => all | actors, 0n);
    return edge.letter ? allowed & this.#bitOf(edge.letter) || undefined : 0n;
  }

  #bitOf({ participant }: Letter): bigint {
    return this.#bits.get(participant) ?? 0n;
  }

  #stretch(given: Node, to: Node | undefined, actors: bigint): Piece {
    // Past silent steps, so that branches that have joined are one stretch. The limit ends a silent cycle.
    let from = given;
    for (let count = 0; count < LONGEST_SKIP && from !== to && !from.accepts && !from.rests; count++) {
      const [edge, other] = from.edges;
      if (!edge || other || !isSilent(edge)) break;
      from = edge.to;
    }
    return remembered(this.#pieces, `${from.id} ${to?.id} ${actors.toString(32)}`, () => ({
      ...this.#base(actors),
      from,
      to,
    }));
  }

  #block(given: readonly Remainder[]): Remainder {
    const branches = given.filter((branch) => branch.length > 0);
    if (branches.length < 2) return branches.flat();
    this.#allowance.spend(branches.length + 4);
    const create = (): Block => ({
      ...this.#base(branches.flat().reduce((all, { actors }) => all | actors, 0n)),
      branches,
    });
    return [remembered(this.#pieces, branches.map(keyOf).join('|'), create)];
  }

  #base(actors: bigint): PieceBase {
    return { id: this.#pieces.size, actors, afterStep: new Map(), withoutActor: new Map() };
  }
}

function allOf<Item>(items: readonly (Item | null)[]): Item[] | null {
  const present = items.filter((item): item is Item => item !== null);
  return present.length === items.length ? present : null;
}
