// Inputs of a given size. The random ones are seeded, so each run times the same text.
import { fence } from '../support/charts.js';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function randomFrom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return (state >>> 8) % below;
  };
}

const NAMES = ['Client', 'Gateway', 'Auth', 'Orders', 'Store'];
const WORDS = ['request', 'token', 'order', 'lookup', 'the', 'signed', 'result', 'with', 'session', 'status'];

/** Like a diagram in real docs: nested calls, notes and blocks, and now and then a race. */
export function docsChart(seed, messages) {
  const random = randomFrom(seed + 1);
  const label = () => times(1 + random(5), () => WORDS[random(WORDS.length)]).join(' ');
  const lines = ['sequenceDiagram'];
  let count = 0;
  const isDue = (depth) => depth < 3 && count < messages - depth;
  const call = (from, depth) => {
    const to = (from + 1 + random(NAMES.length - 1)) % NAMES.length;
    const block = ['alt', 'loop', 'opt'][random(12)];
    const isAnswered = random(12) > 0;
    if (block) lines.push(`${block} ${label()}`);
    lines.push(`${NAMES[from]}->>${NAMES[to]}: ${label()}`);
    count += isAnswered ? 2 : 1;
    if (random(8) === 0) lines.push(`Note over ${NAMES[to]}: ${label()}`);
    while (isDue(depth) && random(2) === 0) call(to, depth + 1);
    if (isAnswered) lines.push(`${NAMES[to]}-->>${NAMES[from]}: ${label()}`);
    if (block) lines.push('end');
  };
  while (isDue(0)) call(0, 0);
  return lines.join('\n');
}

const PROSE =
  'The gateway checks the **token** before it looks anything up, as [the overview](../index.md) says.\n\n'.repeat(8);

export const pageOf = (charts) =>
  `---\ntitle: A page\n---\n\n${charts.map((chart) => PROSE + fence('mermaid', chart)).join('\n')}`;

/** A token that goes round and round, with no race. */
export const ring = (messages, participants) =>
  `sequenceDiagram\n${times(messages, (step) => `P${step % participants}->>P${(step + 1) % participants}: token ${step}`).join('\n')}`;

/** A chain of rounds, with skips and ways back. */
export function chainGraph(nodes) {
  const edges = times(nodes, (node) => [
    `state "round" as n${node}`,
    `n${node} --> ${node + 1 < nodes ? `n${node + 1}` : '[*]'}`,
    ...(node % 7 === 0 && node + 3 < nodes ? [`n${node} --> n${node + 3}`] : []),
    ...(node % 11 === 10 ? [`n${node} --> n${node - 9}`] : []),
  ]);
  return fence('msc id=round', ring(8, 8)) + fence('msc', 'stateDiagram-v2', '[*] --> n0', edges.flat().join('\n'));
}

/** Charts that each refer twice to the one below. */
export const nested = (depth) =>
  fence('msc id=l0', ring(8, 8)) +
  times(depth, (level) => fence(`msc id=l${level + 1}`, ...times(2, () => `Note over P0: ref: l${level}`))).join('');

const hops = (messages, write) =>
  times(messages, (step) => write(`P${step % 8}`, `P${(step + 1) % 8}`, step)).join('\n');

/** The ring of eight, by file extension. */
export const RINGS = {
  mpr: (messages) =>
    `msc ring;\n${times(8, (index) => `P${index}: instance;`).join('\n')}\n${hops(messages, (from, to, step) => `${from}: out token,${step} to ${to}; ${to}: in token,${step} from ${from};`)}\n${times(8, (index) => `P${index}: endinstance;`).join('\n')}\nendmsc;\n`,
  mscgen: (messages) =>
    `msc {\n${times(8, (index) => `P${index}`).join()};\n${hops(messages, (from, to, step) => `${from} => ${to} [label="token ${step}"];`)}\n}\n`,
  puml: (messages) => `@startuml\n${hops(messages, (from, to, step) => `${from} -> ${to}: token ${step}`)}\n@enduml\n`,
};

/** One loop through many branches, in which a request and its answer are different charts. */
export function branchingLoop(stages) {
  const edges = times(
    stages,
    (n) =>
      `state "ask" as l${n}\nstate "ask" as r${n}\nstate "answer" as a${n}\na${n} --> l${n}\na${n} --> r${n}\nl${n} --> a${(n + 1) % stages}\nr${n} --> a${(n + 1) % stages}`,
  );
  return (
    fence('msc id=ask', 'A->>B: ask') +
    fence('msc id=answer', 'B->>A: answer') +
    fence('msc', 'stateDiagram-v2', edges.join('\n'), '[*] --> l0', 'a0 --> [*]')
  );
}
