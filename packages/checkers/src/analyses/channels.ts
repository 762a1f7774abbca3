import type { ChannelModel, Message } from '@msclint/core';

/** Messages of one channel arrive in the order in which they were sent. Undefined for a message that has none. */
export function channelOf(message: Message, model: ChannelModel): string | undefined {
  if (message.delivery !== 'complete') return undefined;
  switch (model) {
    case 'unordered':
    case 'sync':
      return undefined;
    case 'mailbox':
      return message.to;
    case 'fifo-per-label':
      return `${message.to}\n${message.from}\n${message.type}`;
    case 'fifo':
    case 'unbuffered':
      return `${message.to}\n${message.from}`;
  }
}

/** Whether the model keeps two messages to one receiver in order because they have the same sender. */
export function keepsSendersOrder(first: Message, second: Message, model: ChannelModel): boolean {
  if (model === 'unordered' || first.delivery !== 'complete' || second.delivery !== 'complete') return false;
  return first.from === second.from && (model !== 'fifo-per-label' || first.type === second.type);
}

/** Whether a message can wait between its send and its receive. */
export function hasBuffers(model: ChannelModel): boolean {
  return model !== 'sync' && model !== 'unbuffered';
}
