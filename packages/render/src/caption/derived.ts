import { type ChannelBound, counted, quoted, remembered, type Testability } from '@msclint/core';
import { type Naming, someOf } from './naming.ts';

/** How many messages can wait in a channel. */
export function boundPhrase(bound: ChannelBound['bound']): string {
  if (bound === null) return 'bound unknown';
  if (bound === 'unbounded') return 'no bound';
  return bound === 0 ? 'no queue' : `at most ${counted(bound, 'message')}`;
}

function channelName({ from, to, label }: ChannelBound, nameOf: Naming): string {
  if (from === null) return `${nameOf(to)}'s mailbox`;
  return `${label === null ? '' : `${quoted(label)} from `}${nameOf(from)} to ${nameOf(to)}`;
}

function fullness(bound: ChannelBound['bound']): number {
  return typeof bound === 'number' ? bound : Number.MAX_VALUE / (bound === null ? 2 : 1);
}

/** A sentence for each bound, from the highest down. The lowest is told without naming its channels. */
export function boundSentences(bounds: readonly ChannelBound[], nameOf: Naming): string[] {
  const byPhrase = new Map<string, string[]>();
  for (const channel of bounds.toSorted((a, b) => fullness(b.bound) - fullness(a.bound))) {
    remembered(byPhrase, boundPhrase(channel.bound), () => []).push(channelName(channel, nameOf));
  }
  return [...byPhrase].map(([phrase, names], index) => {
    const isRest = index === byPhrase.size - 1 && names.length > 1;
    return `${isRest ? (index === 0 ? 'Each channel' : 'Others') : someOf(names)}: ${phrase}.`;
  });
}

export function testabilitySentence({ least }: Testability): string {
  if (least === 1) return 'Each participant can be tested alone.';
  return `Tests must observe ${least === null ? 'all' : `every ${least}`} participants together.`;
}
