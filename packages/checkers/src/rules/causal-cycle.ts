import { type Finding, listOf, LONGEST_WITNESS, type Message } from '@msclint/core';
import { type EventNode, EventOrders } from '../analyses/event-order.ts';
import { nameOf, runStep } from '../analyses/naming.ts';
import { MESSAGE_RULES, type Rule } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

export const causalCycle: Rule = {
  name: 'causal-cycle',
  summary: 'Some events each wait for the next, so none of them can happen.',
  explanation: `Under \`channels=sync\` a sender waits until its message is taken. Two messages that cross then wait for each other:

    %% msc: channels=sync
    %% msc: delay 1
    A->>B: close
    B->>A: close

Have one side receive before it sends, or choose a channel model with buffers.`,
  needs: MESSAGE_RULES,
  givesVerdict: () => true,
  check: (use, group) =>
    group
      .analysis(EventOrders)
      .within(use)
      .flatMap(({ cycles }) => cycles.map((cycle) => ({ finding: cycleFinding(cycle, use) }))),
};

const MOST_NAMED = 4;

function cycleFinding(cycle: readonly EventNode[], { chart, transport }: ChartUse): Finding {
  const ends = cycle.flatMap(({ event }) => ('message' in event ? event : []));
  const messages: Message[] = [...new Set(ends.map(({ message }) => message))];
  const [first, ...others] = messages;
  const names = messages.slice(0, MOST_NAMED).map(nameOf);
  if (messages.length > MOST_NAMED) names.push(`${messages.length - MOST_NAMED} more`);
  const isSync = transport.channels === 'sync';
  return {
    rule: 'causal-cycle',
    severity: 'error',
    message: `${listOf(names)} can never be delivered, because ${others.length > 0 ? 'each waits for another' : 'it waits for itself'}.`,
    range: first?.range ?? cycle[0]?.event.range ?? chart.opening,
    label: 'waits',
    related: others.slice(0, LONGEST_WITNESS).map(({ range }) => ({ range, label: 'waits too' })),
    cause: isSync
      ? 'Under `channels=sync` a sender waits until its message is taken, so messages cannot cross.'
      : undefined,
    remedy: isSync
      ? 'have one side receive before it sends, or choose a channel model with buffers.'
      : 'have one participant send before it receives.',
    witness: { path: [], run: ends.slice(0, LONGEST_WITNESS).map(runStep), shortened: ends.length > LONGEST_WITNESS },
  };
}
