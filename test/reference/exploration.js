// Breadth-first search of all interleavings, with no reduction.

/** They bound the queues too. A search that reaches one proves only the faults that it has found. */
const LIMITS = { states: 2000, steps: 80 };

const NO_MEMORY = { start: null, after: (memory) => memory };

/**
 * Returns the nodes in order of depth. Those that the search did not get to expand have no `edges`.
 * `observer` keeps a memory of the run, and ends the run by returning undefined.
 */
export function explore(machine, start, observer = NO_MEMORY, limits = LIMITS) {
  const nodes = new Map();
  const nodeOf = (configuration, memory, depth) => {
    const key = machine.keyOf(configuration) + JSON.stringify(memory);
    if (!nodes.has(key)) nodes.set(key, { configuration, memory, depth, sources: [] });
    return nodes.get(key);
  };
  nodeOf(start, observer.start, 0);
  for (const node of nodes.values()) {
    if (nodes.size > limits.states || node.depth > limits.steps) break;
    node.edges = machine.moves(node.configuration).flatMap((move) => {
      const memory = observer.after(node.memory, move.steps);
      if (memory === undefined) return [];
      nodeOf(move.next, memory, node.depth + 1).sources.push(node);
      return move;
    });
  }
  return [...nodes.values()];
}

/** Tells whether a goal can be reached from a node, or returns undefined if the search did not go far enough. */
export function reaching(nodes, isGoal) {
  const [does, may] = [isGoal, ({ edges }) => !edges].map((isSeed) => {
    const found = new Set(nodes.filter(isSeed));
    for (const { sources } of found) for (const source of sources) found.add(source);
    return found;
  });
  return (node) => does.has(node) || (may.has(node) ? undefined : false);
}

/** `holds`, `violated` with the `depth` of the nearest fault, or `unknown`. */
export function judge(nodes, isFault) {
  const fault = nodes.find(isFault);
  if (fault) return { verdict: 'violated', depth: fault.depth };
  return { verdict: nodes.every(({ edges }) => edges) ? 'holds' : 'unknown' };
}
