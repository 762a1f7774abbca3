// Runs and automata built as models, so that their drawings do not depend on what the search finds.
import { message, range, resultOf } from './models.js';

const condition = (participant, name) => ({ kind: 'condition', participants: [participant], name, range: range(9) });
const inFlight = (line, from, to, label) => message(line, from, to, label, 'lost', true).send;
const level = (...parts) => Object.values(message(...parts));

/** A finding at line 2 whose run has these items. */
export function findingWithRun(names, items, { omitted = 0, ...finding } = {}) {
  const { participants, body } = resultOf(names, items).chart;
  return {
    rule: 'deadlock',
    severity: 'error',
    status: 'reported',
    message: 'The run cannot end.',
    range: range(2),
    related: [],
    remedy: 'mend it.',
    witness: { path: [], run: [], drawing: { participants, body, omitted } },
    ...finding,
  };
}

export function bothStart() {
  const ending = [condition('A', 'waits for "answered"'), condition('B', 'waits for "picked up"')];
  const run = [inFlight(2, 'A', 'B', 'call'), inFlight(4, 'B', 'A', 'ring'), ...ending];
  const specified = [...level(2, 'A', 'B', 'call'), ...level(3, 'B', 'A', 'answered')];
  return { ...resultOf(['A', 'B'], specified), findings: [findingWithRun(['A', 'B'], run)] };
}

/** A run with every kind of item. */
export function mixedRun() {
  const names = ['Client', 'Proxy', 'Server'];
  const [cancel, result] = [message(4, 'Client', 'Proxy', 'cancel'), message(5, 'Proxy', 'Client', 'result')];
  const run = [
    message(2, 'Client', 'Proxy', 'put', 'lost').send,
    { kind: 'timer', operation: 'timeout', timer: 'T', participant: 'Client', range: range(3) },
    ...level(2, 'Client', 'Proxy', 'put'),
    cancel.send,
    result.send,
    inFlight(6, 'Server', 'Client', 'a message with a rather long label, from afar'),
    cancel.receive,
    result.receive,
    { kind: 'action', participant: 'Server', label: 'work', range: range(7) },
    inFlight(8, 'Server', 'Server', 'to itself'),
    condition('Client', 'waits for "cancelled" or "gone"'),
    condition('Proxy', 'has ended'),
    condition('Server', 'waits for "put"'),
  ];
  const findings = [findingWithRun(names, run, { omitted: 12 })];
  return { ...resultOf(names, level(2, 'Client', 'Server', 'put')), findings };
}

/**
 * The view of one automaton of Host. A row is `[from, steps, to]`, and a step is `!sent`, `?received`, `@timer` or an
 * action. States whose names start with `_` have none.
 */
export function automatonView(rows, accepting, ignored = []) {
  const states = new Map();
  const stateOf = (name) => {
    const names = name.startsWith('_') ? [] : [name];
    if (!states.has(name))
      states.set(name, { index: states.size, accepts: accepting.includes(name), names, transitions: [] });
    return states.get(name);
  };
  rows.forEach(([from, steps, to], row) => {
    steps.split(', ').forEach((step, index, all) => {
      const kind = { '!': 'send', '?': 'receive', '@': 'timeout' }[step[0]] ?? 'action';
      const ends = { send: { from: 'Host', to: 'Peer' }, receive: { from: 'Peer', to: 'Host' } }[kind];
      const letter = { kind, label: kind === 'action' ? step : step.slice(1), message: ends };
      const source = stateOf(index === 0 ? from : `_${row}.${index}`);
      const target = stateOf(index === all.length - 1 ? to : `_${row}.${index + 1}`);
      source.transitions.push({ letter, to: target.index, events: [{ range: range(row + 1) }] });
    });
  });
  const implementation = {
    automata: [{ participant: 'Host', states: [...states.values()] }],
    messages: ignored.map((label) => ({ from: 'Peer', to: 'Host', label, isIgnored: true })),
  };
  const result = { ...resultOf(['Host', 'Peer'], []), derived: { implementation: () => implementation } };
  return {
    kind: 'automaton',
    subject: 'tcp',
    participant: 'Host',
    participants: result.chart.participants,
    results: [result],
  };
}

export function tcpView() {
  const rows = [
    ['CLOSED', 'passive open', 'LISTEN'],
    ['CLOSED', 'active open, !SYN', 'SYN-SENT'],
    ['LISTEN', 'close', 'CLOSED'],
    ['LISTEN', '?SYN, !SYN+ACK', 'SYN-RECEIVED'],
    ['LISTEN', '!SYN', 'SYN-SENT'],
    ['SYN-SENT', 'close', 'CLOSED'],
    ['SYN-SENT', '?SYN, !ACK', 'SYN-RECEIVED'],
    ['SYN-SENT', '?SYN+ACK, !ACK', 'ESTABLISHED'],
    ['SYN-RECEIVED', '?ACK', 'ESTABLISHED'],
    ['SYN-RECEIVED', '!FIN', 'FIN-WAIT-1'],
    ['ESTABLISHED', '!data', 'ESTABLISHED'],
    ['ESTABLISHED', '?data', 'ESTABLISHED'],
    ['ESTABLISHED', '!FIN', 'FIN-WAIT-1'],
    ['ESTABLISHED', '?FIN, !ACK', 'CLOSE-WAIT'],
    ['FIN-WAIT-1', '?ACK', 'FIN-WAIT-2'],
    ['FIN-WAIT-1', '?FIN, !ACK', 'CLOSING'],
    ['FIN-WAIT-1', '?FIN+ACK, !ACK', 'TIME-WAIT'],
    ['FIN-WAIT-2', '?FIN, !ACK', 'TIME-WAIT'],
    ['CLOSING', '?ACK', 'TIME-WAIT'],
    ['TIME-WAIT', '@2MSL', 'CLOSED'],
    ['CLOSE-WAIT', '!FIN', 'LAST-ACK'],
    ['LAST-ACK', '?ACK', 'CLOSED'],
  ];
  return automatonView(rows, ['CLOSED'], ['RST']);
}
