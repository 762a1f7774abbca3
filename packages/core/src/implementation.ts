import type { ChartEvent } from './events.ts';
import type { Range } from './range.ts';
import type { ChannelModel } from './settings.ts';

/** A queue of messages. Under `unordered`, each type of message has its own, since any of them can be taken next. */
export interface Channel {
  /** Its place in `Implementation.channels`. */
  readonly index: number;
  readonly model: ChannelModel;
  /** Null under `mailbox`, where all senders share the channel. */
  readonly from: string | null;
  readonly to: string;
  /** Null where all types of message share the channel. */
  readonly label: string | null;
}

/** The messages that have one sender, receiver, label and channel. No participant can tell them apart. */
export interface MessageType {
  /** Its place in `Implementation.messages`. */
  readonly index: number;
  readonly from: string;
  readonly to: string;
  readonly label: string;
  readonly channel: Channel;
  /** What the transport does with each. One that is lost never enters its channel, and so never waits for room. */
  readonly fate: 'delivered' | 'lost' | 'either';
  /** A send waits while `backlogOf` this type holds this many messages. Infinity without a `capacity`. */
  readonly capacity: number;
  /** An `ignore` line names it. */
  readonly isIgnored: boolean;
}

interface LetterBase {
  /** Its place in `Implementation.letters`. */
  readonly index: number;
  readonly participant: string;
  /** The type of the message, the text of the action, or the name of the timer. */
  readonly label: string;
}

export interface MessageLetter extends LetterBase {
  readonly kind: 'send' | 'receive';
  readonly message: MessageType;
}

/** A step that uses no channel. */
export interface LocalLetter extends LetterBase {
  readonly kind: 'found' | 'action' | 'start' | 'stop' | 'timeout';
  readonly message?: undefined;
  /** The sender of a found message. */
  readonly from?: string;
  /** A timeout that fires only when no other step is possible in its participant's part. */
  readonly firesLast?: boolean;
}

/** Something that one participant can do. */
export type Letter = MessageLetter | LocalLetter;

export interface Transition {
  readonly letter: Letter;
  /** An index into the automaton's states. */
  readonly to: number;
  /** Where the charts draw it. */
  readonly events: readonly [ChartEvent, ...ChartEvent[]];
}

export interface LocalState {
  /** The participant may stop here. */
  readonly accepts: boolean;
  /** From `state:` notes. */
  readonly names: readonly string[];
  /** At most one for each letter. */
  readonly transitions: readonly Transition[];
}

/** What one participant does, as far as it can know where in the specification it is. It starts in its first state. */
export interface Automaton {
  readonly participant: string;
  readonly states: readonly [LocalState, ...LocalState[]];
}

/** A `never` line. A run breaks it by having one letter of each event, in this order, with any others between. */
export interface ForbiddenScenario {
  readonly text: string;
  readonly range: Range;
  readonly events: readonly (readonly Letter[])[];
}

/** The programs that follow a specification as closely as programs can, and the channels between them. */
export interface Implementation {
  readonly automata: readonly Automaton[];
  /** The participants, in parts between which no message passes. */
  readonly parts: readonly (readonly string[])[];
  readonly channels: readonly Channel[];
  readonly messages: readonly MessageType[];
  readonly letters: readonly Letter[];
  readonly forbidden: readonly ForbiddenScenario[];
  /** The specification has a livelock, so a run need not be able to end. */
  readonly isEndless: boolean;
  /** The automata are merged at the `state:` notes of a protocol. */
  readonly isMerged: boolean;
}

export function isReception({ kind }: Letter): boolean {
  return kind === 'receive' || kind === 'found';
}

export function takes({ transitions }: LocalState, message: MessageType): boolean {
  return transitions.some(({ letter }) => letter.kind === 'receive' && letter.message === message);
}

/** Whether a participant looks at its channels here, and so can discard what it ignores. */
export function listens({ accepts, transitions }: LocalState): boolean {
  return accepts || transitions.some(({ letter }) => isReception(letter));
}

export function discards(state: LocalState, message: MessageType): boolean {
  return message.isIgnored && listens(state) && !takes(state, message);
}

/** It has only sends and local events, and at least one, so a message can wait until it is done. */
export function isBusy({ transitions }: LocalState): boolean {
  return transitions.length > 0 && !transitions.some(({ letter }) => isReception(letter));
}

/** Whether `message` is an unspecified reception when it is first in its channel. */
export function isUnspecified(state: LocalState, message: MessageType): boolean {
  const canWait = isBusy(state) && message.channel.model !== 'unbuffered';
  return !takes(state, message) && !discards(state, message) && !canWait;
}

/** The channels whose messages count against the capacity: under `unordered`, all from its sender to its receiver. */
export function backlogOf({ channel }: MessageType, channels: readonly Channel[]): Channel[] {
  if (channel.model !== 'unordered') return [channel];
  return channels.filter(({ model, from, to }) => model === 'unordered' && from === channel.from && to === channel.to);
}
