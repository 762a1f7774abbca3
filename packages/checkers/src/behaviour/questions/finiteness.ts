import { type Automaton, stronglyConnected } from '@msclint/core';
import type { Machine } from '../search/machine.ts';

export function isFinite({ states }: Automaton): boolean {
  const targetsOf = (state: number): number[] => states[state]?.transitions.map(({ to }) => to) ?? [];
  return stronglyConnected(states.keys(), targetsOf).every(
    ([state = 0, other]) => other === undefined && !targetsOf(state).includes(state),
  );
}

/** Some sender can go round a loop, and its channel has no capacity. */
export function canOverflow({ routes }: Machine): boolean {
  const senders = new Set(
    [...routes.values()].flatMap(({ message, sender }) => (message.capacity === Infinity ? sender : [])),
  );
  return [...senders].some(({ automaton }) => !isFinite(automaton));
}
