import {
  breadthFirst,
  cycleThrough,
  type Message,
  type PathStep,
  pathTo,
  remembered,
  stronglyConnected,
} from '@msclint/core';
import type { ControlFlow, ControlFlows, Link, Point } from '../analyses/control-flow.ts';
import { deliveredIn, type Edges } from './communication.ts';

/** One way through something, as far as it matters who talks to whom. */
export interface Route {
  readonly edges: bigint;
  /** A message on it that the search asked for. */
  readonly wanted?: Message;
}

/** A way round a loop. */
export interface Round {
  readonly edges: bigint;
  readonly steps: readonly PathStep[];
  readonly wanted: readonly Message[];
}

/** The links that can be taken again and again. A loop with an upper bound cannot. */
export function endlessLinks({ links }: Point): Link[] {
  return links.filter(({ repeats }) => repeats?.max === undefined);
}

export function endlessTargets(point: Point): Point[] {
  return endlessLinks(point).map(({ to }) => to);
}

/** The sets of points, among `points`, that lie on cycles together. */
export function loopsAmong(points: readonly Point[]): Point[][] {
  const members = new Set(points);
  const successors = (point: Point): Point[] => endlessTargets(point).filter((next) => members.has(next));
  return stronglyConnected(points, successors).filter(
    ([first, second]) => second ?? (first && successors(first).includes(first)),
  );
}

/** Finds routes that use none of some edges. */
export class Routes {
  /** How many points have been looked at. */
  work = 0;
  readonly #flows: ControlFlows;
  readonly #edges: Edges;
  readonly #forbidden: bigint;
  readonly #throughFlows = new Map<bigint, Map<ControlFlow, Route | null>>();

  constructor(flows: ControlFlows, edges: Edges, forbidden: bigint) {
    this.#flows = flows;
    this.#edges = edges;
    this.#forbidden = forbidden;
  }

  /** A closed walk among `points` that has, for each set in `wanted`, a message on one of its edges. */
  round(points: readonly Point[], wanted: readonly bigint[]): Round | undefined {
    this.work += points.length;
    for (const loop of loopsAmong(points.filter((point) => this.#through(point, 0n)))) {
      const stops = wanted.flatMap((edges) => loop.find((point) => this.#through(point, edges)) ?? []);
      if (stops.length < wanted.length) continue;
      const members = new Set(loop);
      const walk = stops.flatMap((stop, index) =>
        walkBetween(stop, stops[(index + 1) % stops.length] ?? stop, members),
      );
      const found = stops.flatMap((stop, index) => this.#through(stop, wanted[index] ?? 0n) ?? []);
      const passed = walk.flatMap((point) => (stops.includes(point) ? [] : (this.#through(point, 0n) ?? [])));
      return {
        edges: together([...found, ...passed]).edges,
        steps: walk.flatMap(
          (point, index) => endlessLinks(point).find(({ to }) => to === (walk[index + 1] ?? walk[0]))?.steps ?? [],
        ),
        wanted: found.flatMap((route) => route.wanted ?? []),
      };
    }
    return undefined;
  }

  /** A route through one point that uses one of the `wanted` edges. With none wanted, any will do. */
  #through(point: Point, wanted: bigint): Route | undefined {
    const { part } = point;
    if (part?.kind === 'segment') {
      const { transport } = point.use;
      const edges = this.#edges.within(part, transport);
      if (edges & this.#forbidden || (wanted && !(edges & wanted))) return undefined;
      return {
        edges,
        wanted: wanted
          ? deliveredIn(part).find((message) => this.#edges.of(message, transport).bit & wanted)
          : undefined,
      };
    }
    const flows = this.#flows.inside(point);
    const special = wanted ? flows.find((flow) => this.#throughFlow(flow, wanted)) : undefined;
    if (wanted && !special) return undefined;
    const routes = flows.flatMap((flow) => this.#throughFlow(flow, flow === special ? wanted : 0n) ?? []);
    return routes.length === flows.length ? together(routes) : undefined;
  }

  #throughFlow(flow: ControlFlow, wanted: bigint): Route | null {
    return remembered(
      remembered(this.#throughFlows, wanted, () => new Map()),
      flow,
      () => {
        this.work += flow.points.length;
        const isOpen = (point: Point): boolean => this.#through(point, 0n) !== undefined;
        const fromEntry = breadthFirst([flow.entry], (point) => endlessTargets(point).filter(isOpen));
        const toExit = breadthFirst([flow.exit], (point) =>
          point.sources.filter((source) => fromEntry.has(source) && endlessTargets(source).includes(point)),
        );
        const stop = [...toExit.keys()].find((point) => fromEntry.has(point) && this.#through(point, wanted));
        if (!stop) return null;
        const points = [...pathTo(stop, fromEntry), ...pathTo(stop, toExit)];
        return together(points.flatMap((point) => this.#through(point, point === stop ? wanted : 0n) ?? []));
      },
    );
  }
}

function together(routes: readonly Route[]): Route {
  return {
    edges: routes.reduce((all, { edges }) => all | edges, 0n),
    wanted: routes.find(({ wanted }) => wanted)?.wanted,
  };
}

/** The points from `start` up to the one before `end`, by at least one link. */
function walkBetween(start: Point, end: Point, members: ReadonlySet<Point>): Point[] {
  if (start === end) return cycleThrough(start, members, endlessTargets);
  return pathTo(
    end,
    breadthFirst([start], (point) => endlessTargets(point).filter((next) => members.has(next))),
  ).slice(0, -1);
}
