// Choices, loops, timers and channel bounds on listed paths, straight from their definitions.
import { PARTICIPANTS } from './random-specs.js';
import { closure, relation } from './relations.js';

/** The lines of the choices after which more than one participant can make the first move. */
export function nonLocalChoices(paths) {
  const movers = new Map();
  const consequential = new Set();
  for (const { events, marks } of paths) {
    for (const mark of marks.filter(({ choice }) => choice)) {
      const after = events.filter(({ above }) => above.includes(mark));
      const first = after.filter(
        ({ kind, message, drawnAfter }) =>
          !(kind === 'receive' && message.send) && drawnAfter.every((other) => mark.above.includes(other)),
      );
      movers.set(
        mark.choice,
        new Set([...(movers.get(mark.choice) ?? []), ...first.map(({ participant }) => participant)]),
      );
      const own = mark.scopes.findLast(({ scope }) => scope !== 'loop');
      if (after.some(({ scopes }) => scopes.includes(own))) consequential.add(mark.choice);
    }
  }
  return new Set([...consequential].filter((line) => movers.get(line).size > 1));
}

/** For each stretch of a path between two visits to the top of one endless loop: its messages, and who hears from whom. */
export function rounds(paths) {
  return paths.flatMap(({ events, marks }) =>
    marks.flatMap((start) =>
      marks
        .filter(
          (end) =>
            start.head &&
            end.head === start.head &&
            end.above.includes(start) &&
            end.scopes.at(-1) === start.scopes.at(-1),
        )
        .map((end) => {
          const sends = events.filter(
            (event) =>
              event.kind === 'send' &&
              event.message.receive &&
              event.above.includes(start) &&
              end.above.includes(event),
          );
          const talks = (a, b) =>
            sends.some(
              ({ message: { from, to }, channels }) =>
                (from === a && to === b) || (channels === 'sync' && from === b && to === a),
            );
          const chains = closure(relation(PARTICIPANTS.length, (a, b) => talks(PARTICIPANTS[a], PARTICIPANTS[b])));
          return { sends, reaches: (a, b) => chains[PARTICIPANTS.indexOf(a)][PARTICIPANTS.indexOf(b)] };
        }),
    ),
  );
}

const isBuffered = ({ channels }) => channels !== 'sync' && channels !== 'unbuffered';

export function divergentSends(paths) {
  return rounds(paths).flatMap(({ sends, reaches }) =>
    sends.filter((send) => isBuffered(send) && !reaches(send.message.to, send.message.from)),
  );
}

export function hasUnsynchronizedLoop(paths) {
  return rounds(paths).some(({ sends, reaches }) => {
    const active = sends.flatMap(({ message }) => [message.from, message.to]);
    return active.some((a) => active.some((b) => a !== b && !reaches(a, b)));
  });
}

/** The lines at which a timer fires or is stopped, while the last thing done with it may not have been to start it. */
export function timerMisuses({ events }) {
  const isEnding = ({ message }) => message.timer && message.timer !== 'start timer';
  return events.flatMap((event) => {
    const { message, drawnAfter, participant } = event;
    const isConcurrent = (other) =>
      other !== event &&
      other.participant === participant &&
      !drawnAfter.includes(other) &&
      !other.drawnAfter.includes(event);
    const earlier = drawnAfter.filter((other) => other.message.timer);
    const last = earlier.filter((other) => !earlier.some((later) => later.drawnAfter.includes(other)));
    const isRunning = last.length > 0 && last.every((other) => other.message.timer === 'start timer');
    return isEnding(event) && (!isRunning || events.filter(isEnding).some(isConcurrent)) ? message.line : [];
  });
}

export function queueOf({ message: { from, to, label }, channels }) {
  return [channels === 'mailbox' ? null : from, to, channels === 'fifo-per-label' ? label : null].join();
}

/** Visits every set of events that can have happened, and raises `most` to the messages then waiting in each queue. */
export function countBacklogs({ events }, most) {
  const bitsOf = (list) => list.reduce((bits, { index }) => bits | (1 << index), 0);
  const sends = events.filter(({ kind, message }) => kind === 'send' && message.receive);
  const needs = events.map(({ kind, drawnAfter, message, channels }) =>
    bitsOf([
      ...drawnAfter,
      ...(kind === 'receive' && message.send ? [message.send] : []),
      ...(kind === 'send' && channels === 'sync' ? (message.receive?.drawnAfter ?? []) : []),
    ]),
  );
  const cuts = new Set([0]);
  for (const cut of cuts) {
    for (const [index, needed] of needs.entries()) if ((cut & needed) === needed) cuts.add(cut | (1 << index));
    const waiting = sends
      .filter((send) => isBuffered(send) && cut & (1 << send.index) && !(cut & (1 << send.message.receive.index)))
      .map(queueOf);
    for (const queue of waiting)
      most.set(queue, Math.max(most.get(queue) ?? 0, waiting.filter((other) => other === queue).length));
  }
}
