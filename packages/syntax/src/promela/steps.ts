import {
  discards,
  isUnspecified,
  type Letter,
  type LocalLetter,
  type LocalState,
  type MessageLetter,
  type MessageType,
  quoted,
  takes,
  type Transition,
} from '@msclint/core';
import type { Model } from './model.ts';
import { countingOf } from './never.ts';
import type { Queue } from './queues.ts';
import { stemOf } from './text.ts';

/** One option of a state. */
export interface Step {
  /** They happen at once, when the first can. */
  readonly statements: readonly string[];
  readonly to: number | 'here' | 'stopped';
  readonly remark: string;
}

/** A message that a participant can be sent. */
export interface Arrival {
  readonly queue: Queue;
  readonly message: MessageType;
  /** After a handshake only the receiver goes on at once, so it counts the send for the `never` lines. */
  readonly countingOfSend: readonly string[];
}

const VERBS = {
  send: 'sends',
  receive: 'receives',
  found: 'finds',
  action: 'does',
  start: 'starts timer',
  stop: 'stops timer',
  timeout: 'times out on',
} as const satisfies Record<Letter['kind'], string>;

const MOST_PLACES = 3;

/** A step that changes nothing. Spin rejects `skip` in a loop, and shows this in its trails. */
function announcement({ participant, label }: Letter, verb: string): string {
  return `printf("${stemOf(participant)} ${verb} ${stemOf(label)}\\n")`;
}

function taking({ queue, message, countingOfSend }: Arrival, model: Model): string[] {
  return [`${queue.name}?${model.valueOf(message)}`, ...countingOfSend];
}

function localStep(letter: LocalLetter, model: Model): string[] {
  return [letter.firesLast ? 'timeout' : announcement(letter, VERBS[letter.kind]), ...countingOf(letter, model)];
}

/** The ways of one send: delivered, lost, or both. */
function sendSteps(letter: MessageLetter, model: Model): string[][] {
  const { message } = letter;
  const counting = countingOf(letter, model);
  const lose = [announcement(letter, 'loses'), ...counting];
  const queue = model.queues.get(message.channel);
  if (!queue || message.fate === 'lost') return [lose];
  const room = model.roomFor(message);
  const wait =
    room.kind === 'counted'
      ? [`${room.among.map(({ name }) => `len(${name})`).join(' + ')} < ${message.capacity}`]
      : [];
  const deliver = [...wait, `${queue.name}!${model.valueOf(message)}`, ...(queue.isHandshake ? [] : counting)];
  if (message.fate === 'delivered') return [deliver];
  return [deliver, lose];
}

function waysOf(letter: Letter, arrivals: ReadonlyMap<MessageType, Arrival>, model: Model): string[][] {
  if (!letter.message) return [localStep(letter, model)];
  if (letter.kind === 'send') return sendSteps(letter, model);
  const arrival = arrivals.get(letter.message);
  return arrival ? [[...taking(arrival, model), ...countingOf(letter, model)]] : [];
}

function remarkOf({ letter, events }: Transition, model: Model): string {
  const places = [...new Set(events.map(({ range }) => model.describePlace(range)))];
  const shown = places.length > MOST_PLACES ? [...places.slice(0, MOST_PLACES), '...'] : places;
  return `${shown.join(', ')} ${VERBS[letter.kind]} ${quoted(letter.label)}`;
}

/** A send that waits only because of `BOUND` would not wait in the implementation, so the state must not look stuck. */
function stepsAtBound({ transitions }: LocalState, model: Model): Step[] {
  const queues = transitions.flatMap(({ letter: { kind, message } }) =>
    kind === 'send' && message.fate !== 'lost' && message.capacity === Infinity
      ? (model.queues.get(message.channel) ?? [])
      : [],
  );
  return [...new Set(queues)]
    .filter(({ isBounded }) => isBounded)
    .map(({ name }) => ({ statements: [`at_bound(${name})`], to: 'here', remark: 'no deadlock' }));
}

/** An unbuffered message does not wait for its receiver. */
export function isForced({ message }: Arrival): boolean {
  return message.channel.model === 'unbuffered';
}

export function stepTaking(arrival: Arrival, verb: string, to: Step['to'], model: Model): Step {
  return { statements: taking(arrival, model), to, remark: `${verb} ${quoted(arrival.message.label)}` };
}

export function stepsOf(state: LocalState, arrivals: ReadonlyMap<MessageType, Arrival>, model: Model): Step[] {
  const drawn = state.transitions.flatMap((transition) =>
    waysOf(transition.letter, arrivals, model).map((statements) => ({
      statements,
      to: transition.to,
      remark: remarkOf(transition, model),
    })),
  );
  const undrawn = [...arrivals.values()].flatMap((arrival) => {
    if (discards(state, arrival.message)) return stepTaking(arrival, 'discards', 'here', model);
    const stops = isForced(arrival) && !takes(state, arrival.message);
    return stops ? stepTaking(arrival, 'is not ready for', 'stopped', model) : [];
  });
  return [...drawn, ...undrawn, ...stepsAtBound(state, model)];
}

/** They take messages that would otherwise wait, so the search for deadlocks must do without them. */
export function receptionChecks(state: LocalState, arrivals: readonly Arrival[], model: Model): Step[] {
  return (model.implementation.isMerged ? arrivals : [])
    .filter(({ queue, message }) => !queue.isHandshake && isUnspecified(state, message))
    .map((arrival) => stepTaking(arrival, 'does not expect', 'here', model))
    .map((step) => ({ ...step, statements: [...step.statements, 'assert(false)'] }));
}
