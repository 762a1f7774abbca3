import {
  type Channel,
  type ChartEvent,
  foldSpace,
  type Letter,
  type Message,
  type MessageType,
  remembered,
} from '@msclint/core';
import { hasBuffers } from '../../analyses/channels.ts';
import { eventsOf } from '../../analyses/contents.ts';
import type { ChartUse } from '../../uses.ts';

type Draft<Type> = { -readonly [Key in keyof Type]: Type[Key] };

/** The channels, types of message and letters of some charts. */
export class Alphabet {
  readonly channels: Channel[] = [];
  readonly messages: MessageType[] = [];
  readonly letters: Letter[] = [];
  readonly #channels = new Map<string, Channel>();
  readonly #messages = new Map<string, Draft<MessageType>>();
  readonly #letters = new Map<string, Draft<Letter>>();
  readonly #byEvent = new Map<ChartUse, Map<ChartEvent, Letter>>();
  readonly #ignored: ReadonlySet<string>;
  #uses: Map<ChartEvent, ChartUse> | undefined;

  constructor(uses: readonly ChartUse[]) {
    const lines = uses.flatMap(({ chart }) => chart.settings.ignore ?? []);
    this.#ignored = new Set(
      lines.flatMap(({ participant, labels }) => labels.map((label) => `${participant}\n${label}`)),
    );
    for (const use of uses) {
      this.#byEvent.set(use, new Map(eventsOf(use.chart).map((event) => [event, this.#letterFor(event, use)])));
    }
  }

  letterOf(event: ChartEvent, use: ChartUse): Letter | undefined {
    return this.#byEvent.get(use)?.get(event);
  }

  useOf(event: ChartEvent): ChartUse | undefined {
    this.#uses ??= new Map(
      [...this.#byEvent].flatMap(([use, letters]) => [...letters.keys()].map((each) => [each, use] as const)),
    );
    return this.#uses.get(event);
  }

  ignores(participant: string, label: string): boolean {
    return this.#ignored.has(`${participant}\n${label}`);
  }

  #letterFor(event: ChartEvent, use: ChartUse): Letter {
    const { participant } = event;
    const intern = (key: string, create: (index: number) => Letter): Draft<Letter> =>
      remembered(this.#letters, `${participant}\n${key}`, () => {
        const letter = create(this.letters.length);
        this.letters.push(letter);
        return letter;
      });
    if (event.kind === 'action') {
      const label = foldSpace(event.label);
      return intern(`action\n${label}`, (index) => ({ index, participant, kind: 'action', label }));
    }
    if (event.kind === 'timer') {
      const { operation: kind, timer: label } = event;
      const firesLast = kind === 'timeout' && use.transport.timeouts === 'last';
      const letter = intern(`${kind}\n${label}`, (index) => ({ index, participant, kind, label, firesLast }));
      if (letter.kind === 'timeout' && !firesLast) letter.firesLast = false;
      return letter;
    }
    const { type: label, from, delivery } = event.message;
    if (delivery === 'found')
      return intern(`found\n${from}\n${label}`, (index) => ({ index, participant, kind: 'found', label, from }));
    const [{ kind }, message] = [event, this.#typeOf(event.message, use)];
    return intern(`${kind}\n${message.index}`, (index) => ({ index, participant, kind, label, message }));
  }

  /** Where a type is drawn under several settings, it can do what any of them allows. */
  #typeOf(message: Message, { transport }: ChartUse): MessageType {
    const { from, to, type: label, delivery } = message;
    const channel = this.#channelOf(message, transport.channels);
    const fate = delivery === 'lost' ? 'lost' : transport.loss === 'any' ? 'either' : 'delivered';
    const capacity = transport.capacity !== 'unbounded' && hasBuffers(channel.model) ? transport.capacity : Infinity;
    const type = remembered(this.#messages, `${channel.index}\n${from}\n${label}`, () => {
      const isIgnored = this.ignores(to, label);
      const created = { index: this.messages.length, from, to, label, channel, fate, capacity, isIgnored } as const;
      this.messages.push(created);
      return created;
    });
    if (type.fate !== fate) type.fate = 'either';
    type.capacity = Math.max(type.capacity, capacity);
    return type;
  }

  #channelOf(message: Message, model: Channel['model']): Channel {
    const { to } = message;
    const from = model === 'mailbox' ? null : message.from;
    const label = model === 'fifo-per-label' || model === 'unordered' ? message.type : null;
    return remembered(this.#channels, `${model}\n${from}\n${to}\n${label}`, () => {
      const channel = { index: this.channels.length, model, from, to, label };
      this.channels.push(channel);
      return channel;
    });
  }
}
