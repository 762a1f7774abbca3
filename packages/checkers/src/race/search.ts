import {
  type Assumption,
  type Branch,
  type Chart,
  type Fragment,
  type Graph,
  type Loop,
  type Parallel,
  type PathStep,
  type Reference,
  remembered,
  type Segment,
} from '@msclint/core';
import { EventOrders } from '../analyses/event-order.ts';
import { Flow, stepAt, stepsAlong } from '../analyses/flow.ts';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { ROUNDS } from './assumptions.ts';
import { ChannelOrderings } from './channel-orderings.ts';
import { Detail } from './detail.ts';
import { InformalOrders } from './informal-orders.ts';
import { type Obligation, OpenObligations, type Overflow, RaceFindings, WIDTH_BUDGET } from './obligation.ts';
import type { Roles } from './roles.ts';
import { SegmentScan } from './segment-scan.ts';
import { joined, type Trail } from './trail.ts';

/** The obligations that are open after a fragment. */
interface Leaving {
  readonly atEnd: readonly Obligation[];
  /** On paths that leave through a `break`. */
  readonly atExit: readonly Obligation[];
}

/** What a fragment does to one obligation, or what a chart does by itself. Its trails start at the fragment. */
interface Summary {
  readonly open: readonly Obligation[];
  readonly findings: RaceFindings;
}

/** Where the search is, and where its races go. */
interface Scope {
  readonly use: ChartUse;
  readonly findings: RaceFindings;
}

/** When given, obligations also start in the fragment, and this is the way to it. */
type Origin = { readonly trail: Trail } | undefined;

const NOTHING: Leaving = { atEnd: [], atExit: [] };

/** How many different sets of informed participants one obligation may bring into one chart or branch. */
const SUMMARY_BUDGET = 16 * WIDTH_BUDGET;

export interface SearchOptions {
  readonly overflow: Overflow;
  /** They hold in informal charts only. */
  readonly assumed: ReadonlySet<Assumption>;
  /** When given, it looks only for overtaking at these participants. */
  readonly receivers?: ReadonlySet<string>;
  readonly rolesOf: (chart: Chart) => Roles;
}

/**
 * Finds races on every path without listing paths. Each send and receive starts an obligation, which is carried forward
 * with the set of participants that have heard of it until the next receive on its lifeline checks and closes it.
 */
export class RaceSearch {
  readonly #options: SearchOptions;
  readonly #orders: EventOrders;
  readonly #channelOrderings: ChannelOrderings;
  readonly #flow: Flow;
  readonly #detail: Detail;
  readonly #chartSummaries = new Map<ChartUse, Summary>();
  readonly #summaries = new Map<ChartUse, Map<Fragment, Map<string, Map<bigint, Summary>>>>();
  readonly #chartNumbers = new Map<Chart, number>();

  constructor(group: Group, options: SearchOptions) {
    this.#options = options;
    this.#orders = group.analysis(EventOrders);
    this.#channelOrderings = group.analysis(ChannelOrderings);
    this.#flow = group.analysis(Flow);
    this.#detail = group.analysis(Detail);
  }

  /** The races of this chart, less those that lie wholly within a chart that it refers to. */
  racesOf(use: ChartUse): RaceFindings {
    return this.#summariseChart(use).findings;
  }

