import {
  asCode,
  type Chart,
  isReception,
  type Letter,
  listOf,
  type LocalState,
  type MessageType,
  quoted,
} from '@msclint/core';
import type { Act } from '../run.ts';

const MOST_NAMED = 2;

export function someOf(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const distinct = [...new Set(items)];
  const rest = distinct.length - MOST_NAMED;
  return listOf(rest > 1 ? [...distinct.slice(0, MOST_NAMED), `${rest} others`] : distinct, conjunction);
}

export function labelOf({ label }: { readonly label: string }): string {
  return label ? quoted(label) : 'a message';
}

/** Completes "A chooses to …". */
export function toDo(letter: Letter): string {
  switch (letter.kind) {
    case 'send':
      return `send ${labelOf(letter)} to ${letter.message.to}`;
    case 'receive':
      return `take ${labelOf(letter)} from ${letter.message.from}`;
    case 'found':
      return `take ${labelOf(letter)}`;
    case 'action':
      return `do ${quoted(letter.label)}`;
    case 'timeout':
      return `time out on ${quoted(letter.label)}`;
    case 'start':
    case 'stop':
      return `${letter.kind} the timer ${quoted(letter.label)}`;
  }
}

/** Completes "A …". */
export function does(act: Act): string {
  if (!act.letter) return `discards ${labelOf(act)}`;
  return toDo(act.letter).replace(/^\w+/, (verb) => (verb === 'do' ? 'does' : `${verb}s`));
}

/** Completes "A …", for a participant that does not move on. `withPeers` is for a sentence, as against a figure. */
export function waits({ transitions }: LocalState, withPeers: boolean): string {
  const letters = transitions.map(({ letter }) => letter);
  const awaited = letters.filter(isReception);
  const senders = new Set(awaited.map(({ message }) => message?.from));
  const [sender] = senders;
  if (awaited.length > 0 && (!withPeers || senders.size === 1))
    return `waits for ${someOf(awaited.map(labelOf), 'or')}${withPeers && sender ? ` from ${sender}` : ''}`;
  const named = awaited.map((letter) => `${labelOf(letter)}${letter.message ? ` from ${letter.message.from}` : ''}`);
  if (awaited.length > 0) return `waits for ${someOf(named, 'or')}`;
  return letters.length > 0 ? `is yet to ${someOf(letters.map(toDo), 'or')}` : 'can go no further';
}

export function inState({ names }: LocalState): string {
  return names.length > 0 ? ` in its state ${listOf(names.map(quoted), 'or')}` : '';
}

/** An `msc:` comment in the chart's own notation. */
export function instruction({ idioms }: Chart, text: string): string {
  return asCode((idioms?.comment ?? '%% msc: TEXT').replace('TEXT', () => text));
}

export function ignoreLine(chart: Chart, { to, label }: MessageType): string {
  return instruction(chart, `ignore ${to}: ${/^$|[,"]/.test(label) ? JSON.stringify(label) : label}`);
}
