import { type ChartEvent, type Letter, remembered } from '@msclint/core';
import type { LocalOrder } from './local-order.ts';
import { connect, type Deterministic, type Node, type Nodes } from './nfa.ts';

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

/** Adds the interleavings of one participant's branches after `from`, and returns the node at their end. */
export function addShuffle(branches: readonly Deterministic[], from: Node, nodes: Nodes): Node {
  const end = nodes.create();
  const size = branches.reduce((product, { states }) => product * states.length, 1);
  nodes.allowance.spend(size * branches.filter(({ states }) => states.length > 1).length);
  let stride = 1;
  const grid = Array.from({ length: size }, () => nodes.create());
  const [isUnfinished, isBusy] = [new Uint8Array(size), new Uint8Array(size)];
  // A node's place has one digit for the state of each branch.
  for (const { states, members } of branches) {
    const ends = members.map((each) => each.some(({ accepts }) => accepts));
    const rests = members.map((each) => each.some((node) => node.rests));
    for (const [place, node] of grid.entries()) {
      const digit = Math.floor(place / stride) % states.length;
      if (!ends[digit]) isUnfinished[place] = 1;
      if (rests[digit]) node.rests = true;
      else if (!ends[digit]) isBusy[place] = 1;
      for (const { letter, to, events } of states[digit]?.transitions ?? [])
        connect(node, grid[place + (to - digit) * stride] ?? end, letter, events);
    }
    stride *= states.length;
  }
  connect(from, grid[0] ?? end);
  for (const [place, node] of grid.entries()) {
    if (!isUnfinished[place]) connect(node, end);
    if (isBusy[place]) node.rests = false;
  }
  return end;
}
