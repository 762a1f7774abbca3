import {
  asCode,
  type Chart,
  type ChartEvent,
  foldSpace,
  type Message,
  type MessageEnd,
  quoted,
  type RunStep,
} from '@msclint/core';

/** What a sentence calls a message. */
export function nameOf({ type, range }: Message): string {
  return type ? quoted(type) : `the message on line ${range.line}`;
}

export function runStep({ kind, participant, message, range }: MessageEnd): RunStep {
  return { participant, action: kind, label: message.type, peer: kind === 'send' ? message.to : message.from, range };
}

/** Completes "A can …". */
export function describeEvent(event: ChartEvent): string {
  switch (event.kind) {
    case 'send':
    case 'receive':
      return `${event.kind} ${nameOf(event.message)}`;
    case 'action':
      return `do ${quoted(foldSpace(event.label))}`;
    case 'timer':
      return `${event.operation === 'timeout' ? 'time out on' : event.operation} the timer ${quoted(event.timer)}`;
  }
}

/** A remedy, in the words of the chart's own notation. */
export function acceptBothOrders({ idioms }: Chart, receiver: string): string {
  return `accept both orders by ${idioms?.anyOrder.replace('NAME', () => receiver) ?? 'putting them in a coregion'}`;
}

export function endOfGraph({ idioms }: Chart): string {
  return idioms?.end === undefined ? 'the end' : asCode(idioms.end);
}