  #summariseChart(use: ChartUse): Summary {
    return remembered(this.#chartSummaries, use, () => {
      const findings = new RaceFindings();
      const { body } = use.chart;
      const { atEnd, atExit } = body ? this.#walk(body, [], { trail: undefined }, { use, findings }) : NOTHING;
      return { open: [...atEnd, ...atExit], findings };
    });
  }

  #walk(fragment: Fragment, open: readonly Obligation[], origin: Origin, scope: Scope): Leaving {
    if (open.length === 0 && !origin) return NOTHING;
    switch (fragment.kind) {
      case 'segment':
        return { atEnd: this.#walkSegment(fragment, open, origin, scope), atExit: [] };
      case 'sequence': {
        const atExit: (readonly Obligation[])[] = [];
        let atEnd = open;
        for (const part of fragment.parts) {
          const leaving = this.#walk(part, atEnd, origin, scope);
          atEnd = leaving.atEnd;
          atExit.push(leaving.atExit);
          if (!this.#flow.endings(part, scope.use).completes) break;
        }
        return { atEnd, atExit: this.#minimal(atExit, scope) };
      }
      case 'alternative': {
        const taken = fragment.branches.map((branch) => this.#walkBranch(branch, open, origin, scope));
        const skipped = fragment.optional ? extended(open, stepAt('skip', fragment.branches[0])) : [];
        return {
          atEnd: this.#minimal([skipped, ...taken.map(({ atEnd }) => atEnd)], scope),
          atExit: this.#minimal(
            taken.map(({ atExit }) => atExit),
            scope,
          ),
        };
      }
      case 'exit': {
        const { atEnd, atExit } = this.#walkBranch(fragment, open, origin, scope);
        return { atEnd: extended(open, stepAt('skip', fragment)), atExit: [...atEnd, ...atExit] };
      }
      case 'loop':
        return { atEnd: this.#minimal(this.#walkLoop(fragment, open, origin, scope), scope), atExit: [] };
      case 'parallel':
        return { atEnd: this.#minimal(this.#walkParallel(fragment, open, origin, scope), scope), atExit: [] };
      case 'reference':
        return { atEnd: this.#minimal(this.#walkReference(fragment, open, origin, scope), scope), atExit: [] };
      case 'graph':
        return { atEnd: this.#walkGraph(fragment, open, origin, scope), atExit: [] };
    }
  }

  #walkSegment(segment: Segment, open: readonly Obligation[], origin: Origin, scope: Scope): Obligation[] {
    const { use, findings } = scope;
    const { assumed, rolesOf } = this.#options;
    const assumes = assumed.size > 0 && use.chart.reading === 'informal';
    const informal = assumes ? new InformalOrders(assumed, rolesOf(use.chart), this.#orders) : undefined;
    const scan = new SegmentScan(
      this.#orders.of(this.#channelOrderings.added(segment, use), use),
      use,
      this.#detail,
      informal,
    );
    const carried = open.flatMap((obligation) => scan.carry(obligation, findings) ?? []);
    return this.#minimal(
      [carried, origin ? scan.originate(origin.trail, findings, this.#options.receivers) : []],
      scope,
    );
  }

  #walkBranch(branch: Branch, open: readonly Obligation[], origin: Origin, scope: Scope): Leaving {
    const step = stepAt('branch', branch);
    return this.#walk(branch.body, extended(open, step), origin && { trail: joined(origin.trail, step) }, scope);
  }

  /**
   * No fixed point is needed. A further round only informs more participants, so an obligation finds all its races in
   * the first round that it enters, and leaves the loop in its weakest form after the fewest rounds.
   */
  #walkLoop(loop: Loop, open: readonly Obligation[], origin: Origin, scope: Scope): (readonly Obligation[])[] {
    const again = stepAt('repeat', loop);
    const first = this.#walkBranch(loop, open, undefined, scope);
    let before: readonly Obligation[] = this.#minimal([open], scope);
    let after = first.atEnd;
    for (let round = 2; round <= loop.min && !isAmong(after, before); round++) {
      [before, after] = [after, this.#walk(loop.body, extended(after, again), undefined, scope).atEnd];
    }
    const started = this.#walkBranch(loop, [], origin, scope);
    const roundsOverlap = !(this.#options.assumed.has(ROUNDS) && scope.use.chart.reading === 'informal');
    if (loop.max !== 1 && roundsOverlap) this.#walk(loop.body, extended(started.atEnd, again), undefined, scope);
    const skipped = loop.min === 0 ? extended(open, stepAt('skip', loop)) : [];
    return [skipped, after, first.atExit, started.atEnd, started.atExit];
  }

  /** An obligation stays open only if it does in every branch, and is then known to all whom any branch informs. */
  #walkParallel(
    parallel: Parallel,
    open: readonly Obligation[],
    origin: Origin,
    scope: Scope,
  ): (readonly Obligation[])[] {
    const carried = open.map((obligation) => {
      let combined: readonly Obligation[] = [{ ...obligation, trail: undefined }];
      for (const branch of parallel.branches) {
        const step = stepAt('branch', branch);
        const summary = this.#summarise(branch.body, obligation, scope.use, false);
        this.#adopt(summary, obligation, step, undefined, scope);
        const products = combined.map((sofar) =>
          summary.open.map(
            (next): Obligation => ({
              ...sofar,
              informed: sofar.informed | next.informed,
              trail: { kind: 'parallel', branches: [sofar.trail, joined(step, next.trail)] },
            }),
          ),
        );
        combined = this.#minimal(products, scope);
      }
      return combined.map((result) => ({ ...result, trail: joined(obligation.trail, result.trail) }));
    });
    const started = parallel.branches.map((branch) => this.#walkBranch(branch, [], origin, scope).atEnd);
    return this.#flow.endings(parallel, scope.use).completes ? [...carried, ...started] : [];
  }

  #walkReference(
    reference: Reference,
    open: readonly Obligation[],
    origin: Origin,
    scope: Scope,
  ): (readonly Obligation[])[] {
    const target = scope.use.targets.get(reference);
    if (!target?.chart.body) return [open];
    const { chart } = target;
    const { body } = target.chart;
    const step: PathStep = { kind: 'reference', label: reference.id, range: reference.range };
    const excuser = chart.settings.allow || chart.settings.expect ? chart : undefined;
    const carried = open.map((obligation) => {
      const summary = this.#summarise(body, obligation, target, true);
      this.#adopt(summary, obligation, step, excuser, scope);
      const entered = joined(obligation.trail, step);
      return summary.open.map(({ informed, trail }) => ({ ...obligation, informed, trail: joined(entered, trail) }));
    });
    if (!origin) return carried;

    const own = this.#summariseChart(target);
    scope.findings.isExact &&= own.findings.isExact;
    const entered = joined(origin.trail, step);
    const started = own.open.map((obligation) => ({
      ...this.#passing(excuser, obligation),
      trail: joined(entered, obligation.trail),
    }));
    return [...carried, started];
  }

  #walkGraph(graph: Graph, open: readonly Obligation[], origin: Origin, scope: Scope): Obligation[] {
    const { starts, reached, edgesFrom } = this.#flow.ofGraph(graph, scope.use);
    const seen = new Map<number, OpenObligations>();
    const pending = new Map<number, Obligation[]>();
    const origins = new Map<number, Origin>(starts.map((start) => [start, origin]));
    const arrive = (node: number, obligations: readonly Obligation[], way: Trail): void => {
      for (const obligation of extended(obligations, way)) {
        const added = remembered(seen, node, () => new OpenObligations(this.#options.overflow, scope.findings)).add(
          obligation,
        );
        if (added) remembered(pending, node, () => []).push(added);
      }
    };
    const visit = (node: number, nodeOrigin: Origin): void => {
      const entering = pending.get(node) ?? [];
      pending.delete(node);
      const body = graph.nodes[node]?.body;
      const leaving = body ? this.#walk(body, entering, nodeOrigin, scope).atEnd : entering;
      for (const edge of edgesFrom(node)) {
        const way = stepsAlong(edge, graph).reduce(joined, undefined);
        if (nodeOrigin && !origins.has(edge.to)) origins.set(edge.to, { trail: joined(nodeOrigin.trail, way) });
        arrive(edge.to, leaving, way);
      }
    };

    for (const start of starts) arrive(start, open, undefined);
    if (origin) for (const node of reached.keys()) visit(node, origins.get(node));
    // A map's iterator also visits what is added on the way, which makes it a work list.
    for (const node of pending.keys()) visit(node, undefined);
    return this.#minimal(
      graph.nodes.map(({ kind }, node) => (kind === 'end' && seen.get(node)?.list()) || []),
      scope,
    );
  }

  /** A chart is searched once for each obligation that enters it. Flattening would cost 2^depth. */
  #summarise(fragment: Fragment, obligation: Obligation, use: ChartUse, endsAtExit: boolean): Summary {
    const byFragment = remembered(this.#summaries, use, () => new Map());
    const byKey = remembered(byFragment, fragment, () => new Map());
    const byInformed = remembered(byKey, obligation.key, () => new Map());
    const findings = new RaceFindings();
    let { informed } = obligation;
    if (byInformed.size >= SUMMARY_BUDGET && !byInformed.has(informed)) {
      findings.isExact = false;
      if (this.#options.overflow === 'drop') return { open: [], findings };
      informed = obligation.watch.lifeline.bit;
    }
    return remembered(byInformed, informed, () => {
      const entering = { ...obligation, informed, trail: undefined };
      const { atEnd, atExit } = this.#walk(fragment, [entering], undefined, { use, findings });
      return { open: endsAtExit ? [...atEnd, ...atExit] : atEnd, findings };
    });
  }

  /** A summary's races are those of whichever obligation entered first. They are this one's too. */
  #adopt(
    { findings }: Summary,
    { watch, trail }: Obligation,
    step: PathStep,
    excuser: Chart | undefined,
    scope: Scope,
  ): void {
    scope.findings.isExact &&= findings.isExact;
    for (const race of findings.list()) {
      const via = excuser && !race.via.includes(excuser) ? [...race.via, excuser] : race.via;
      scope.findings.add({ ...race, watch, via, trail: joined(joined(trail, step), race.trail) });
    }
  }

  /** An obligation that a waiver may excuse must not stand for one that it does not. */
  #passing(excuser: Chart | undefined, obligation: Obligation): Obligation {
    if (!excuser) return obligation;
    const number = remembered(this.#chartNumbers, excuser, () => this.#chartNumbers.size);
    return { ...obligation, key: `${obligation.key}\t${number}`, via: [...obligation.via, excuser] };
  }

  #minimal(lists: readonly (readonly Obligation[])[], { findings }: Scope): Obligation[] {
    if (lists.every((list) => list.length === 0)) return [];
    const open = new OpenObligations(this.#options.overflow, findings);
    for (const list of lists) for (const obligation of list) open.add(obligation);
    return open.list();
  }
}

function extended(open: readonly Obligation[], way: Trail): Obligation[] {
  return open.map((obligation) => ({ ...obligation, trail: joined(obligation.trail, way) }));
}

function isAmong(obligations: readonly Obligation[], others: readonly Obligation[]): boolean {
  const identityOf = ({ key, informed }: Obligation): string => `${informed.toString(32)} ${key}`;
  const known = new Set(others.map(identityOf));
  return obligations.every((obligation) => known.has(identityOf(obligation)));
}
