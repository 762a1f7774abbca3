import {
  type Automaton,
  backlogOf,
  type Channel,
  type Implementation,
  type MessageType,
  remembered,
  stronglyConnected,
  type Transition,
} from '@msclint/core';
import type { Identifiers } from './text.ts';

/** A channel that some message can enter. */
export interface Queue {
  readonly channel: Channel;
  readonly name: string;
  readonly messages: readonly MessageType[];
  readonly isHandshake: boolean;
  /** The most messages that one run can put into it. Infinity if a loop sends them. */
  readonly traffic: number;
  /** No run needs more places. If it is `isBounded`, these are only for the messages that have a capacity. */
  readonly slots: number;
  /** No size is known to be enough, so it has `BOUND` more places. */
  readonly isBounded: boolean;
}

export type Queues = ReadonlyMap<Channel, Queue>;

export function messagesByChannel({ messages }: Implementation): Map<Channel, MessageType[]> {
  const carried = new Map<Channel, MessageType[]>();
  for (const message of messages)
    if (message.fate !== 'lost') remembered(carried, message.channel, () => []).push(message);
  return carried;
}

export function queuesOf(implementation: Implementation, identifiers: Identifiers): Queues {
  const counters = new Map(implementation.automata.map((automaton) => [automaton.participant, sendCounter(automaton)]));
  const queueOf = (channel: Channel, messages: readonly MessageType[]): Queue => {
    const { model, from, to, label } = channel;
    const name = identifiers.fresh('ch', ...[from, 'to', to, label].filter((text) => text !== null));
    const isHandshake = model === 'sync' || model === 'unbuffered';
    const senders = new Set(messages.map((message) => message.from));
    const traffic = [...senders].reduce((sum, sender) => sum + (counters.get(sender)?.(channel) ?? 0), 0);
    const capacities = [...new Set(messages.map(({ capacity }) => capacity))];
    const enough = isHandshake ? 0 : Math.max(1, Math.min(traffic, Math.max(...capacities)));
    const isBounded = enough === Infinity;
    const slots = isBounded ? Math.max(0, ...capacities.filter(Number.isFinite)) : enough;
    return { channel, name, messages, isHandshake, traffic, slots, isBounded };
  };
  return new Map([...messagesByChannel(implementation)].map(([channel, all]) => [channel, queueOf(channel, all)]));
}

/** Counts the most sends into a channel along any path of the automaton. */
function sendCounter({ states }: Automaton): (channel: Channel) => number {
  const transitionsOf = (state: number): readonly Transition[] => states[state]?.transitions ?? [];
  const components = stronglyConnected([0], (state) => transitionsOf(state).map(({ to }) => to));
  return (channel) => {
    const mostFrom = new Map<number, number>();
    for (const component of components) {
      let most = 0;
      for (const { letter, to } of component.flatMap(transitionsOf)) {
        const enters = letter.kind === 'send' && letter.message.channel === channel && letter.message.fate !== 'lost';
        // Only the states of this component have no count yet.
        const later = mostFrom.get(to);
        most = Math.max(most, enters ? 1 + (later ?? Infinity) : (later ?? 0));
      }
      for (const state of component) mostFrom.set(state, most);
    }
    return mostFrom.get(0) ?? 0;
  };
}

/** What a message's capacity makes its sender wait for. */
export type Room =
  | { readonly kind: 'always' }
  /** A free place in its queue, which is how Promela's own send waits. */
  | { readonly kind: 'slot' }
  | { readonly kind: 'counted'; readonly among: readonly Queue[] };

export function roomFor(message: MessageType, queues: Queues): Room {
  const own = queues.get(message.channel);
  if (!own || own.isHandshake || message.fate === 'lost' || message.capacity === Infinity) return { kind: 'always' };
  const among = backlogOf(message, [...queues.keys()]).flatMap((channel) => queues.get(channel) ?? []);
  if (among.length === 1 && !own.isBounded && own.slots === message.capacity) return { kind: 'slot' };
  const traffic = among.reduce((sum, queue) => sum + queue.traffic, 0);
  return traffic < message.capacity ? { kind: 'always' } : { kind: 'counted', among };
}

export function sizeOf({ slots, isBounded }: Queue): string {
  if (!isBounded) return String(slots);
  return slots > 0 ? `${slots} + BOUND` : 'BOUND';
}
