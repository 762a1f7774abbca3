import { type Message, type MessageEnd, quoted, type RunStep } from '@msclint/core';

/** What a sentence calls a message. */
export function nameOf({ type, range }: Message): string {
  return type ? quoted(type) : `the message on line ${range.line}`;
}

export function runStep({ kind, participant, message, range }: MessageEnd): RunStep {
  return { participant, action: kind, label: message.type, peer: kind === 'send' ? message.to : message.from, range };
}
