import type { ChartEvent, Letter, MessageType, RunStep, Transition } from '@msclint/core';
import type { Configuration, Machine, Process, Step } from './search/machine.ts';

/** What one participant does in a run. */
export interface Act {
  readonly participant: string;
  readonly action: RunStep['action'];
  readonly label: string;
  /** Absent for a discard. */
  readonly letter: Letter | undefined;
  readonly message: MessageType | undefined;
  readonly isLost: boolean;
  /** Its participant could have done something else. */
  readonly isChosen: boolean;
  /** The line that it follows. For a discard, that of the send. */
  event: ChartEvent;
  /** The other end of its message. */
  partner: Act | undefined;
}

export interface Run {
  readonly machine: Machine;
  readonly acts: readonly Act[];
  readonly end: Configuration;
  /** The sends whose messages are first in their channels at the end. */
  readonly leftOver: readonly Act[];
}

export function replay(machine: Machine, steps: readonly Step[]): Run {
  const end = machine.initial();
  const acts: Act[] = [];
  const places = new Map<Act, readonly ChartEvent[]>();
  const queues = new Map<number, Act[]>();
  const record = ({ letter, events }: Transition, isChosen: boolean, isLost: boolean): Act => {
    const { participant, kind, label, message } = letter;
    const action = kind === 'found' ? 'receive' : kind;
    const act: Act = {
      participant,
      action,
      label,
      letter,
      message,
      isLost,
      isChosen,
      event: events[0],
      partner: undefined,
    };
    const fitting = events.filter((event) => !('message' in event) || (event.message.delivery === 'lost') === isLost);
    places.set(act, fitting.length > 0 ? fitting : events);
    acts.push(act);
    return act;
  };
  const arrive = (send: Act, { automaton: { participant } }: Process, transition: Transition | undefined): void => {
    send.partner = transition
      ? record(transition, false, false)
      : { ...send, participant, action: 'discard', letter: undefined, isChosen: false };
    send.partner.partner = send;
    if (!transition) acts.push(send.partner);
  };

  for (const step of steps) {
    const { effect, actor, transition, route } = step;
    const { accepts, transitions } = machine.stateOf(actor, end);
    const reception = machine.take(step, end);
    const queue = route ? (queues.get(route.cell) ?? []) : [];
    if (route) queues.set(route.cell, queue);
    if (effect === 'pop' || effect === 'discard') {
      const send = queue.shift();
      if (send) arrive(send, actor, transition);
    } else if (transition) {
      const act = record(transition, accepts || transitions.length > 1, effect === 'lose');
      if (effect === 'push' || reception === 'jam') queue.push(act);
      else if (route && reception && reception !== 'vanish')
        arrive(act, route.receiver, reception === 'discard' ? undefined : reception);
    }
  }
  choosePlaces(acts, places);
  const leftOver = new Set([...queues.values()].map(([first]) => first));
  return { machine, acts, end, leftOver: acts.filter((act) => leftOver.has(act)) };
}

/** A step that several lines draw is shown at the one just above its participant's next step. */
function choosePlaces(acts: readonly Act[], places: ReadonlyMap<Act, readonly ChartEvent[]>): void {
  const following = new Map<string, ChartEvent>();
  for (const act of acts.toReversed()) {
    const events = places.get(act);
    if (!events) continue;
    const { file, line = 0 } = following.get(act.participant)?.range ?? {};
    const arrow = act.partner?.event.range;
    const isFixedByReceive = act.action === 'send' && act.partner && places.get(act.partner)?.length === 1;
    act.event =
      events.findLast(({ range }) => range.file === file && range.line <= line) ??
      events.find(({ range }) => isFixedByReceive && range === arrow) ??
      events[0] ??
      act.event;
    following.set(act.participant, act.event);
  }
  for (const act of acts) if (act.action === 'discard' && act.partner) act.event = act.partner.event;
}
