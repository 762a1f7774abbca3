import {
  type Branch,
  type Fragment,
  type Graph,
  type Loop,
  type Parallel,
  type PathStep,
  type Range,
  type Reference,
  remembered,
  reversePostorder,
  type Segment,
} from '@msclint/core';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { Flow, stepAt, stepsAlong } from './flow.ts';

export interface Link {
  readonly to: Point;
  readonly steps: readonly PathStep[];
  /** Set on the way back to the top of a loop. */
  readonly repeats?: Loop;
}

/** A place where a chart can go more than one way. */
export interface Choice {
  /** What a sentence calls it. */
  readonly label: string;
  readonly range: Range;
  /** Absent for a node of a graph. */
  readonly block?: Fragment;
}

export interface Point {
  readonly use: ChartUse;
  /** What happens here. */
  readonly part?: Segment | Reference | Parallel;
  readonly choice?: Choice;
  readonly links: Link[];
  readonly sources: Point[];
}

/** A chart's body, or one parallel branch, with its blocks and graphs as one graph. */
export interface ControlFlow {
  readonly use: ChartUse;
  readonly entry: Point;
  readonly exit: Point;
  /** Those that some path reaches, each before those that it leads to, except along cycles. */
  readonly points: readonly Point[];
  /** The references and parallel blocks at which it happens. */
  readonly callers: readonly { readonly flow: ControlFlow; readonly point: Point }[];
}

interface Draft extends ControlFlow {
  readonly callers: { flow: ControlFlow; point: Point }[];
}

export const targetsOf = (point: Point): Point[] => point.links.map(({ to }) => to);

export class ControlFlows {
  readonly #flow: Flow;
  readonly #flowsByUse = new Map<ChartUse, Draft[]>();
  readonly #inner = new Map<Point, readonly Draft[]>();

  constructor(group: Group) {
    this.#flow = group.analysis(Flow);
    for (const use of group.uses) if (use.chart.body) this.#build(use.chart.body, use, true);
  }

  /** That of the chart's body, then those of its parallel branches. */
  within(use: ChartUse): readonly ControlFlow[] {
    return this.#flowsByUse.get(use) ?? [];
  }

  /** The chart that a reference names, or the branches of a parallel block. */
  inside(point: Point): readonly ControlFlow[] {
    return this.#inner.get(point) ?? [];
  }

  #build(body: Fragment, use: ChartUse, isChart: boolean): Draft {
    const [entry, exit] = [newPoint(use), newPoint(use)];
    // A `break` that leaves a parallel block leads nowhere: the verdicts say that those paths are not checked.
    link(new Builder(this.#flow, use).add(body, entry, isChart ? exit : newPoint(use)), exit);
    const points = reversePostorder(entry, targetsOf);
    const flow: Draft = { use, entry, exit, points, callers: [] };
    remembered(this.#flowsByUse, use, () => []).push(flow);
    for (const point of points) {
      for (const { to } of point.links) to.sources.push(point);
      const { part } = point;
      if (!part || part.kind === 'segment') continue;
      const target = part.kind === 'reference' ? use.targets.get(part) : undefined;
      const inner =
        part.kind === 'parallel'
          ? part.branches.map((branch) => this.#build(branch.body, use, false))
          : ((target && this.#flowsByUse.get(target)?.slice(0, 1)) ?? []);
      this.#inner.set(point, inner);
      for (const { callers } of inner) callers.push({ flow, point });
    }
    return flow;
  }
}

function newPoint(use: ChartUse, part?: Point['part'], choice?: Choice): Point {
  return { use, part, choice, links: [], sources: [] };
}

const NO_STEPS: readonly PathStep[] = [];

function link(from: Point, to: Point, steps = NO_STEPS, repeats?: Loop): Point {
  from.links.push({ to, steps, repeats });
  return to;
}

class Builder {
  readonly #flow: Flow;
  readonly #use: ChartUse;

  constructor(flow: Flow, use: ChartUse) {
    this.#flow = flow;
    this.#use = use;
  }

  /** Adds a fragment after `from`, and returns the point at its end. A `break` leads to `escape`. */
  add(fragment: Fragment, from: Point, escape: Point): Point {
    switch (fragment.kind) {
      case 'segment':
      case 'reference':
      case 'parallel': {
        const point = link(from, this.#point(fragment));
        return this.#flow.endings(fragment, this.#use).completes ? point : this.#point();
      }
      case 'sequence':
        return fragment.parts.reduce((end, part) => this.add(part, end, escape), from);
      case 'alternative': {
        const [fork, join] = [link(from, this.#choiceAt(fragment.branches[0], fragment)), this.#point()];
        for (const branch of fragment.branches) link(this.#addBranch(branch, fork, escape), join);
        return fragment.optional ? link(fork, join, [stepAt('skip', fragment.branches[0])]) : join;
      }
      case 'exit': {
        const fork = link(from, this.#choiceAt(fragment, fragment));
        link(this.#addBranch(fragment, fork, escape), escape);
        return link(fork, this.#point(), [stepAt('skip', fragment)]);
      }
      case 'loop':
        return this.#addLoop(fragment, from);
      case 'graph':
        return this.#addGraph(fragment, from, escape);
    }
  }

  #point(part?: Point['part'], choice?: Choice): Point {
    return newPoint(this.#use, part, choice);
  }

  #choiceAt(branch: Branch, block: Fragment): Point {
    return this.#point(undefined, { label: stepAt('branch', branch).label, range: branch.range, block });
  }

  #addBranch(branch: Branch, fork: Point, escape: Point): Point {
    return this.add(branch.body, link(fork, this.#point(), [stepAt('branch', branch)]), escape);
  }

  #addLoop(loop: Loop, from: Point): Point {
    const { min, max } = loop;
    const after = this.#point();
    const before = min === 0 ? link(from, this.#choiceAt(loop, loop)) : from;
    const top = link(before, this.#point(), [stepAt('branch', loop)]);
    if (min === 0) link(before, after, [stepAt('skip', loop)]);
    const bottom = link(
      this.add(loop.body, top, after),
      max === 1 || max === min ? this.#point() : this.#choiceAt(loop, loop),
    );
    if (max !== 1) link(bottom, top, [stepAt('repeat', loop)], loop);
    return link(bottom, after);
  }

  #addGraph(graph: Graph, from: Point, escape: Point): Point {
    const { starts, reached, edgesFrom, successors } = this.#flow.ofGraph(graph, this.#use);
    const after = this.#point();
    const entries = new Map<number, Point>();
    const entryOf = (node: number): Point => remembered(entries, node, () => this.#point());
    for (const start of starts) link(from, entryOf(start));
    for (const [index, { kind, label, range, body }] of graph.nodes.entries()) {
      if (!reached.has(index)) continue;
      let end = body ? this.add(body, entryOf(index), escape) : entryOf(index);
      if (new Set(successors(index)).size > 1) end = link(end, this.#point(undefined, { label, range }));
      for (const edge of edgesFrom(index)) link(end, entryOf(edge.to), stepsAlong(edge, graph));
      if (kind === 'end') link(end, after);
    }
    return after;
  }
}
