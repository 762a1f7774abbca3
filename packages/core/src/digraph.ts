export type Successors<Node> = (node: Node) => Iterable<Node>;

/** Every node that can be reached from `starts`, nearest first, with the node before it on a shortest path. */
export function breadthFirst<Node>(starts: Iterable<Node>, successors: Successors<Node>): Map<Node, Node | undefined> {
  const previous = new Map<Node, Node | undefined>();
  for (const start of starts) previous.set(start, undefined);
  for (const node of previous.keys()) {
    for (const next of successors(node)) if (!previous.has(next)) previous.set(next, node);
  }
  return previous;
}

/** The last `limit` nodes of the path that `breadthFirst` found to `node`. */
export function pathTo<Node>(node: Node, previous: ReadonlyMap<Node, Node | undefined>, limit = Infinity): Node[] {
  const path: Node[] = [];
  for (let at: Node | undefined = node; at !== undefined && path.length < limit; at = previous.get(at)) path.push(at);
  return path.toReversed();
}

/** A shortest cycle that starts at `node` and stays among `members`. Empty when there is none. */
export function cycleThrough<Node>(node: Node, members: ReadonlySet<Node>, successors: Successors<Node>): Node[] {
  const inside = (from: Node): Node[] => [...successors(from)].filter((next) => members.has(next));
  const previous = breadthFirst([node], inside);
  for (const last of previous.keys()) if (inside(last).includes(node)) return pathTo(last, previous);
  return [];
}

interface Visit<Node> {
  readonly node: Node;
  readonly index: number;
  readonly rest: Iterator<Node>;
  lowest: number;
}

/** Tarjan's algorithm, without recursion. A component comes after all those that it leads to. */
export function stronglyConnected<Node>(nodes: Iterable<Node>, successors: Successors<Node>): Node[][] {
  const components: Node[][] = [];
  // A node's place in `unassigned`, or Infinity once it has a component.
  const indexes = new Map<Node, number>();
  const unassigned: Node[] = [];
  const stack: Visit<Node>[] = [];
  const enter = (node: Node): void => {
    const index = unassigned.push(node) - 1;
    indexes.set(node, index);
    stack.push({ node, index, lowest: index, rest: successors(node)[Symbol.iterator]() });
  };
  for (const root of nodes) {
    if (!indexes.has(root)) enter(root);
    for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
      const next = visit.rest.next();
      if (!next.done) {
        const index = indexes.get(next.value);
        if (index === undefined) enter(next.value);
        else visit.lowest = Math.min(visit.lowest, index);
        continue;
      }
      stack.pop();
      const parent = stack.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
      if (visit.lowest === visit.index) {
        const component = unassigned.splice(visit.index);
        for (const member of component) indexes.set(member, Infinity);
        components.push(component);
      }
    }
  }
  return components;
}

/** The nodes that can be reached from `start`, each before all that it leads to, except along cycles. */
export function reversePostorder<Node>(start: Node, successors: Successors<Node>): Node[] {
  const finished: Node[] = [];
  const seen = new Set([start]);
  const visitOf = (node: Node): readonly [Node, Node[]] => [node, [...successors(node)]];
  const stack = [visitOf(start)];
  for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
    const [node, rest] = visit;
    // From the last successor to the first, so that the result has them in their order.
    const next = rest.pop();
    if (next === undefined) {
      finished.push(node);
      stack.pop();
    } else if (!seen.has(next)) {
      seen.add(next);
      stack.push(visitOf(next));
    }
  }
  return finished.toReversed();
}
