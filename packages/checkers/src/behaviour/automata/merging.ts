import { conditionsOf } from '../../analyses/contents.ts';
import { withParts } from '../../uses.ts';
import { connect, isSilent, type Node, type Nodes, reachable } from './nfa.ts';
import { type Source, Unfolding } from './unfolding.ts';

/** The start of a participant's automata from all charts of a protocol, merged at equally named states. */
export function mergedAutomaton(source: Source, participant: string, nodes: Nodes): Node {
  const unfolding = new Unfolding(source, [participant], 'merge', nodes);
  const hasNotes = withParts(source.scenarios).some(({ chart }) =>
    conditionsOf(chart).some(({ participants }) => participants.includes(participant)),
  );
  if (!hasNotes) return unfolding.alternatives();

  const end = nodes.create();
  const [start = end, ...laterTops] = source.scenarios.flatMap((use) => {
    const [top, metBefore] = [nodes.create(), unfolding.met];
    connect(unfolding.addChart(use, top), end);
    return unfolding.met > metBefore ? top : [];
  });

  const home = [...reachable([start], isSilent)].find(({ name }) => name !== undefined) ?? start;
  for (const top of laterTops) {
    // What a later chart does before its first note starts where the participant starts.
    for (const { edges } of reachable([top], (edge) => isSilent(edge) && edge.to.name === undefined))
      home.edges.push(...edges.filter((edge) => !isSilent(edge)));
  }

  const names = source.scenarios.flatMap(({ chart }) => chart.settings.final ?? []);
  const finals = names.flatMap(({ name }) => unfolding.named.get(name) ?? []);
  for (const node of finals.length > 0 ? finals : [end]) node.accepts = true;
  return start;
}
