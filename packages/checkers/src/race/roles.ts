import { type Chart, type Fragment, type Message, type Note, remembered, type Segment } from '@msclint/core';

/** The part that a message plays in an informal chart, judged from what is drawn above it. */
export interface Role {
  readonly isReply: boolean;
  /** For a call: its sender, and those who wait for that sender in turn. */
  readonly callers: readonly string[];
  readonly startsPhase: boolean;
  readonly goesToActor: boolean;
  answeredAtOnce: boolean;
}

interface Call {
  readonly caller: string;
  /** The call that the caller was serving. */
  readonly outer: Call | undefined;
}

/** What the participants are in the middle of. */
interface Situation {
  /** By channel, how many of its messages have had no reply. */
  readonly unanswered: Map<string, number>;
  /** Those who have received a message, or sent an asynchronous one. */
  readonly isUnderWay: Map<string, true>;
  /** By caller, its latest call, until it sends again. */
  readonly calling: Map<string, Call | undefined>;
  /** By participant, the latest call to it, until it replies. */
  readonly serving: Map<string, Call | undefined>;
  /** By participant, the request that it has just received. */
  readonly justAsked: Map<string, Message | undefined>;
}

export class Roles {
  readonly #chart: Chart;
  readonly #roles = new Map<Message, Role>();
  readonly #actors: ReadonlySet<string>;
  readonly #spans = new Map<Note, readonly string[]>();

  constructor(chart: Chart) {
    this.#chart = chart;
    this.#actors = new Set(chart.participants.filter(({ kind }) => kind === 'actor').map(({ name }) => name));
    if (chart.body) this.#walk(chart.body, copyOf());
  }

  of(message: Message): Role | undefined {
    return this.#roles.get(message);
  }

  /** The lifelines that a note covers, those between its two ends included. */
  spannedBy(note: Note): readonly string[] {
    return remembered(this.#spans, note, () => {
      const names = this.#chart.participants.map(({ name }) => name);
      const columns = note.participants.map((name) => names.indexOf(name));
      return names.slice(Math.min(...columns), Math.max(...columns) + 1);
    });
  }

  #walk(fragment: Fragment, situation: Situation): void {
    switch (fragment.kind) {
      case 'segment':
        return this.#walkSegment(fragment, situation);
      case 'sequence':
        return fragment.parts.forEach((part) => this.#walk(part, situation));
      case 'loop':
        return this.#walk(fragment.body, situation);
      case 'exit':
        return this.#walk(fragment.body, copyOf(situation));
      case 'alternative':
      case 'parallel': {
        // Each branch starts from the same situation. What follows the block sees the changes of them all.
        const before = copyOf(situation);
        for (const { body } of fragment.branches) {
          const after = copyOf(before);
          this.#walk(body, after);
          for (const part of PARTS) adoptChanges<unknown>(situation[part], before[part], after[part]);
        }
        return;
      }
      case 'reference':
      case 'graph':
    }
  }

  #walkSegment({ items }: Segment, situation: Situation): void {
    for (const item of items) {
      if (item.kind === 'send') this.#roles.set(item.message, this.#send(item.message, situation));
      if (item.kind !== 'receive') continue;
      situation.isUnderWay.set(item.participant, true);
      situation.justAsked.set(item.participant, this.of(item.message)?.isReply ? undefined : item.message);
    }
  }

  #send({ from, to, arrow, asynchronous, delivery }: Message, situation: Situation): Role {
    const { unanswered, isUnderWay, calling, serving, justAsked } = situation;
    const [channel, backChannel] = [`${from}\n${to}`, `${to}\n${from}`];
    const waiting = unanswered.get(backChannel) ?? 0;
    const isReply = waiting > 0;
    const arrives = delivery === 'complete';
    if (isReply) unanswered.set(backChannel, waiting - 1);
    else if (arrives) unanswered.set(channel, (unanswered.get(channel) ?? 0) + 1);

    const request = justAsked.get(from);
    const requestRole = request?.from === to ? this.of(request) : undefined;
    if (requestRole) requestRole.answeredAtOnce = true;
    justAsked.set(from, undefined);
    if (isReply && serving.get(from)?.caller === to) serving.set(from, undefined);

    const isCall = !isReply && arrives && !asynchronous && arrow?.line === 'solid';
    const call = isCall ? { caller: from, outer: serving.get(from) } : undefined;
    calling.set(from, call);
    if (call) serving.set(to, call);
    const callers: string[] = [];
    for (let open: Call | undefined = call; open && calling.get(open.caller) === open; open = open.outer)
      callers.push(open.caller);

    if (asynchronous) isUnderWay.set(from, true);
    const startsPhase = this.#actors.has(from) || !isUnderWay.has(from);
    return { isReply, callers, startsPhase, goesToActor: this.#actors.has(to), answeredAtOnce: false };
  }
}

const PARTS = ['unanswered', 'isUnderWay', 'calling', 'serving', 'justAsked'] as const;

function copyOf(situation?: Situation): Situation {
  return {
    unanswered: new Map(situation?.unanswered),
    isUnderWay: new Map(situation?.isUnderWay),
    calling: new Map(situation?.calling),
    serving: new Map(situation?.serving),
    justAsked: new Map(situation?.justAsked),
  };
}

function adoptChanges<Value>(target: Map<string, Value>, before: Map<string, Value>, after: Map<string, Value>): void {
  for (const [key, value] of after) if (before.get(key) !== value) target.set(key, value);
}
