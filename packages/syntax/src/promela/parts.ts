import type { Model } from './model.ts';
import { counterOf } from './never.ts';
import { atomically, comment } from './text.ts';

/**
 * Parts run one at a time. Together, their states would multiply, and one that keeps moving would hide another's
 * deadlock and hold back its `timeout`.
 */
export function initText(model: Model): string[] {
  const { parts, forbidden } = model.implementation;
  if (parts.length === 0) return ['init { skip }'];
  if (parts.length === 1) return [];
  const starting = (numbers: readonly number[]): string => {
    const runs = numbers.flatMap((part) => parts[part - 1] ?? []).map((name) => `run ${model.processOf(name)}()`);
    return `  :: ${atomically([...(model.hasTiedParts ? [`turn = ${numbers[0]}`] : []), ...runs])}`;
  };
  const together = forbidden.flatMap(({ events }, line) => {
    const turns = model.partsOf(events);
    const tied = [...new Set(turns)];
    if (tied.length < 2) return [];
    const handovers = turns.flatMap((part, place) =>
      place === 0 || part === turns[place - 1]
        ? []
        : `     do :: ${counterOf(line)} >= ${place} -> break :: timeout od; turn = ${part};`,
    );
    return [
      `  ${comment(`The parts of ${counterOf(line)} take turns. The \`timeout\` keeps those that wait from looking stuck.`)}`,
      `${starting(tied)};`,
      ...handovers,
      '     do :: timeout od',
    ];
  });
  return [
    comment('No message passes between these parts, so each is searched by itself.'),
    'init {',
    '  if',
    ...parts.map((_, index) => starting([index + 1])),
    ...together,
    '  fi',
    '}',
  ];
}
