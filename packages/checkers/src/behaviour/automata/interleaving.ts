import { type ChartEvent, type Letter, type LocalState, remembered } from '@msclint/core';
import type { LocalOrder } from './local-order.ts';
import { connect, type Node, type Nodes } from './nfa.ts';

/** Adds a node after `from` for each local cut of one participant's events, and returns that of the full cut. */
export function addCuts(
  events: readonly ChartEvent[],
  isBefore: LocalOrder,
  letterOf: (event: ChartEvent) => Letter | undefined,
  from: Node,
  nodes: Nodes,
): Node {
  nodes.allowance.spend(events.length ** 2);
  const bits = events.map((event, index) => ({ event, bit: 1n << BigInt(index) }));
  const steps = bits.map(({ event, bit }) => {
    const candidates = bits.filter(
      (other) => other.bit < bit || (other.bit > bit && event.coregion && other.event.coregion === event.coregion),
    );
    const needs = candidates.reduce((all, other) => (isBefore(other.event, event) ? all | other.bit : all), 0n);
    return { bit, needs, letter: letterOf(event), drawn: [event] };
  });
  const cuts = new Map([[0n, from]]);
  for (const [cut, node] of cuts) {
    nodes.allowance.spend(steps.length);
    for (const { bit, needs, letter, drawn } of steps) {
      if ((cut & (bit | needs)) !== needs) continue;
      const next = remembered(cuts, cut | bit, () => nodes.create());
      connect(node, next, letter, drawn);
    }
  }
  return cuts.get((1n << BigInt(events.length)) - 1n) ?? nodes.create();
}

const FINISHED: LocalState = { accepts: true, names: [], transitions: [] };

/**
 * Adds the interleavings of some branches after `from`, and returns the node at their end. Where `canReorder`, a branch
 * whose next steps concern no other branch goes first, which keeps the order of every participant's own events.
 */
export function addShuffle(
  branches: readonly (readonly LocalState[])[],
  canReorder: boolean,
  from: Node,
  nodes: Nodes,
): Node {
  const owners = new Map<string, Set<number>>();
  branches.forEach((states, branch) => {
    for (const { letter } of states.flatMap(({ transitions }) => transitions))
      remembered(owners, letter.participant, () => new Set()).add(branch);
  });
  const isPrivate = ({ transitions }: LocalState): boolean =>
    transitions.length > 0 && transitions.every(({ letter }) => owners.get(letter.participant)?.size === 1);

  const end = nodes.create();
  const found = new Map<string, { places: number[]; node: Node }>();
  const nodeAt = (places: number[]): Node => {
    nodes.allowance.spend(2);
    return remembered(found, places.join(), () => ({ places, node: nodes.create() })).node;
  };
  connect(from, nodeAt(branches.map(() => 0)));
  for (const { places, node } of found.values()) {
    const current = places.map((place, branch) => branches[branch]?.[place] ?? FINISHED);
    const first = canReorder ? current.findIndex(isPrivate) : -1;
    if (current[first]?.accepts) connect(node, nodeAt(places.with(first, -1)));
    if (first < 0 && current.every(({ accepts }) => accepts)) connect(node, end);
    current.forEach(({ transitions }, branch) => {
      if (first >= 0 && branch !== first) return;
      for (const { letter, to, events } of transitions) connect(node, nodeAt(places.with(branch, to)), letter, events);
    });
  }
  return end;
}
