import {
  type Branch,
  breadthFirst,
  foldSpace,
  type Fragment,
  type Graph,
  type GraphEdge,
  LONGEST_WITNESS,
  type PathStep,
  pathTo,
  remembered,
} from '@msclint/core';
import type { ChartUse } from '../uses.ts';

export interface Endings {
  /** Some path runs to the fragment's end. */
  readonly completes: boolean;
  /** Some path leaves it through a `break`. */
  readonly exits: boolean;
}

/** A graph's nodes by their indexes. Nothing follows a node whose chart never ends. */
export interface GraphFlow {
  readonly graph: Graph;
  readonly starts: readonly number[];
  readonly isPassable: (node: number) => boolean;
  readonly edgesFrom: (node: number) => readonly GraphEdge[];
  readonly successors: (node: number) => number[];
  readonly predecessors: (node: number) => readonly number[];
  /** The nodes that some path reaches, nearest first, each with the one before it. */
  readonly reached: ReadonlyMap<number, number | undefined>;
}

const COMPLETES: Endings = { completes: true, exits: false };

/** Which parts of a chart can be reached, and which can end. */
export class Flow {
  readonly #endings = new Map<Fragment, Endings>();
  readonly #graphs = new Map<Graph, GraphFlow>();

  endings(fragment: Fragment, use: ChartUse): Endings {
    return fragment.kind === 'segment'
      ? COMPLETES
      : remembered(this.#endings, fragment, () => this.#compute(fragment, use));
  }

  ofGraph(graph: Graph, use: ChartUse): GraphFlow {
    return remembered(this.#graphs, graph, () => {
      const passable = graph.nodes.map(({ body }) => !body || this.endings(body, use).completes);
      const outgoing = graph.nodes.map((): GraphEdge[] => []);
      const incoming = graph.nodes.map((): number[] => []);
      for (const edge of graph.edges.filter(({ from }) => passable[from])) {
        outgoing[edge.from]?.push(edge);
        incoming[edge.to]?.push(edge.from);
      }
      const starts = graph.nodes.flatMap(({ kind }, index) => (kind === 'start' ? index : []));
      const edgesFrom = (node: number): readonly GraphEdge[] => outgoing[node] ?? [];
      const successors = (node: number): number[] => edgesFrom(node).map(({ to }) => to);
      return {
        graph,
        starts,
        isPassable: (node) => passable[node] === true,
        edgesFrom,
        successors,
        predecessors: (node) => incoming[node] ?? [],
        reached: breadthFirst(starts, successors),
      };
    });
  }

  #compute(fragment: Fragment, use: ChartUse): Endings {
    switch (fragment.kind) {
      case 'segment':
        return COMPLETES;
      case 'sequence': {
        let exits = false;
        for (const part of fragment.parts) {
          const endings = this.endings(part, use);
          exits ||= endings.exits;
          if (!endings.completes) return { completes: false, exits };
        }
        return { completes: true, exits };
      }
      case 'alternative': {
        const branches = fragment.branches.map(({ body }) => this.endings(body, use));
        return {
          completes: fragment.optional || branches.some(({ completes }) => completes),
          exits: branches.some(({ exits }) => exits),
        };
      }
      case 'parallel':
        return { completes: fragment.branches.every(({ body }) => this.endings(body, use).completes), exits: false };
      case 'loop':
        return { completes: fragment.min === 0 || this.#ends(fragment.body, use), exits: false };
      case 'exit':
        return { completes: true, exits: this.#ends(fragment.body, use) };
      case 'reference': {
        const target = use.targets.get(fragment);
        return { completes: !target?.chart.body || this.#ends(target.chart.body, target), exits: false };
      }
      case 'graph': {
        const { reached } = this.ofGraph(fragment, use);
        return {
          completes: fragment.nodes.some(({ kind }, index) => kind === 'end' && reached.has(index)),
          exits: false,
        };
      }
    }
  }

  #ends(fragment: Fragment, use: ChartUse): boolean {
    const { completes, exits } = this.endings(fragment, use);
    return completes || exits;
  }
}

export function stepAt(kind: PathStep['kind'], { keyword, guard, range }: Branch): PathStep {
  return { kind, label: foldSpace(`${keyword} ${guard}`), range };
}

/** Taking an edge, and arriving at the node behind it. */
export function stepsAlong(edge: GraphEdge, graph: Graph): PathStep[] {
  const steps: PathStep[] = [{ kind: 'edge', label: edge.label, range: edge.range }];
  const node = graph.nodes[edge.to];
  return node ? [...steps, { kind: 'node', label: node.label, range: node.range }] : steps;
}

export function stepsThrough(nodes: readonly number[], { graph, edgesFrom }: GraphFlow): PathStep[] {
  return nodes.slice(0, -1).flatMap((node, index) => {
    const edge = edgesFrom(node).find(({ to }) => to === nodes[index + 1]);
    return edge ? stepsAlong(edge, graph) : [];
  });
}

/** A shortest path from the start to `node`, and on along `onward`. */
export function graphWitness(
  flow: GraphFlow,
  node: number,
  onward: readonly number[] = [],
): { path: PathStep[]; run: []; shortened: boolean } {
  const approach = pathTo(node, flow.reached, LONGEST_WITNESS);
  return {
    path: stepsThrough([...approach, ...onward.slice(0, LONGEST_WITNESS)], flow),
    run: [],
    shortened: onward.length > LONGEST_WITNESS || flow.reached.get(approach[0] ?? node) !== undefined,
  };
}
