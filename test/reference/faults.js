// The behavioural faults, straight from their definitions. Each search runs on a cast of whole parts.
import { explore, judge, reaching } from './exploration.js';
import { canDiscard, isBusy, isIgnored, receiveOf } from './machine.js';
import { withRests } from './rests.js';
import { isSpecified } from './scenarios.js';

export const isHalted = (machine, configuration) =>
  !machine.hasEnded(configuration) && machine.moves(configuration).length === 0;

/** For each node, `true` if it is stuck, `false` if it is not, and undefined if the search cannot tell. */
export function stuckness(machine, nodes) {
  const queues = [...new Set([...machine.messages.values()].map(({ queue }) => queue))];
  const canEnd = reaching(nodes, ({ configuration }) => machine.hasEnded(configuration));
  const canTake = new Map(
    queues.map((queue) => [queue, reaching(nodes, ({ edges }) => edges?.some(({ taken }) => taken?.queue === queue))]),
  );
  return (node) => {
    const hopes = machine.root.isEndless
      ? [
          !isHalted(machine, node.configuration),
          ...node.configuration.waiting.map(({ queue }) => canTake.get(queue)(node)),
        ]
      : [canEnd(node)];
    return hopes.includes(false) || (hopes.includes(undefined) ? undefined : false);
  };
}

export const findStuck = (machine, nodes) => judge(nodes, stuckness(machine, nodes));

/** Remembers each participant's word, in runs that are compared with the specification. */
export const wordsOf = (cast) => ({
  start: Object.fromEntries(cast.map((who) => [who, []])),
  after: (words, steps) =>
    steps.some(({ kind, couldArrive }) => kind === 'discard' || couldArrive)
      ? undefined
      : steps.reduce((sofar, { who, key }) => ({ ...sofar, [who]: [...sofar[who], key] }), words),
});

export function isImplied(machine, configuration, words) {
  if (machine.hasEnded(configuration) && !isSpecified(withRests(machine.root, Object.keys(words)), words)) return true;
  return machine.root.isEndless && !isSpecified(machine.root, words, true);
}

export function findImplied(machine, cast) {
  // Long words take long to match, and in an endless root every node is matched.
  const { isEndless, isFinite } = machine.root;
  const limits = { states: isEndless ? 300 : 2000, steps: isFinite ? Infinity : 20 };
  const nodes = explore(machine, machine.start(cast), wordsOf(cast), limits);
  return judge(nodes, ({ configuration, memory }) => isImplied(machine, configuration, memory));
}

function isExpected(state, message, mayWait) {
  return Boolean(receiveOf(state, message)) || canDiscard(state, message) || (mayWait && isBusy(state));
}

export const unspecifiedIn = (machine, configuration) =>
  machine
    .firsts(configuration)
    .filter((message) => !isExpected(configuration.states[message.to], message, message.channels !== 'unbuffered'));

export const findUnspecified = (machine, nodes) =>
  judge(nodes, ({ configuration }) => unspecifiedIn(machine, configuration).length > 0);

/** `holds` if a race of this kind at the receive of `row` is covered. */
export function findUncovered(machine, nodes, row, kind) {
  const isRow = ({ from, to, label }) => from === row.from && to === row.to && label === row.label;
  // A found message can be first at any time.
  const found = { ...row, isFound: true, isIgnored: isIgnored(machine.root, row) };
  return judge(nodes, ({ configuration }) =>
    (row.mode === 'found' ? [found] : machine.firsts(configuration).filter(isRow)).some(
      (message) => !isExpected(configuration.states[row.to], message, kind === 'overtake'),
    ),
  );
}

const VERBS = { send: 'sends', receive: 'receives', found: 'receives', action: 'does' };

/** Counts how many events of a `never` line have happened, in order. */
export const progressOf = (events) => ({
  start: 0,
  after: (count, steps) =>
    steps.reduce((done, { who, kind, label }) => {
      const next = events[done];
      return next?.who === who && next.verb === VERBS[kind] && next.label === label ? done + 1 : done;
    }, count),
});

export function findForbidden(machine, events) {
  const cast = machine.parts.filter((part) => events.some(({ who }) => part.includes(who))).flat();
  return judge(explore(machine, machine.start(cast), progressOf(events)), ({ memory }) => memory === events.length);
}
