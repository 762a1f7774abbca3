import type { OrderGate, Ordering, SegmentItem } from './events.ts';
import type { Range } from './range.ts';

/**
 * A partial order of events. Both ends of a message lie in one segment.
 *
 * `items` run from top to bottom, so they give each participant's own order. A message whose receive directly follows
 * its send is level; any other is slanted.
 */
export interface Segment {
  readonly kind: 'segment';
  readonly items: readonly SegmentItem[];
  readonly orderings: readonly Ordering[];
  readonly orderGates?: readonly OrderGate[];
}

/** The line that opens a block or one of its branches. */
export interface Heading {
  /** As drawn: `alt`, `else`, `loop`, `and` and so on. */
  readonly keyword: string;
  /** Prose, which no participant can see. */
  readonly guard: string;
  readonly range: Range;
}

export interface Branch extends Heading {
  readonly body: Fragment;
}

/** Weak sequence: each participant goes on to the next part without waiting for the others. */
export interface Sequence {
  readonly kind: 'sequence';
  readonly parts: readonly Fragment[];
  /** Drawn round the parts, as for `critical`. It changes no order. */
  readonly frame?: Heading;
}

export interface Alternative {
  readonly kind: 'alternative';
  readonly branches: readonly [Branch, ...Branch[]];
  /** No branch need be taken. */
  readonly optional: boolean;
  /** Its branches are drawn as sections of the enclosing sequence's frame, as the options of `critical` are. */
  readonly sharesFrame?: boolean;
}

export interface Loop extends Branch {
  readonly kind: 'loop';
  readonly min: number;
  /** Absent when there is no upper bound. */
  readonly max?: number;
}

export interface Parallel {
  readonly kind: 'parallel';
  readonly branches: readonly [Branch, ...Branch[]];
}

/** May be taken, and then leaves the innermost loop, or else ends its own chart. */
export interface Exit extends Branch {
  readonly kind: 'exit';
}

/** The chart `id` happens here. */
export interface Reference {
  readonly kind: 'reference';
  readonly id: string;
  /** The lifelines between which its box is drawn. Empty in a graph. */
  readonly participants: readonly string[];
  /** Only `participants` have a place for it in their order, so the chart `id` must use no others. */
  readonly isConfined?: boolean;
  readonly range: Range;
}

export interface GraphNode {
  readonly kind: 'start' | 'end' | 'connection' | 'condition' | 'chart';
  /** What to call it in a figure or a message. */
  readonly label: string;
  /** What happens at a `chart` node: a reference, a nested graph, or nested graphs in parallel. */
  readonly body?: Fragment;
  readonly notes: readonly string[];
  readonly range: Range;
}

export interface GraphEdge {
  /** Indexes into the graph's nodes. */
  readonly from: number;
  readonly to: number;
  readonly label: string;
  readonly range: Range;
}

/** Each path from the start node is the weak sequence of the charts on it. */
export interface Graph {
  readonly kind: 'graph';
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
  readonly direction: 'TB' | 'BT' | 'LR' | 'RL';
}

export type Fragment = Segment | Sequence | Alternative | Loop | Parallel | Exit | Reference | Graph;

export function childFragments(fragment: Fragment): readonly Fragment[] {
  switch (fragment.kind) {
    case 'sequence':
      return fragment.parts;
    case 'alternative':
    case 'parallel':
      return fragment.branches.map((branch) => branch.body);
    case 'loop':
    case 'exit':
      return [fragment.body];
    case 'graph':
      return fragment.nodes.flatMap((node) => node.body ?? []);
    case 'segment':
    case 'reference':
      return [];
  }
}

/** The fragments of one kind within `root`, in drawn order. References are not followed. */
export function fragmentsOfKind<Kind extends Fragment['kind']>(
  root: Fragment,
  kind: Kind,
): Extract<Fragment, { kind: Kind }>[] {
  const found: Extract<Fragment, { kind: Kind }>[] = [];
  const isWanted = (fragment: Fragment): fragment is Extract<Fragment, { kind: Kind }> => fragment.kind === kind;
  const visit = (fragment: Fragment): void => {
    if (isWanted(fragment)) found.push(fragment);
    childFragments(fragment).forEach(visit);
  };
  visit(root);
  return found;
}

/** The items of the segments within `root`, in drawn order. References are not followed. */
export function itemsIn(root: Fragment | undefined): SegmentItem[] {
  return root ? fragmentsOfKind(root, 'segment').flatMap(({ items }) => items) : [];
}
