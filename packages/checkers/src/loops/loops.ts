import { remembered } from '@msclint/core';
import { type ControlFlow, ControlFlows, type Point } from '../analyses/control-flow.ts';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { CommunicationGraph, type Edge, Edges, setOf } from './communication.ts';
import { loopsAmong, type Round, Routes } from './routes.ts';

/** How many points the search for one loop may look at, beyond a few passes for each channel. */
const LOOP_BUDGET = 2_000_000;

/** What can be said of a point's messages without a search. */
interface Traffic {
  readonly edges: bigint;
  /** Those with buffers that get no answer, direct or not, within their own segment. */
  readonly unanswered: bigint;
}

/** The loops of a group's charts. */
export class Loops {
  readonly #flows: ControlFlows;
  readonly #edges = new Edges();
  readonly #traffic = new Map<ControlFlow, Traffic>();
  readonly #searches = new Map<ChartUse, LoopSearch[]>();

  constructor(group: Group) {
    this.#flows = group.analysis(ControlFlows);
  }

  /** One for each set of cycles that share points. */
  within(use: ChartUse): LoopSearch[] {
    return remembered(this.#searches, use, () =>
      this.#flows
        .within(use)
        .flatMap(({ points }) => loopsAmong(points))
        .map((points) => new LoopSearch(points, this.#trafficAt(points), this.#flows, this.#edges)),
    );
  }

  #trafficAt(points: readonly Point[]): Traffic {
    const total = { edges: 0n, unanswered: 0n };
    for (const point of points) {
      const parts = this.#flows
        .inside(point)
        .map((flow) => remembered(this.#traffic, flow, () => this.#trafficAt(flow.points)));
      if (point.part?.kind === 'segment') {
        const edges = this.#edges.within(point.part, point.use.transport);
        const graph = new CommunicationGraph(this.#edges.list(edges));
        parts.push({
          edges,
          unanswered: setOf(
            this.#edges.list(edges).filter(({ from, to, isBuffered }) => isBuffered && !graph.joins(from, to)),
          ),
        });
      }
      for (const { edges, unanswered } of parts) {
        total.edges |= edges;
        total.unanswered |= unanswered;
      }
    }
    return total;
  }
}

/**
 * Looks for a round in which one participant never hears from another, without listing cycles. Such a round splits the
 * participants in two, with no message from the speaker's side to the listener's. The search fixes the sides of a few,
 * and takes any round that they allow. If news still gets across in it, someone on its way has no side yet: try both.
 */
export class LoopSearch {
  /** It ran out of its budget, so finding no round proves nothing. */
  isExhausted = false;
  readonly edges: readonly Edge[];
  /** Only these can fill up. */
  readonly unanswered: readonly Edge[];
  readonly #points: readonly Point[];
  readonly #flows: ControlFlows;
  readonly #numbering: Edges;
  #unavoidable: CommunicationGraph | undefined;
  #budget = LOOP_BUDGET;

  constructor(points: readonly Point[], traffic: Traffic, flows: ControlFlows, numbering: Edges) {
    this.edges = numbering.list(traffic.edges);
    this.unanswered = numbering.list(traffic.unanswered);
    this.#points = points;
    this.#flows = flows;
    this.#numbering = numbering;
  }

  /** A round with a message on each of the `wanted` sets of edges, and no chain of messages from speaker to listener. */
  roundWithout(speaker: string, listener: string, wanted: readonly bigint[]): Round | undefined {
    if (this.#unavoidableEdges().joins(speaker, listener)) return undefined;
    const pending = [
      new Map([
        [speaker, true],
        [listener, false],
      ]),
    ];
    for (let sides = pending.pop(); sides; sides = pending.pop()) {
      const isSpeakers = sides;
      const crossing = this.edges.filter(
        ({ from, to }) => isSpeakers.get(from) === true && isSpeakers.get(to) === false,
      );
      const routes = new Routes(this.#flows, this.#numbering, setOf(crossing));
      const round = routes.round(this.#points, wanted);
      const chain = round && new CommunicationGraph(this.#numbering.list(round.edges)).chain(speaker, listener);
      if (round && !chain) return round;
      const undecided = chain?.find((participant) => !isSpeakers.has(participant));
      if (undecided === undefined) continue;
      this.#budget -= routes.work + this.edges.length;
      this.isExhausted ||= this.#budget < 0;
      if (this.#budget < 0) return undefined;
      pending.push(new Map(sides).set(undecided, true), new Map(sides).set(undecided, false));
    }
    return undefined;
  }

  /** The edges that every round with a message in it has. They settle most loops. */
  #unavoidableEdges(): CommunicationGraph {
    const all = setOf(this.edges);
    const isUnavoidable = ({ bit }: Edge): boolean =>
      !new Routes(this.#flows, this.#numbering, bit).round(this.#points, [all]);
    return (this.#unavoidable ??= new CommunicationGraph(this.edges.filter(isUnavoidable)));
  }
}
