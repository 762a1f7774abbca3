import { counted, type Finding, type Implementation, quoted, type Range } from '@msclint/core';
import { DEFAULT_BOUND, headerText } from './header.ts';
import { type DescribePlace, Model, MOST_OF_A_KIND } from './model.ts';
import { neverDeclarations } from './never.ts';
import { initText } from './parts.ts';
import { processText } from './process.ts';
import { messagesByChannel, sizeOf } from './queues.ts';
import { comment, commented, conditional } from './text.ts';

export interface PromelaOptions {
  /** What is implemented, such as `the protocol "tcp"`. */
  readonly subject: string;
  /** Where a fault of the whole model stands. */
  readonly range: Range;
  readonly describePlace: DescribePlace;
}

/** A model for Spin, or what keeps Promela from holding it. */
export function writePromela(
  implementation: Implementation,
  { subject, range, describePlace }: PromelaOptions,
): { readonly text: string } | { readonly faults: readonly Finding[] } {
  const faults = beyondPromela(implementation, range);
  if (faults.length > 0) return { faults };
  const model = new Model(implementation, describePlace);
  const sections = [
    headerText(subject, model),
    boundText(model),
    queueDeclarations(model),
    neverDeclarations(model),
    model.hasTiedParts ? [commented('byte turn;', 'the part that may move')] : [],
    ...implementation.automata.map((automaton) => processText(automaton, model)),
    initText(model),
  ];
  return { text: sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n') };
}

function beyondPromela(implementation: Implementation, range: Range): Finding[] {
  const faults: Finding[] = [];
  const refuse = (message: string, remedy: string): void => {
    faults.push({ rule: 'convert', severity: 'error', message, range, related: [], remedy });
  };
  const limit = (count: number, noun: string, most: number, remedy: string): void => {
    if (count > most) refuse(`This needs ${counted(count, noun)}, and Promela has room for ${most}.`, remedy);
  };
  const split = 'convert a smaller piece of the specification with `--chart`';
  const carried = messagesByChannel(implementation);
  const isPerLabel = [...carried.keys()].some(({ label }) => label !== null);
  const fewerLabels = isPerLabel ? ', or use fewer labels, since each has a channel of its own' : '';
  limit(carried.size, 'channel', MOST_OF_A_KIND, `${split}${fewerLabels}.`);
  // One process is kept for `init`.
  limit(implementation.automata.length, 'participant', MOST_OF_A_KIND - 1, `${split}.`);
  for (const { model, from, to } of carried.keys()) {
    if (model === 'unbuffered' && from === to)
      refuse(
        `${quoted(to)} sends itself an unbuffered message, and a Promela process cannot shake hands with itself.`,
        'draw it as a local action.',
      );
  }
  return faults;
}

function boundText({ isBounded, hasLastTimeouts }: Model): string[] {
  if (!isBounded) return [];
  return [
    ...conditional('#ifndef BOUND', [`#define BOUND ${DEFAULT_BOUND}`]),
    comment('A sender that only BOUND holds up can idle, so that the bound causes no fault.'),
    ...conditional('#ifdef OVERFLOW', [
      '#define at_bound(queue) full(queue) -> assert(len(queue) < BOUND)',
      '#else',
      // `timeout` leaves `xr` and `xs` valid, but would let the last timers fire while the sender waits.
      `#define at_bound(queue) ${hasLastTimeouts ? 'full(queue)' : 'timeout'}`,
    ]),
  ];
}

function queueDeclarations({ queues, symbols }: Model): string[] {
  return [
    ...(symbols?.length ? [`mtype = { ${symbols.join(', ')} };`] : []),
    ...[...queues.values()].map((queue) =>
      commented(`chan ${queue.name} = [${sizeOf(queue)}] of { ${symbols ? 'mtype' : 'int'} };`, queue.channel.model),
    ),
  ];
}
