import { type ChartEvent, type Letter, type LocalState, remembered, type Transition } from '@msclint/core';
import type { Allowance } from '../budget.ts';

export interface Edge {
  readonly to: Node;
  /** Absent for a silent step. */
  readonly letter: Letter | undefined;
  readonly events: readonly ChartEvent[];
  /** In place of a letter, a parallel block that is kept whole. */
  readonly branches?: readonly { readonly start: Node; readonly end: Node; readonly canTrap: boolean }[];
}

/** A state of a nondeterministic automaton. */
export interface Node {
  readonly id: number;
  readonly edges: Edge[];
  accepts: boolean;
  /** A path goes on for ever from here, without the participants or any that are connected to them. */
  rests: boolean;
  name: string | undefined;
}

const NO_EVENTS: readonly ChartEvent[] = [];

export class Nodes {
  readonly allowance: Allowance;
  #count = 0;

  constructor(allowance: Allowance) {
    this.allowance = allowance;
  }

  create(name?: string): Node {
    this.allowance.spend(2);
    return { id: this.#count++, edges: [], accepts: false, rests: false, name };
  }
}

export function connect(from: Node, to: Node, letter?: Letter, events = NO_EVENTS): Node {
  from.edges.push({ to, letter, events });
  return to;
}

/** The nodes that `starts` reach along the edges that `passes` allows. */
export function reachable(starts: Iterable<Node>, passes: (edge: Edge) => boolean): Set<Node> {
  const nodes = new Set(starts);
  for (const { edges } of nodes) for (const edge of edges) if (passes(edge)) nodes.add(edge.to);
  return nodes;
}

export const isSilent = ({ letter, branches }: Edge): boolean => !letter && !branches;

export function isIdlyPassable(start: Node, end: Node): boolean {
  const passes = (edge: Edge): boolean =>
    edge.branches?.every((branch) => isIdlyPassable(branch.start, branch.end)) ?? isSilent(edge);
  return reachable([start], passes).has(end);
}

/** Only these bear on what a set of nodes does. */
function matters({ accepts, rests, name, edges }: Node): boolean {
  return accepts || rests || name !== undefined || !edges.every(isSilent);
}

export interface Deterministic {
  readonly states: [LocalState, ...LocalState[]];
  /** For each state, the nodes that it stands for. */
  readonly members: readonly (readonly Node[])[];
}

/** The subset construction. Two sets are one state if they agree on the nodes that `tellsApart`. */
export function determinise(start: Node, allowance: Allowance, tellsApart = matters): Deterministic {
  const members: Node[][] = [];
  const byKey = new Map<string, number>();
  const byNode = new Map<Node, number>();
  const stateOf = (targets: readonly Node[]): number => {
    const closure = reachable(targets, isSilent);
    allowance.spend(closure.size + 2);
    const nodes = [...closure].filter(tellsApart).toSorted((a, b) => a.id - b.id);
    return remembered(byKey, nodes.map(({ id }) => id).join(), () => members.push(nodes) - 1);
  };

  const stateAt = (nodes: readonly Node[]): LocalState => {
    const byLetter = new Map<Letter, Edge[]>();
    for (const { edges } of nodes) {
      allowance.spend(edges.length);
      for (const edge of edges) if (edge.letter) remembered(byLetter, edge.letter, () => []).push(edge);
    }
    const transitions: Transition[] = [];
    for (const [letter, edges] of byLetter) {
      const only = edges.length === 1 ? edges[0] : undefined;
      const to = only ? remembered(byNode, only.to, () => stateOf([only.to])) : stateOf(edges.map((edge) => edge.to));
      const [event, ...others] = only?.events ?? new Set(edges.flatMap(({ events }) => events));
      if (event) transitions.push({ letter, to, events: [event, ...others] });
    }
    const names = nodes.some(({ name }) => name !== undefined)
      ? [...new Set(nodes.flatMap(({ name }) => name ?? []))]
      : [];
    return { accepts: nodes.some(({ accepts, rests }) => accepts || rests), names, transitions };
  };

  const states: Deterministic['states'] = [stateAt(members[stateOf([start])] ?? [])];
  for (let nodes = members[1]; nodes; nodes = members[states.length]) states.push(stateAt(nodes));
  return { states, members };
}
