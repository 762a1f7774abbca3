import { type Chart, type Finding, quoted } from '@msclint/core';
import { type GraphFlow, graphWitness } from '../analyses/flow.ts';
import { deadEndsOf, graphsOf, isGraph } from '../analyses/graphs.ts';
import { endOfGraph } from '../analyses/naming.ts';
import { isRoot, Roots } from '../behaviour/roots.ts';
import { INPUT_RULES, type Rule } from '../rule.ts';

export const deadlock: Rule = {
  name: 'deadlock',
  kinds: ['dead-end', 'stuck'],
  summary: 'The participants can reach a point from which they cannot end properly.',
  explanation: `Kind stuck: each participant follows its own lifeline, and knows only what it has sent and received. In some run, one waits for a message that never comes, or a message is never taken:

    Client->>Server: work
    alt
      Server-->>Client: result
    else
      Client->>Server: cancel      <- can cross "result"
      Server-->>Client: cancelled
    end

Draw the missing case, tell the participant what it cannot know, or let it drop a late message with \`%% msc: ignore Server: cancel\`.

Kind dead-end: a node of a graph leads neither to another chart nor to an end. Add an arrow from it to \`[*]\`, or to the chart that comes next.`,
  needs: INPUT_RULES,
  strictOnly: true,
  givesVerdict: (chart, use) => isGraph(chart) || isRoot(use),
  check(use, group) {
    const findings = graphsOf(use, group).flatMap((flow) => deadEnds(flow, use.chart));
    // A dead end below gives the chart its verdict.
    if (
      findings.length > 0 ||
      [...use.targets.values()].some((target) => group.outcomes.shows(target, 'deadlock/dead-end'))
    )
      return findings.map((finding) => ({ finding }));
    return group.analysis(Roots).outcomeFor(use, (root) => root.stuck());
  },
};

function deadEnds(flow: GraphFlow, chart: Chart): Finding[] {
  const { nodes } = flow.graph;
  return deadEndsOf(flow).flatMap((node): Finding | [] => {
    const { kind, label = '', range } = nodes[node] ?? {};
    if (!range) return [];
    const junctions = flow.successors(node).flatMap((next) => nodes[next] ?? []);
    const from = junctions[0] ? quoted(junctions[0].label) : quoted(label);
    return {
      rule: 'deadlock',
      kind: 'dead-end',
      severity: 'error',
      message: `After ${kind === 'start' ? 'its start' : quoted(label)} the graph has nowhere to go: no path leads to another chart or to the end.`,
      range,
      label: 'dead end',
      related: junctions.map((junction) => ({ range: junction.range, label: 'leads nowhere' })),
      remedy: `add an arrow from ${from} to the chart that comes next, or to ${endOfGraph(chart)} if the protocol may end there.`,
      witness: graphWitness(flow, node),
    };
  });
}
