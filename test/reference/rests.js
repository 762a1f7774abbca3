// Participants that a livelock leaves out for ever have done their work, so for them the path ends there.
import { closure, relation } from './relations.js';
import { isSpecified } from './scenarios.js';

/** The root as `cast` sees it. Only a root that is a graph can be endless here, and each of its cycles has a chart. */
export function withRests(root, cast) {
  if (!root.isEndless) return root;
  const [{ nodes, edges }] = root.scenarios;
  const nothing = Object.fromEntries(cast.map((who) => [who, []]));
  const isSilent = nodes.map((term) => isSpecified({ term }, nothing));
  const follows = (a, b) => edges.some(([from, to]) => from === a && to === b);
  const leads = closure(relation(nodes.length, (a, b) => a === b || follows(a, b)));
  const leadsSilently = closure(relation(nodes.length, (a, b) => isSilent[a] && follows(a, b)));
  const canEnd = (node) => leads[node].some((isReached, other) => isReached && follows(other, -1));
  const rests = [...nodes.keys()].filter((node) => leadsSilently[node][node] && !canEnd(node));
  return { ...root, term: { nodes, edges: [...edges, ...rests.map((node) => [node, -1])] } };
}
