// `unanswered-request`, by walking one automaton with a count of the messages to and from one peer.

const MOST_COUNTED = 4;

export function hasUnansweredRequest([start], peer) {
  const places = new Map();
  const visit = (state, owed, hasAsked) => places.set([state.index, owed, hasAsked].join(), { state, owed, hasAsked });
  const isWithPeer = (kind, { letter }) => letter.kind === kind && letter.peer === peer;
  visit(start, 0, false);
  for (const { state, owed, hasAsked } of places.values()) {
    if (hasAsked && state.accepts && state.transitions.some((each) => isWithPeer('receive', each))) return true;
    for (const transition of state.transitions) {
      const { target, rows } = transition;
      const isReply = owed > 0 || rows.every(({ dotted }) => dotted);
      if (isWithPeer('send', transition)) visit(target, Math.max(owed - 1, -MOST_COUNTED), !isReply);
      else if (isWithPeer('receive', transition)) visit(target, Math.min(owed + 1, MOST_COUNTED), false);
      else visit(target, owed, hasAsked);
    }
  }
  return false;
}
