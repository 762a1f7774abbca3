// The implementation as a transition system: every step that some participants can take in a configuration.
import { automatonOf } from './automata.js';
import { withRests } from './rests.js';
import { queueOf } from './terms.js';

const isReception = ({ letter: { kind } }) => kind === 'receive' || kind === 'found';

export const isIgnored = ({ ignore }, { to, label }) => ignore.some((line) => line.who === to && line.label === label);

/** The types of message, by the key of the letter that sends them. */
function messagesOf(root) {
  const sends = root.events.filter(({ kind }) => kind === 'send');
  return new Map(
    [...Map.groupBy(sends, ({ key }) => key)].map(([key, same], index) => {
      const { from, to, label } = same[0].row;
      const { channels, capacity, loss } = same[0].transport;
      const message = {
        index,
        from,
        to,
        label,
        channels,
        capacity: capacity === 'unbounded' ? Infinity : capacity,
        queue: queueOf({ from, to, label }, channels),
        canArrive: same.some(({ row }) => row.mode !== 'lost'),
        canBeLost: loss === 'any' || same.some(({ row }) => row.mode === 'lost'),
        isIgnored: isIgnored(root, same[0].row),
      };
      return [key, message];
    }),
  );
}

export const receiveOf = (state, { from, label, isFound }) =>
  state.transitions.find(
    ({ letter }) => letter.kind === (isFound ? 'found' : 'receive') && letter.peer === from && letter.label === label,
  );

export const canDiscard = (state, message) =>
  message.isIgnored && !receiveOf(state, message) && (state.accepts || state.transitions.some(isReception));

export const isBusy = ({ transitions }) => transitions.length > 0 && !transitions.some(isReception);

/**
 * A configuration is { states, waiting }: each participant's state, and the messages under way, sorted by queue.
 * A move is { steps, next }. A step is a letter, with `isLost` or the kind `discard` where that applies.
 */
export class Machine {
  constructor(root) {
    this.root = root;
    this.messages = messagesOf(root);
    this.parts = root.participants.map((who) => [who]);
    for (const { from, to } of this.messages.values().filter(({ canArrive }) => canArrive)) {
      const joined = this.parts.filter((part) => part.includes(from) || part.includes(to));
      this.parts = [...this.parts.filter((part) => !joined.includes(part)), joined.flat()];
    }
    this.automata = Object.fromEntries(
      this.parts.flatMap((part) => part.map((who) => [who, automatonOf(withRests(root, part), who)])),
    );
  }

  /** The first configuration of some whole parts. */
  start(cast = this.root.participants) {
    return { states: Object.fromEntries(cast.map((who) => [who, this.automata[who][0]])), waiting: [] };
  }

  keyOf({ states, waiting }) {
    return `${Object.values(states)
      .map(({ index }) => index)
      .join()} ${waiting.map(({ index }) => index).join()}`;
  }

  hasEnded({ states, waiting }) {
    return waiting.length === 0 && Object.values(states).every(({ accepts }) => accepts);
  }

  /** The messages that are first in their queues. */
  firsts({ waiting }) {
    return waiting.filter(({ queue }, index) => waiting[index - 1]?.queue !== queue);
  }

  moves(configuration) {
    const firesLast = ({ steps: [{ kind, transport }] }) => kind === 'timeout' && transport.timeouts === 'last';
    return this.parts.flatMap((part) => {
      const moves = part
        .filter((who) => who in configuration.states)
        .flatMap((who) => this.#movesOf(configuration, who));
      return moves.every(firesLast) ? moves : moves.filter((move) => !firesLast(move));
    });
  }

  /** An unbuffered message that its receiver was not ready for stays in `waiting`, and marks that it has stopped. */
  #hasStopped({ waiting }, who) {
    return waiting.some(({ to, channels }) => to === who && channels === 'unbuffered');
  }

  #movesOf(configuration, who) {
    if (this.#hasStopped(configuration, who)) return [];
    const { states, waiting } = configuration;
    const takes = this.firsts(configuration)
      .filter(({ to }) => to === who)
      .flatMap((message) => this.#taking({ states, waiting: waiting.toSpliced(waiting.indexOf(message), 1) }, message));
    const own = states[who].transitions.flatMap(({ letter, target }) => {
      const next = { states: { ...states, [who]: target }, waiting };
      if (letter.kind === 'receive') return [];
      return letter.kind === 'send' ? this.#sending(next, letter) : { steps: [letter], next };
    });
    return [...takes, ...own];
  }

  #taking({ states, waiting }, message) {
    const { from, to, label } = message;
    const receive = receiveOf(states[to], message);
    if (receive)
      return [
        { steps: [receive.letter], taken: message, next: { states: { ...states, [to]: receive.target }, waiting } },
      ];
    const discard = { who: to, kind: 'discard', label, peer: from };
    return canDiscard(states[to], message) ? [{ steps: [discard], taken: message, next: { states, waiting } }] : [];
  }

  #sending(sent, letter) {
    const message = this.messages.get(letter.key);
    const loss = { steps: [{ ...letter, isLost: true, couldArrive: message.canArrive }], next: sent };
    if (!message.canArrive) return [loss];
    const losses = message.canBeLost ? [loss] : [];
    const waiting = [...sent.waiting, message].toSorted((a, b) => a.queue.localeCompare(b.queue));
    const queued = { steps: [letter], next: { states: sent.states, waiting } };
    if (message.channels === 'sync' || message.channels === 'unbuffered') {
      if (this.#hasStopped(sent, message.to))
        return message.channels === 'sync' ? losses : [{ steps: [letter], next: sent }, ...losses];
      const handshakes = this.#taking(sent, message).map(({ steps, next }) => ({ steps: [letter, ...steps], next }));
      return [...(handshakes.length > 0 || message.channels === 'sync' ? handshakes : [queued]), ...losses];
    }
    const backlog = sent.waiting.filter(({ from, to, queue, channels }) =>
      channels === 'unordered'
        ? channels === message.channels && from === message.from && to === message.to
        : queue === message.queue,
    );
    return backlog.length >= message.capacity ? losses : [queued, ...losses];
  }
}
