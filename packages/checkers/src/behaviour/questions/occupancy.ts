import { type ChannelBound, remembered } from '@msclint/core';
import { attempt, Undecided } from '../budget.ts';
import type { Machine } from '../search/machine.ts';
import { Search } from '../search/search.ts';
import { hasBuffers } from '../../analyses/channels.ts';

/** The most messages that each channel of a part holds in any run. All are null if the search reaches its budget. */
export function occupancies(machine: Machine, budget: number): ChannelBound[] {
  const queues = new Map<string, Omit<ChannelBound, 'bound'> & { cells: Set<number>; peak: number }>();
  for (const { message, cell } of machine.routes.values()) {
    const { from, to, model } = message.channel;
    const label = model === 'fifo-per-label' ? message.label : null;
    const { cells } = remembered(queues, `${from}\n${to}\n${label}`, () => ({
      from,
      to,
      label,
      cells: new Set<number>(),
      peak: 0,
    }));
    if (hasBuffers(model)) cells.add(cell);
  }
  const search = new Search(machine, { budget, order: 'all' });
  const failure = attempt(() => {
    for (const number of search.visit()) {
      const configuration = search.at(number);
      for (const queue of queues.values()) {
        let held = 0;
        for (const cell of queue.cells) held += machine.queueAt(cell, configuration).length;
        queue.peak = Math.max(queue.peak, held);
      }
    }
  });
  return [...queues.values()].map(({ from, to, label, peak }) => ({
    from,
    to,
    label,
    bound: failure instanceof Undecided ? null : peak,
  }));
}
