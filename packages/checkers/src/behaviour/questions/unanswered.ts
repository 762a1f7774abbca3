import { type Automaton, remembered, type Transition } from '@msclint/core';

/** How far the count of unanswered messages is followed, either way. */
const MOST_OPEN = 4;

export interface UnansweredRequest {
  readonly request: Transition;
  /** A receive that the sender waits for in a state where it may also stop. */
  readonly answer: Transition;
}

interface Place {
  readonly state: number;
  /** Messages received from the peer, less those sent to it. */
  readonly owed: number;
  /** The last event with the peer, if that is a send and no reply. */
  readonly request: Transition | undefined;
}

function isDrawnAsReply({ events }: Transition): boolean {
  return events.every((event) => 'message' in event && event.message.arrow?.line === 'dotted');
}

export function unansweredRequests({ states }: Automaton): UnansweredRequest[] {
  const optional = states.flatMap(({ accepts, transitions }) => (accepts ? transitions : []));
  const peers = new Set(optional.flatMap(({ letter }) => (letter.kind === 'receive' ? letter.message.from : [])));
  return [...peers].flatMap((peer) => {
    const found = new Map<Transition, UnansweredRequest>();
    const seen = new Map<string, Place>();
    const numbers = new Map<Transition | undefined, number>();
    const visit = (place: Place): unknown => {
      const number = remembered(numbers, place.request, () => numbers.size);
      return remembered(seen, `${place.state} ${place.owed} ${number}`, () => place);
    };
    visit({ state: 0, owed: 0, request: undefined });
    for (const { state, owed, request } of seen.values()) {
      const { accepts = false, transitions = [] } = states[state] ?? {};
      for (const transition of transitions) {
        const { letter, to } = transition;
        if (letter.kind === 'receive' && letter.message.from === peer) {
          if (accepts && request) remembered(found, request, () => ({ request, answer: transition }));
          visit({ state: to, owed: Math.min(owed + 1, MOST_OPEN), request: undefined });
        } else if (letter.kind === 'send' && letter.message.to === peer) {
          const isReply = owed > 0 || isDrawnAsReply(transition);
          visit({ state: to, owed: Math.max(owed - 1, -MOST_OPEN), request: isReply ? undefined : transition });
        } else visit({ state: to, owed, request });
      }
    }
    return [...found.values()];
  });
}
