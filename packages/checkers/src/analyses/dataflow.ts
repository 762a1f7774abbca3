import { remembered, type Segment } from '@msclint/core';
import type { ChartUse } from '../uses.ts';
import { type ControlFlow, type ControlFlows, type Point, targetsOf } from './control-flow.ts';

/** Facts that hold on some path. Each has a bit of its own, and one place that shows why it holds. */
export type Facts<Evidence> = ReadonlyMap<bigint, Evidence>;

/** What passing through something does to facts. */
export interface Effect<Evidence> {
  readonly keeps: bigint;
  readonly adds: Facts<Evidence>;
}

export interface Problem<Evidence> {
  /** Forward facts are about what has happened, and backward ones about what can come next. */
  readonly direction: 'forward' | 'backward';
  readonly effectOf: (segment: Segment, use: ChartUse) => Effect<Evidence>;
  /** What holds outside a chart that nothing refers to. */
  readonly outside: Facts<Evidence>;
}

const NO_FACTS: Facts<never> = new Map<bigint, never>();
export const NO_EFFECT: Effect<never> = { keeps: -1n, adds: NO_FACTS };
const NO_PATH: Effect<never> = { keeps: 0n, adds: NO_FACTS };

function union<Evidence>(facts: Facts<Evidence>, more: Facts<Evidence>, keeps = -1n): Facts<Evidence> {
  if (facts.size === 0 && keeps === -1n) return more;
  let united: Map<bigint, Evidence> | undefined;
  for (const [bit, evidence] of more)
    if (bit & keeps && !facts.has(bit)) (united ??= new Map(facts)).set(bit, evidence);
  return united ?? facts;
}

function applied<Evidence>(effect: Effect<Evidence>, facts: Facts<Evidence>): Facts<Evidence> {
  return union(effect.adds, facts, effect.keeps);
}

/**
 * Which facts hold where, over all paths of a group of charts. Facts do not depend on each other, so this is exact,
 * and each chart is solved once however often it is referred to.
 */
export class Dataflow<Evidence> {
  readonly #flows: ControlFlows;
  readonly #problem: Problem<Evidence>;
  readonly #solutions = new Map<ControlFlow, Map<Point, Effect<Evidence>>>();
  readonly #effects = new Map<Point, Effect<Evidence>>();
  readonly #boundaries = new Map<ControlFlow, Facts<Evidence>>();

  constructor(flows: ControlFlows, problem: Problem<Evidence>) {
    this.#flows = flows;
    this.#problem = problem;
  }

  /** The facts that arrive at a point from within its own chart or branch. */
  ownFactsAt(point: Point, flow: ControlFlow): Facts<Evidence> {
    return this.#arriving(point, flow).adds;
  }

  /** All the facts that arrive at a point. */
  factsAt(point: Point, flow: ControlFlow): Facts<Evidence> {
    const effect = this.#arriving(point, flow);
    return effect.keeps === 0n ? effect.adds : applied(effect, this.#boundaryOf(flow));
  }

  factsPast(point: Point, flow: ControlFlow): Facts<Evidence> {
    return applied(this.#effectAt(point, flow), this.factsAt(point, flow));
  }

  #arriving(point: Point, flow: ControlFlow): Effect<Evidence> {
    return remembered(this.#solutions, flow, () => this.#solve(flow)).get(point) ?? NO_PATH;
  }

  #solve(flow: ControlFlow): Map<Point, Effect<Evidence>> {
    const isForward = this.#problem.direction === 'forward';
    const arriving = new Map<Point, Effect<Evidence>>([[isForward ? flow.entry : flow.exit, NO_EFFECT]]);
    // A set's iterator also visits what is added on the way, which makes it a work list. It starts in the order of the
    // flow, since in any other a row of choices is redone for each of them.
    const pending = new Set(isForward ? flow.points : flow.points.toReversed());
    for (const point of pending) {
      pending.delete(point);
      const [before, effect] = [arriving.get(point) ?? NO_PATH, this.#effectAt(point, flow)];
      const [keeps, adds] = [before.keeps & effect.keeps, applied(effect, before.adds)];
      for (const next of isForward ? targetsOf(point) : point.sources) {
        const known = arriving.get(next) ?? NO_PATH;
        const joined = { keeps: known.keeps | keeps, adds: union(known.adds, adds) };
        if (joined.keeps === known.keeps && joined.adds.size === known.adds.size) continue;
        arriving.set(next, joined);
        pending.add(next);
      }
    }
    return arriving;
  }

  #effectAt(point: Point, { use }: ControlFlow): Effect<Evidence> {
    const { part } = point;
    if (!part) return NO_EFFECT;
    return remembered(this.#effects, point, () =>
      part.kind === 'segment' ? this.#problem.effectOf(part, use) : this.#sideBySide(this.#flows.inside(point)),
    );
  }

  #sideBySide(flows: readonly ControlFlow[]): Effect<Evidence> {
    return flows
      .map((flow) => this.#arriving(this.#problem.direction === 'forward' ? flow.exit : flow.entry, flow))
      .reduce((all, effect) => ({ keeps: all.keeps & effect.keeps, adds: union(all.adds, effect.adds) }), NO_EFFECT);
  }

  #boundaryOf(flow: ControlFlow): Facts<Evidence> {
    if (flow.callers.length === 0) return this.#problem.outside;
    return remembered(this.#boundaries, flow, () =>
      flow.callers.reduce((facts: Facts<Evidence>, caller) => {
        // What follows a parallel block also follows its other branches.
        const others = this.#problem.direction === 'backward' ? this.#flows.inside(caller.point) : [];
        const { keeps } = this.#sideBySide(others.filter((other) => other !== flow));
        return union(facts, this.factsAt(caller.point, caller.flow), keeps);
      }, NO_FACTS),
    );
  }
}
