import { quoted, type Range, remembered, type RunStep } from '@msclint/core';

export interface RunLine {
  readonly text: string;
  readonly range: Range;
  /** How many steps it tells: two for a message that is taken as soon as it is sent. */
  readonly steps: number;
}

/** For each send that enters a channel, the step that takes its message, if there is one. */
function takersOf(run: readonly RunStep[]): Map<number, number | undefined> {
  const takers = new Map<number, number | undefined>();
  const waiting = new Map<string, number[]>();
  const queue = (...key: (string | null)[]): number[] => remembered(waiting, JSON.stringify(key), () => []);
  run.forEach(({ action, participant, peer, label, delivery }, index) => {
    if (delivery) return;
    if (action === 'send') {
      queue(participant, peer, label).push(index);
      takers.set(index, undefined);
    }
    const send = action === 'receive' || action === 'discard' ? queue(peer, participant, label).shift() : undefined;
    if (send !== undefined) takers.set(send, index);
  });
  return takers;
}

function deed({ action, label, delivery, peer }: RunStep): string {
  const what = quoted(label);
  switch (action) {
    case 'send':
      return `sends ${what} to ${peer}${delivery === 'lost' ? ', and it is lost' : ''}`;
    case 'receive':
      return `receives ${what} from ${delivery === 'found' ? 'outside' : peer}`;
    case 'discard':
      return `ignores ${what} from ${peer}`;
    case 'action':
      return `does ${what}`;
    case 'start':
    case 'stop':
      return `${action}s timer ${what}`;
    case 'timeout':
      return `times out on ${what}`;
  }
}

/** A run in words, one line for each step or delivered message. */
export function runLines(run: readonly RunStep[]): RunLine[] {
  const takers = takersOf(run);
  const isTakenAtOnce = (index: number): boolean =>
    takers.get(index) === index + 1 && run[index + 1]?.action === 'receive';
  return run.flatMap((step, index): RunLine | [] => {
    if (isTakenAtOnce(index - 1)) return [];
    const { participant, peer, label, range } = step;
    if (isTakenAtOnce(index)) return { text: `${participant} → ${peer}: ${quoted(label)}`, range, steps: 2 };
    const fate = takers.has(index) && takers.get(index) === undefined ? ', and it is still in the channel' : '';
    return { text: `${participant} ${deed(step)}${fate}`, range, steps: 1 };
  });
}
