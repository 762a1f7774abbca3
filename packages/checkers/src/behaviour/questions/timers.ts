import { type Automaton, type ChartEvent, remembered } from '@msclint/core';
import type { Misuse } from '../../analyses/lifetimes.ts';

/** The timeouts and stops that an automaton can reach while their timer is not running. */
export function timerMisuses({ states }: Automaton): Misuse[] {
  const events = states.flatMap(({ transitions }) => transitions.map((transition) => transition.events[0]));
  const timers = new Set(events.flatMap((event) => (event.kind === 'timer' ? event.timer : [])));
  const misuses = new Map<ChartEvent, Misuse>();
  for (const timer of timers) {
    /** By state: how the timer came not to be running there. */
    const idle = new Map<number, Misuse['ending']>([[0, {}]]);
    for (const { transitions } of states) {
      for (const {
        letter,
        to,
        events: [event],
      } of transitions)
        if (letter.label === timer && (letter.kind === 'stop' || letter.kind === 'timeout'))
          remembered(idle, to, () => event);
    }
    for (const [state, ending] of idle) {
      for (const {
        to,
        events: [event],
      } of states[state]?.transitions ?? []) {
        if (event.kind !== 'timer' || event.timer !== timer) remembered(idle, to, () => ending);
        else if (event.operation !== 'start')
          remembered(misuses, event, (): Misuse => ({ event, of: 'timer', ending }));
      }
    }
  }
  return [...misuses.values()];
}
