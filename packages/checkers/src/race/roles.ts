import {
  type Assumption,
  type Chart,
  type Fragment,
  type Message,
  type Note,
  remembered,
  type Segment,
} from '@msclint/core';
import { ASKING_AGAIN, LATER_PHASE, NEW_SCENES } from './assumptions.ts';

/** The part that a message plays in an informal chart, judged from what is drawn above it. */
export interface Role {
  readonly isReply: boolean;
  /** For a call: its sender, and those who wait for that sender in turn. */
  readonly callers: readonly string[];
  /** The assumptions under which it is sent after all that is drawn above. */
  readonly waitsUnder: readonly Assumption[];
  /** The participant that it goes back to, through what each sender last received. */
  readonly starter: string;
  readonly goesToActor: boolean;
  answeredAtOnce: boolean;
}

interface Call {
  readonly caller: string;
  /** The call that the caller was serving. */
  readonly outer: Call | undefined;
}

interface Debt {
  readonly debtor: string;
  readonly isOpen: boolean;
}

/** What the participants are in the middle of. */
interface Situation {
  /** By each channel that has carried a request. One reply answers all the requests above it. */
  readonly debts: Map<string, Debt>;
  /** Those who have received a message, or sent an asynchronous one. */
  readonly isUnderWay: Map<string, true>;
  /** By caller, its latest call, until it sends again. */
  readonly calling: Map<string, Call | undefined>;
  /** By participant, the latest call to it, until it replies. */
  readonly serving: Map<string, Call | undefined>;
  /** By participant, the latest message to it, until it sends. */
  readonly justReceived: Map<string, Message | undefined>;
  /** By participant, the starter of the latest message to it. */
  readonly starters: Map<string, string>;
}

export class Roles {
  readonly #chart: Chart;
  readonly #roles = new Map<Message, Role>();
  readonly #actors: ReadonlySet<string>;
  readonly #spans = new Map<Note, readonly string[]>();
  readonly #senders = new Set<string>();
  /** The walk is in a block, and has met none of its messages yet. */
  #isAtHeading = false;

  constructor(chart: Chart) {
    this.#chart = chart;
    this.#actors = new Set(chart.participants.filter(({ kind }) => kind === 'actor').map(({ name }) => name));
    if (chart.body) this.#walk(chart.body, copyOf());
  }

  of(message: Message): Role | undefined {
    return this.#roles.get(message);
  }

  neverSends(participant: string): boolean {
    return !this.#senders.has(participant);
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
        return this.#walkBlock(fragment.body, situation);
      case 'exit':
        return this.#walkBlock(fragment.body, copyOf(situation));
      case 'alternative':
      case 'parallel': {
        // Each branch starts from the same situation. What follows the block sees the changes of them all.
        const before = copyOf(situation);
        for (const { body } of fragment.branches) {
          const after = copyOf(before);
          this.#walkBlock(body, after);
          for (const part of PARTS) adoptChanges<unknown>(situation[part], before[part], after[part]);
        }
        return;
      }
      case 'reference':
      case 'graph':
    }
  }

  #walkBlock(body: Fragment, situation: Situation): void {
    this.#isAtHeading = true;
    this.#walk(body, situation);
    this.#isAtHeading = false;
  }

  #walkSegment({ items }: Segment, situation: Situation): void {
    for (const item of items) {
      if (item.kind === 'send') this.#roles.set(item.message, this.#send(item.message, situation));
      if (item.kind !== 'receive') continue;
      situation.isUnderWay.set(item.participant, true);
      situation.justReceived.set(item.participant, item.message);
      situation.starters.set(item.participant, this.of(item.message)?.starter ?? item.message.from);
    }
  }

  #send(message: Message, situation: Situation): Role {
    const { from, to, arrow, asynchronous, delivery } = message;
    const { debts, isUnderWay, calling, serving, justReceived, starters } = situation;
    if (asynchronous) isUnderWay.set(from, true);
    const waitsUnder = this.#reasonsToWait(message, situation);
    this.#isAtHeading = false;
    this.#senders.add(from);

    const debt = debts.get(channelOf(to, from));
    const isReply = debt?.isOpen === true || (debt !== undefined && arrow?.line === 'dotted' && !asynchronous);
    const arrives = delivery === 'complete';
    if (isReply) debts.set(channelOf(to, from), { debtor: from, isOpen: false });
    else
      debts.set(channelOf(from, to), {
        debtor: to,
        isOpen: arrives || debts.get(channelOf(from, to))?.isOpen === true,
      });

    const request = justReceived.get(from);
    const requestRole = request?.from === to ? this.of(request) : undefined;
    if (requestRole && !requestRole.isReply) requestRole.answeredAtOnce = true;
    justReceived.set(from, undefined);
    if (isReply && serving.get(from)?.caller === to) serving.set(from, undefined);

    const isCall = !isReply && arrives && !asynchronous && arrow?.line === 'solid';
    const call = isCall ? { caller: from, outer: serving.get(from) } : undefined;
    calling.set(from, call);
    if (call) serving.set(to, call);
    const callers: string[] = [];
    for (let open: Call | undefined = call; open && calling.get(open.caller) === open; open = open.outer)
      callers.push(open.caller);

    const starter = starters.get(from) ?? from;
    return { isReply, callers, waitsUnder, starter, goesToActor: this.#actors.has(to), answeredAtOnce: false };
  }

  #reasonsToWait({ from, to, asynchronous }: Message, { debts, isUnderWay, justReceived }: Situation): Assumption[] {
    const reasons = this.#actors.has(from) || !isUnderWay.has(from) ? [LATER_PHASE] : [];
    if (asynchronous) return reasons;
    const latest = justReceived.get(from);
    if (latest?.from === to && this.of(latest)?.isReply) reasons.push(ASKING_AGAIN);
    if (this.#isAtHeading && ![...debts.values()].some(({ debtor, isOpen }) => isOpen && debtor === from))
      reasons.push(NEW_SCENES);
    return reasons;
  }
}

function channelOf(from: string, to: string): string {
  return `${from}\n${to}`;
}

const PARTS = ['debts', 'isUnderWay', 'calling', 'serving', 'justReceived', 'starters'] as const;

function copyOf(situation?: Situation): Situation {
  return {
    debts: new Map(situation?.debts),
    isUnderWay: new Map(situation?.isUnderWay),
    calling: new Map(situation?.calling),
    serving: new Map(situation?.serving),
    justReceived: new Map(situation?.justReceived),
    starters: new Map(situation?.starters),
  };
}

function adoptChanges<Value>(target: Map<string, Value>, before: Map<string, Value>, after: Map<string, Value>): void {
  for (const [key, value] of after) if (before.get(key) !== value) target.set(key, value);
}
