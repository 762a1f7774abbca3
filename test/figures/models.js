// Charts with what Z.120 can say and Mermaid cannot, built as models.

export const range = (line) => ({ file: '/charts/model.mpr', line, column: 1, endLine: line, endColumn: 9 });
const arrow = { line: 'solid', head: 'filled' };

export function message(line, from, to, label, delivery = 'complete', inFlight = false) {
  const whole = { from, to, label, type: label, delivery, inFlight, asynchronous: false, arrow, range: range(line) };
  const end = (kind, participant) => ({ kind, participant, message: whole, range: whole.range });
  return { send: end('send', from), receive: end('receive', to) };
}

export function resultOf(names, items, orderings = []) {
  const chart = {
    kind: 'sequence',
    range: { ...range(1), endLine: 99 },
    opening: range(1),
    settings: {},
    reading: 'strict',
    participants: names.map((name) => ({ name, label: name, kind: 'participant' })),
    boxes: [],
    body: { kind: 'segment', items, orderings },
    waivers: [],
    problems: [],
  };
  return { chart, reading: 'strict', transports: [], verdicts: {}, assumptions: [], findings: [], targets: new Map() };
}

/** Each participant receives before the other has sent, so one arrow rises. */
export function causalCycle() {
  const [ping, pong] = [message(2, 'A', 'B', 'ping'), message(3, 'B', 'A', 'pong')];
  return resultOf(['A', 'B'], [pong.receive, ping.send, ping.receive, pong.send]);
}

export function z120Symbols() {
  const coregion = { range: range(2) };
  const [one, two, own] = [message(3, 'A', 'B', 'one'), message(4, 'C', 'B', 'two'), message(5, 'A', 'A', 'to itself')];
  const [first, second] = [one, two].map(({ receive }) => ({ ...receive, coregion }));
  const work = { kind: 'action', participant: 'C', label: 'work', range: range(6) };
  const lost = message(7, 'B', 'C', 'lost', 'lost').send;
  const items = [
    message(8, 'env', 'A', 'found', 'found').receive,
    one.send,
    first,
    two.send,
    second,
    own.send,
    work,
    own.receive,
    lost,
    message(9, 'C', 'env', 'leaves', 'lost').send,
    { kind: 'create', participant: 'D', range: range(10) },
  ];
  const orderings = [
    { before: first, after: second, range: range(11) },
    { before: work, after: lost, range: range(12) },
  ];
  return resultOf(['A', 'B', 'C', 'D'], items, orderings);
}
