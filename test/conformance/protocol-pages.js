// The corpus of protocols gives each as an automaton over whole messages.
import { readFileSync } from 'node:fs';
import { breadthFirst } from '@msclint/core';
import { fence } from '../support/charts.js';

/** A graph with a choice node for each state, and a chart of one message for each transition. */
function pageOf({ initial, finals, transitions }) {
  const states = new Set([initial, ...transitions.flatMap(([from, , , , to]) => [from, to])]);
  const canEnd = breadthFirst(finals, (state) => transitions.flatMap(([from, , , , to]) => (to === state ? from : [])));
  const isEndless = canEnd.size < states.size;
  const graph = fence(
    `msc id=main${isEndless ? ' allow=livelock reason=endless' : ''}`,
    'stateDiagram-v2',
    ...[...states].map((state) => `state s${state} <<choice>>`),
    `[*] --> s${initial}`,
    ...transitions.flatMap(([from, , , , to], index) => [`s${from} --> t${index}`, `t${index} --> s${to}`]),
    ...finals.map((state) => `s${state} --> [*]`),
  );
  const messages = transitions.map(([, sender, receiver, label], index) =>
    fence(`msc id=t${index}`, `${sender}->>${receiver}: ${label}`),
  );
  return [graph, ...messages].join('\n');
}

/** Each with a Markdown `page`, whose first chart is the root. */
export function readProtocols(file) {
  const protocols = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return protocols.map((protocol) => ({ ...protocol, page: pageOf(protocol) }));
}
