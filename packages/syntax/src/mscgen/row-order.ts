// A row is one height in the figure, so the order in which its arcs are written states nothing.
import {
  type ChartEvent,
  type Coregion,
  type Message,
  type MessageEnd,
  remembered,
  stronglyConnected,
} from '@msclint/core';
import type { Row } from './row-contents.ts';

function endOf(kind: MessageEnd['kind'], message: Message): MessageEnd {
  return { kind, participant: kind === 'send' ? message.from : message.to, message, range: message.range };
}

/** What one participant starts in a row. */
interface Turn {
  readonly local: ChartEvent[];
  readonly messages: Message[];
  /** Those that arrive within the row. */
  readonly level: Set<Message>;
}

/**
 * The events of a row, from top to bottom. A participant receives before it sends, so that a row can relay a message.
 * Sloping arrows show the opposite. Its receives are unordered among themselves, and so are its sends.
 */
export function eventsOfRow(row: Row, index: number, sloping: boolean): ChartEvent[] {
  const turns = new Map<string, Turn>();
  const turnOf = (name: string): Turn => remembered(turns, name, () => ({ local: [], messages: [], level: new Set() }));
  for (const event of row.local) turnOf(event.participant).local.push(event);
  for (const { message, lands } of row.sent.toSorted((a, b) => a.lands - b.lands)) {
    turnOf(message.from).messages.push(message);
    if (lands === index && message.delivery === 'complete') turnOf(message.from).level.add(message);
  }
  const receiversOf = (name: string): string[] => [...(turns.get(name)?.level ?? [])].map(({ to }) => to);
  // Each group comes after those that it sends to. In a group of several, the arrows form a ring.
  const senders = [...turns.keys()];
  const groups = sloping
    ? stronglyConnected(senders, receiversOf)
    : stronglyConnected(senders.toReversed(), receiversOf).toReversed();

  const arrivals = row.arriving.map((message) => endOf('receive', message));
  const events: ChartEvent[] = sloping ? [] : [...arrivals];
  for (const group of groups) {
    const crossing: ChartEvent[] = [];
    const receives = sloping && group.length > 1 ? crossing : events;
    for (const { local, messages, level } of (sloping ? group : group.toReversed()).flatMap(
      (name) => turns.get(name) ?? [],
    )) {
      for (const event of local) events.push(event);
      for (const message of messages) {
        events.push(endOf('send', message));
        if (level.has(message)) receives.push(endOf('receive', message));
      }
    }
    for (const event of crossing) events.push(event);
  }
  const inRing = new Set(sloping ? [] : groups.filter((group) => group.length > 1).flat());
  return withCoregions(sloping ? events.concat(arrivals) : events, inRing, row).concat(row.twoWay.flatMap(exchange));
}

/** Nobody in a ring of level arrows can be said to start, so all that each does in the row is unordered. */
function withCoregions(events: ChartEvent[], inRing: ReadonlySet<string>, row: Row): ChartEvent[] {
  const inOrder = sendersInOrder(row);
  const keyOf = ({ kind, participant }: ChartEvent): string | undefined => {
    if (kind === 'send' && inOrder.has(participant)) return undefined;
    if (inRing.has(participant) && !inOrder.has(participant)) return `all ${participant}`;
    return kind === 'send' || kind === 'receive' ? `${kind} ${participant}` : undefined;
  };
  const keys = events.map(keyOf);
  const seen = new Set<string>();
  const coregions = new Map<string | undefined, Coregion>();
  for (const key of keys) {
    if (key === undefined) continue;
    if (seen.has(key)) coregions.set(key, { range: row.range });
    seen.add(key);
  }
  return events.map((event, index) => {
    const coregion = coregions.get(keys[index]);
    return coregion ? { ...event, coregion } : event;
  });
}

/** Two messages to one receiver that land in different rows were sent in that order, or they would overtake. */
function sendersInOrder({ sent }: Row): Set<string> {
  const landings = new Map<string, number>();
  const senders = new Set<string>();
  for (const { message, lands } of sent.length > 1 ? sent : []) {
    const { from, to, delivery } = message;
    if (delivery === 'complete' && remembered(landings, `${from}\n${to}`, () => lands) !== lands) senders.add(from);
  }
  return senders;
}

function exchange(request: Message): MessageEnd[] {
  const reply = { ...request, from: request.to, to: request.from, arrow: undefined };
  return [request, reply].flatMap((message) => [endOf('send', message), endOf('receive', message)]);
}
