import {
  type ChartEvent,
  type Condition,
  type Fragment,
  type Graph,
  isEvent,
  type Loop,
  type Parallel,
  remembered,
  type Segment,
  statesIn,
  stronglyConnected,
} from '@msclint/core';
import { EventOrders } from '../../analyses/event-order.ts';
import { Flow, type GraphFlow } from '../../analyses/flow.ts';
import { trappedIn } from '../../analyses/graphs.ts';
import type { Group } from '../../rule.ts';
import type { ChartUse } from '../../uses.ts';
import { Undecided } from '../budget.ts';
import type { Alphabet } from './alphabet.ts';
import { addCuts, addShuffle } from './interleaving.ts';
import { causalOrder, drawnOrder, type LocalOrder } from './local-order.ts';
import { connect, determinise, isIdlyPassable, type Node, type Nodes } from './nfa.ts';

export interface Source {
  readonly group: Group;
  readonly alphabet: Alphabet;
  readonly scenarios: readonly ChartUse[];
  readonly isEndless: boolean;
  /** By participant: those that messages connect it to, and itself. */
  readonly parts: ReadonlyMap<string, readonly string[]>;
}

/**
 * `label` and `merge` are for one participant: its `state:` notes name a place, or make all places with one name the same.
 * `branch` is `merge` within a parallel branch, where a note can only name a place.
 * `whole` is for several: it has no names, and keeps a parallel block as one edge, since each participant interleaves for itself.
 */
type Mode = 'label' | 'merge' | 'branch' | 'whole';

/**
 * Turns charts into an automaton over the events of some participants, with references and bounded loops written out.
 * It keeps each participant's own order, but not the order between the events of different participants.
 */
export class Unfolding {
  /** Under `merge`, the one node for each name. */
  readonly named = new Map<string, Node>();
  /** How many of the participants' events and notes have been met. */
  met = 0;
  readonly #source: Source;
  readonly #participants: ReadonlySet<string>;
  readonly #mode: Mode;
  readonly #nodes: Nodes;
  #lastNote: Condition | undefined;
  /** How many nodes of livelocks have been met. */
  #traps = 0;

  constructor(source: Source, participants: Iterable<string>, mode: Mode, nodes: Nodes) {
    this.#source = source;
    this.#participants = new Set(participants);
    this.#mode = mode;
    this.#nodes = nodes;
  }

