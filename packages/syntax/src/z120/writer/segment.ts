import {
  type ChartEvent,
  type Coregion,
  type Decoration,
  ENVIRONMENT,
  foldSpace,
  isEvent,
  type Message,
  type MessageEnd,
  remembered,
  type Segment,
} from '@msclint/core';
import type { Output } from './output.ts';
import { asName, asString, instruction, messageId, remark } from './text.ts';

const TIMER_VERBS = { start: 'starttimer', stop: 'stoptimer', timeout: 'timeout' } as const;
const VERBS = {
  message: { send: 'out', receive: 'in' },
  call: { send: 'call', receive: 'receive' },
  reply: { send: 'replyout', receive: 'replyin' },
} as const;

/** Writes the segments of one msc as event-oriented text. */
export class SegmentWriter {
  /** The instances whose last statement so far is a `stop`. */
  readonly stopped = new Set<string>();
  readonly #output: Output;
  readonly #names: ReadonlySet<string>;
  readonly #numbers = new Map<Message, number>();
  readonly #labels = new Map<ChartEvent, string>();
  readonly #coregions = new Map<string, Coregion>();
  readonly #destroyed = new Set<string>();
  readonly #seen = new Set<string>();

  constructor(output: Output) {
    this.#output = output;
    this.#names = new Set(output.chart.participants.map(({ name }) => name));
  }

  write({ items, orderings, orderGates = [] }: Segment): void {
    const orders = new Map<ChartEvent, { before: string[]; after: string[] }>();
    const ordersOf = (event: ChartEvent): { before: string[]; after: string[] } =>
      remembered(orders, event, () => ({ before: [], after: [] }));
    for (const { before, after } of orderings)
      ordersOf(before).before.push(remembered(this.#labels, after, () => `e${this.#labels.size + 1}`));
    for (const { event, side, name } of orderGates) ordersOf(event)[side].push(gateAddress(name));
    const lastInCoregion = new Map<Coregion, Map<string, ChartEvent>>();
    for (const item of items)
      if (isEvent(item) && item.coregion)
        remembered(lastInCoregion, item.coregion, () => new Map()).set(item.participant, item);

    let birth: ChartEvent | undefined;
    items.forEach((item, index) => {
      if (!isEvent(item)) return this.#decoration(item);
      if (item === birth) return;
      const [previous, next] = [items[index - 1], items[index + 1]];
      const isLevel = item.kind === 'send' && next?.kind === 'receive' && next.message === item.message;
      const isNew = isLevel && previous?.kind === 'create' && previous.participant === next.participant;
      const creates = isNew && this.#canBeBirth(next) && !orders.has(next);
      if (creates) birth = next;
      const clauses = Object.entries(orders.get(item) ?? {}).flatMap(([side, targets]) =>
        targets.length > 0 ? ` ${side} ${targets.join(', ')}` : [],
      );
      this.#event(item, (creates ? creation(next.message) : this.#eventText(item)) + clauses.join(''));
      if (creates) this.#seen.add(next.participant);
      if (item.coregion && lastInCoregion.get(item.coregion)?.get(item.participant) === item) {
        this.#coregions.delete(item.participant);
        this.#output.write(`${asName(item.participant)}: endconcurrent;`);
      }
    });
  }

  /** `create` has no statement on the new instance, and no kind of arrow. Where those matter, a message stands for it. */
  #canBeBirth(receive: MessageEnd): boolean {
    const { participant, coregion, message } = receive;
    const isPlain = !coregion && !this.#labels.has(receive) && this.#output.chart.reading === 'strict';
    return isPlain && !this.#seen.has(participant) && message.from !== participant;
  }

  #event(event: ChartEvent, text: string): void {
    const { participant, coregion, range } = event;
    const subject = asName(participant);
    this.#seen.add(participant);
    this.stopped.delete(participant);
    if (coregion && !this.#coregions.has(participant)) {
      this.#coregions.set(participant, coregion);
      this.#output.write(`${subject}: concurrent;`);
    }
    const label = this.#labels.get(event);
    if (label) this.#output.write(`${subject}: label ${label};`);
    this.#output.write(`${subject}: ${text};`, range);
  }

  #eventText(event: ChartEvent): string {
    if (event.kind === 'action') return `action ${asString(event.label)}`;
    if (event.kind === 'timer') return `${TIMER_VERBS[event.operation]} ${asName(event.timer)}`;
    const { kind, message } = event;
    const { type, delivery, gate, asynchronous, arrow } = message;
    // Only the informal reading tells calls and replies from other messages.
    const role =
      asynchronous || this.#output.chart.reading === 'strict' ? 'message' : arrow?.line === 'solid' ? 'call' : 'reply';
    const [word, peer] = kind === 'send' ? ['to', message.to] : ['from', message.from];
    const verb = VERBS[role][kind];
    if (delivery === 'complete')
      return `${verb} ${messageId(
        type,
        remembered(this.#numbers, message, () => this.#numbers.size + 1),
      )} ${word} ${asName(peer)}`;
    const isNobody = peer === ENVIRONMENT && !this.#names.has(peer);
    const address = gate === undefined ? delivery + (isNobody ? '' : ` ${asName(peer)}`) : gateAddress(gate);
    return `${verb} ${messageId(type)} ${word} ${address}`;
  }

  #decoration(item: Decoration): void {
    const output = this.#output;
    if (item.kind === 'condition') {
      this.#outsideCoregions(item, item.participants, 'a state', `condition ${asName(foldSpace(item.name))}`);
    } else if (item.kind === 'destroy') {
      this.#outsideCoregions(item, [item.participant], 'the end of a lifeline', 'stop');
      this.stopped.add(item.participant);
      this.#destroyed.add(item.participant);
    } else if (item.kind === 'create' && this.#destroyed.has(item.participant)) {
      output.refuse(item.range, 'that an instance is created again after its end', 'give the new one another name.');
    } else if (item.kind === 'note' && output.chart.reading === 'informal' && new Set(item.participants).size > 1) {
      // The informal reading takes a spanning note for a point that its lifelines pass together.
      output.write(instruction('note'));
      this.#outsideCoregions(item, item.participants, 'a spanning note', `condition ${asString(item.text)}`);
    } else if (item.kind === 'note') output.write(remark('note', item.text));
  }

  #outsideCoregions({ range }: Decoration, participants: readonly string[], what: string, text: string): void {
    if (participants.some((name) => this.#coregions.has(name)))
      this.#output.refuse(range, `${what} among events that come in any order`, 'move it before or after them.');
    for (const name of participants) {
      this.#seen.add(name);
      this.stopped.delete(name);
    }
    this.#output.write(`${[...new Set(participants)].map(asName).join(', ') || 'all'}: ${text};`, range);
  }
}

function gateAddress(name: string): string {
  return name === '' ? 'env' : `env via ${asName(name)}`;
}

function creation({ to, type }: Message): string {
  return `create ${asName(to)}${type === 'create' ? '' : `(${asString(type)})`}`;
}
