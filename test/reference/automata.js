// Each participant's automaton: its projection by Thompson's construction, and then the subset construction.
import * as fc from 'fast-check';
import { subterms } from './terms.js';

const MOST_NODES = 4000;

/** Adds the paths of `term` for one participant. A node is its list of edges, and an edge without an event is silent. */
class Projection {
  size = 0;
  named = new Map();

  constructor(who) {
    this.who = who;
  }

  node() {
    fc.pre(this.size < MOST_NODES);
    return { id: this.size++, edges: [] };
  }

  nodeFor(nodes, key) {
    if (!nodes.has(key)) nodes.set(key, this.node());
    return nodes.get(key);
  }

  link(from, to = this.node(), event) {
    from.edges.push({ to, event });
    return to;
  }

  /** Returns the node at which `term` ends. A `break` goes to `exit`. */
  add(term, from, exit) {
    if (term.event) return term.event.who === this.who ? this.link(from, this.node(), term.event) : from;
    if (term.state) return term.who === this.who ? this.link(from, this.nodeFor(this.named, term.state)) : from;
    if (term.sequence) return term.sequence.reduce((at, part) => this.add(part, at, exit), from);
    if (term.events) return term.events[0].who === this.who ? this.#cuts(term, from) : from;
    if (term.parallel) return this.#interleavings(term.parallel, from);
    const end = this.node();
    if (term.exit) this.link(from, exit);
    if (term.scope) this.link(this.add(term.scope, from, end), end);
    for (const branch of term.choice ?? []) this.link(this.add(branch, this.link(from), exit), end);
    if (term.loop) {
      let at = from;
      for (let round = 0; round < (term.max === Infinity ? term.min : term.max); round++) {
        if (round >= term.min) this.link(at, end);
        at = this.add(term.loop, this.link(at), end);
      }
      const top = this.link(at);
      if (term.max === Infinity) this.link(this.add(term.loop, this.link(top), end), top);
      this.link(top, end);
    }
    if (term.nodes) {
      const entries = term.nodes.map(() => this.node());
      const ends = term.nodes.map((node, index) => this.add(node, entries[index]));
      for (const [a, b] of term.edges) this.link(ends[a] ?? from, entries[b] ?? end);
    }
    return end;
  }

  #interleavings(branches, from) {
    const starts = branches.map(() => this.node());
    const ends = branches.map((branch, index) => this.add(branch, starts[index]));
    const keyOf = (tuple) => tuple.map(({ id }) => id).join();
    const nodes = new Map([[keyOf(starts), this.link(from)]]);
    const tuples = new Map([[keyOf(starts), starts]]);
    for (const [key, tuple] of tuples) {
      for (const [index, { edges }] of tuple.entries()) {
        for (const { to, event } of edges) {
          const next = tuple.with(index, to);
          tuples.set(keyOf(next), next);
          this.link(nodes.get(key), this.nodeFor(nodes, keyOf(next)), event);
        }
      }
    }
    return this.nodeFor(nodes, keyOf(ends));
  }

  #cuts({ events, before }, from) {
    const nodes = new Map([[0, this.link(from)]]);
    for (const [cut, node] of nodes) {
      const left = events.filter((_, index) => !(cut & (1 << index)));
      for (const event of left.filter((each) => !left.some((other) => before(other, each))))
        this.link(node, this.nodeFor(nodes, cut | (1 << events.indexOf(event))), event);
    }
    return this.nodeFor(nodes, 2 ** events.length - 1);
  }
}

/** A list of states, of which the first is the start. */
function determinised(start, accepting) {
  const states = new Map();
  const stateOf = (seeds) => {
    const nodes = new Set(seeds);
    for (const { edges } of nodes) for (const { to, event } of edges) if (!event) nodes.add(to);
    const key = [...nodes]
      .map(({ id }) => id)
      .toSorted((a, b) => a - b)
      .join();
    if (!states.has(key)) states.set(key, { index: states.size, nodes: [...nodes] });
    fc.pre(states.size < MOST_NODES);
    return states.get(key);
  };
  stateOf([start]);
  for (const state of states.values()) {
    const edges = state.nodes.flatMap((node) => node.edges).filter(({ event }) => event);
    state.accepts = state.nodes.some((node) => accepting.includes(node));
    state.transitions = [...Map.groupBy(edges, ({ event }) => event.key).values()].map((same) => ({
      letter: same[0].event,
      rows: same.map(({ event }) => event.row),
      target: stateOf(same.map(({ to }) => to)),
    }));
  }
  return [...states.values()];
}

function mergedAutomaton({ scenarios, finals }, who) {
  const projection = new Projection(who);
  const ownItems = (term) => subterms(term).filter((part) => (part.events?.[0] ?? part).who === who);
  const hasNotes = scenarios.flatMap(ownItems).some(({ state }) => state);
  const own = scenarios.filter((term) => !hasNotes || ownItems(term).length > 0);
  const topOf = (term) => {
    const name = ownItems(term)[0]?.state;
    return name && projection.nodeFor(projection.named, name);
  };
  const start = topOf(own[0]) ?? projection.node();
  const ends = own.map((term) => projection.add(term, topOf(term) ?? start));
  const ownFinals = finals.flatMap((name) => projection.named.get(name) ?? []);
  return determinised(start, ownFinals.length > 0 ? ownFinals : ends);
}

export function automatonOf(root, who) {
  if (root.isMerged) return mergedAutomaton(root, who);
  const projection = new Projection(who);
  const start = projection.node();
  return determinised(start, [projection.add(root.term, start)]);
}
