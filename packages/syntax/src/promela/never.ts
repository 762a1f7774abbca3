import type { Letter } from '@msclint/core';
import type { Model } from './model.ts';
import { comment, commented } from './text.ts';

export function counterOf(line: number): string {
  return `never_${line + 1}`;
}

export function neverDeclarations({ implementation: { forbidden }, describePlace }: Model): string[] {
  if (forbidden.length === 0) return [];
  return [
    comment('For each `never` line, how many of its events have happened in its order.'),
    ...forbidden.map(({ text, range, events }, line) =>
      commented(`${events.length < 256 ? 'byte' : 'int'} ${counterOf(line)};`, `${describePlace(range)} never ${text}`),
    ),
  ];
}

/** The statements that count a step towards the `never` lines that name it. */
export function countingOf(letter: Letter, { implementation: { forbidden } }: Model): string[] {
  return forbidden.flatMap(({ events }, line) => {
    const counter = counterOf(line);
    const tests = events.flatMap((letters, place) => (letters.includes(letter) ? `${counter} == ${place}` : []));
    if (tests.length === 0) return [];
    const count = `${counter} = ${counter} + (${tests.join(' || ')})`;
    return events.at(-1)?.includes(letter) ? [count, `assert(${counter} < ${events.length})`] : count;
  });
}
