import type { Model } from './model.ts';
import { harmless } from './text.ts';

export const DEFAULT_BOUND = 4;

/** The bytes that Spin's verifier allows for one configuration, unless it is told otherwise. */
const DEFAULT_VECTOR = 1024;

/** No less than a configuration takes. Spin aligns each process and queue to a word. */
function vectorSize({ implementation: { automata, forbidden }, queues, symbols }: Model): number {
  const slots = [...queues.values()].reduce(
    (sum, queue) => sum + queue.slots + (queue.isBounded ? DEFAULT_BOUND : 0),
    0,
  );
  return 64 + 16 * (automata.length + queues.size) + 4 * forbidden.length + slots * (symbols ? 1 : 4);
}

export function headerText(subject: string, model: Model): string[] {
  const { isMerged, forbidden } = model.implementation;
  const size = vectorSize(model);
  const paragraphs = [
    [`The implementation of ${harmless(subject)}, written by msclint. Save it as model.pml, and run:`],
    [
      '  spin -a model.pml',
      `  cc -O2 -DSAFETY${size > DEFAULT_VECTOR ? ` -DVECTORSZ=${size}` : ''} -o pan pan.c`,
      '  ./pan -q -b -m1000000',
    ],
    [
      'An "invalid end state" is a deadlock: nobody can move, and a participant is not at an end label or, with -q,',
      'a message is left over. -b makes it an error if the depth in -m is too small.',
      ...(forbidden.length > 0 ? ['An "assertion violated" names the `never` line that a run breaks.'] : []),
      'After a fault, `spin -t -p model.pml` shows the run.',
    ],
    isMerged && ['To search for unspecified receptions, use `spin -DRECEPTIONS -a model.pml`, and add -E to pan.'],
    model.isBounded && [
      'The result is BOUNDED: a loop feeds some queues, and runs that need more than BOUND places in one are left out.',
      'Raise it with `spin -DBOUND=8 -a model.pml`. If `spin -DOVERFLOW -a model.pml` gives no error, none was left out.',
    ],
    ['Spin does not look for implied scenarios, or for runs that can go on moving but never end.'],
  ];
  const lines = paragraphs.flatMap((paragraph) => (paragraph ? ['', ...paragraph] : [])).slice(1);
  return ['/*', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'];
}