  /** The start of the scenarios, taken as alternatives. */
  alternatives(): Node {
    const [start, end] = [this.#nodes.create(), this.#nodes.create()];
    end.accepts = true;
    for (const use of this.#source.scenarios) connect(this.addChart(use, this.#after(start)), end);
    return start;
  }

  addChart(use: ChartUse, from: Node): Node {
    const end = this.#nodes.create();
    return connect(use.chart.body ? this.#add(use.chart.body, use, from, end) : from, end);
  }

  #after(node: Node): Node {
    return connect(node, this.#nodes.create());
  }

  /** Adds a fragment after `from`, and returns the node at its end. A `break` leads to `escape`. */
  #add(fragment: Fragment, use: ChartUse, from: Node, escape: Node): Node {
    switch (fragment.kind) {
      case 'segment':
        return this.#addSegment(fragment, use, from);
      case 'sequence':
        return fragment.parts.reduce((end, part) => this.#add(part, use, end, escape), from);
      case 'alternative': {
        const join = this.#nodes.create();
        for (const { body } of fragment.branches) connect(this.#add(body, use, from, escape), join);
        return fragment.optional ? connect(from, join) : join;
      }
      case 'exit':
        connect(this.#add(fragment.body, use, from, escape), escape);
        return from;
      case 'loop':
        return this.#addLoop(fragment, use, from);
      case 'parallel':
        return this.#addParallel(fragment, use, from, escape);
      case 'reference': {
        const target = use.targets.get(fragment);
        return target ? this.addChart(target, from) : from;
      }
      case 'graph':
        return this.#addGraph(fragment, use, from, escape);
    }
  }

  #addLoop({ min, max, body }: Loop, use: ChartUse, from: Node): Node {
    const after = this.#nodes.create();
    const rounds = max ?? Math.max(min, 1);
    let end = from;
    for (let round = 1; round <= rounds; round++) {
      if (round > min) connect(end, after);
      const top = this.#after(end);
      end = this.#add(body, use, top, after);
      if (round === rounds && max === undefined) connect(end, top);
    }
    return connect(end, after);
  }

  #addGraph(graph: Graph, use: ChartUse, from: Node, escape: Node): Node {
    const flow = this.#source.group.analysis(Flow).ofGraph(graph, use);
    const { starts, reached, successors } = flow;
    const after = this.#nodes.create();
    const entries = new Map<number, Node>();
    const entryOf = (index: number): Node => remembered(entries, index, () => this.#nodes.create());
    for (const start of starts) connect(from, entryOf(start));
    for (const index of reached.keys()) {
      const { body, kind } = graph.nodes[index] ?? {};
      const end = body ? this.#add(body, use, entryOf(index), escape) : entryOf(index);
      for (const next of successors(index)) connect(end, entryOf(next));
      if (kind === 'end') connect(end, after);
    }
    if (this.#source.isEndless) {
      const trapped = trappedIn(flow);
      this.#traps += trapped.length;
      for (const index of this.#restingAmong(trapped, flow, use)) entryOf(index).rests = true;
    }
    return after;
  }

  /** The nodes of a livelock that are on a cycle in which the participants' parts have nothing to do. */
  #restingAmong(trapped: readonly number[], { graph, successors }: GraphFlow, use: ChartUse): number[] {
    const company = [...this.#participants].flatMap((name) => this.#source.parts.get(name) ?? []);
    const unfolding = new Unfolding(this.#source, company, 'whole', this.#nodes);
    const isIdle = (index: number): boolean => {
      const [body, start, end] = [graph.nodes[index]?.body, this.#nodes.create(), this.#nodes.create()];
      connect(body ? unfolding.#add(body, use, start, end) : start, end);
      return isIdlyPassable(start, end);
    };
    const idle = new Set(trapped.filter(isIdle));
    const onward = (index: number): number[] => successors(index).filter((next) => idle.has(next));
    return stronglyConnected(idle, onward)
      .filter((cycle) =>
        cycle.some((index) => graph.nodes[index]?.body && (cycle.length > 1 || onward(index).includes(index))),
      )
      .flat();
  }

  #addParallel({ branches }: Parallel, use: ChartUse, from: Node, escape: Node): Node {
    if (this.#mode === 'whole') {
      const to = this.#nodes.create();
      const unfolded = branches.map(({ body }) => {
        const [start, trapsBefore] = [this.#nodes.create(), this.#traps];
        const end = this.#after(this.#add(body, use, start, escape));
        return { start, end, canTrap: this.#traps > trapsBefore };
      });
      from.edges.push({ to, letter: undefined, events: [], branches: unfolded });
      return to;
    }
    const apart = branches.map(({ body }) => {
      const inner = new Unfolding(
        this.#source,
        this.#participants,
        this.#mode === 'label' ? 'label' : 'branch',
        this.#nodes,
      );
      const start = this.#nodes.create();
      inner.#add(body, use, start, escape).accepts = true;
      return { body, inner, automaton: determinise(start, this.#nodes.allowance) };
    });
    const active = apart.filter(({ inner }) => inner.met > 0);
    this.met += active.length;
    const note = active.map(({ inner }) => inner.#lastNote).find(Boolean);
    this.#lastNote = note ?? this.#lastNote;
    if (note && active.length > 1 && this.#mode === 'merge') throw stateInParallel(note);
    const direct = note && active.length === 1 ? active[0] : undefined;
    const shuffled = apart.filter((branch) => branch !== direct).map(({ automaton }) => automaton);
    const before = direct ? this.#add(direct.body, use, from, escape) : from;
    return addShuffle(shuffled, before, this.#nodes);
  }

  #addNote(note: Condition, from: Node): Node {
    if (this.#mode !== 'merge') return connect(from, this.#nodes.create(note.name));
    const after = this.#nodes.create();
    for (const name of statesIn(note))
      connect(
        connect(
          from,
          remembered(this.named, name, () => this.#nodes.create(name)),
        ),
        after,
      );
    return after;
  }

  #addSegment(segment: Segment, use: ChartUse, from: Node): Node {
    const { alphabet, group } = this.#source;
    const [participant = ''] = this.#participants;
    const merges = this.#mode === 'merge' || this.#mode === 'branch';
    let order: LocalOrder | undefined;
    let end = from;
    /** By participant, the events that it may take in more than one order. */
    const open = new Map<string, ChartEvent[]>();
    const close = (name: string): void => {
      const events = open.get(name);
      if (!events) return;
      open.delete(name);
      order ??= merges
        ? causalOrder(segment, group.analysis(EventOrders).of(segment, use), participant, use)
        : drawnOrder(segment);
      end = addCuts(events, order, (event) => alphabet.letterOf(event, use), end, this.#nodes);
    };

    this.#nodes.allowance.spend(1 + (segment.items.length >> 4));
    for (const item of segment.items) {
      if (item.kind === 'condition' && this.#mode !== 'whole' && item.participants.includes(participant)) {
        if (merges) close(participant);
        if (!open.has(participant)) end = this.#addNote(item, end);
        this.#lastNote = item;
        this.met++;
      } else if (isEvent(item) && this.#participants.has(item.participant)) {
        // Nothing gets ahead of a local event, so the cuts on its two sides are independent.
        const isFree = item.coregion !== undefined || (merges && 'message' in item);
        if (merges ? !isFree : open.get(item.participant)?.[0]?.coregion !== item.coregion) close(item.participant);
        if (isFree) remembered(open, item.participant, () => []).push(item);
        else end = connect(end, this.#nodes.create(), alphabet.letterOf(item, use), [item]);
        this.met++;
      }
    }
    for (const name of open.keys()) close(name);
    return end;
  }
}

function stateInParallel({ range }: Condition): Undecided {
  return new Undecided({
    message:
      'This protocol is not run, because its participant is in several branches of a `par` at this `state:` note.',
    range,
    cause: 'The note does not say how far the other branches have got.',
    remedy: 'move the note above or below the `par`.',
  });
}
