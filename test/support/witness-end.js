// Where a witness leaves an implementation. Unlike the reference's replay, it needs no generated specification.
import { backlogOf, discards, takes } from '@msclint/core';

function isStep(letter, { action, label, peer, delivery }) {
  const { kind, message } = letter;
  const other = message && (kind === 'send' ? message.to : message.from);
  return kind === (delivery === 'found' ? 'found' : action) && letter.label === label && (!message || other === peer);
}

/** Gives the participants' `states`, the `waiting` messages, and the `peak` number that waited in one channel. */
export function endOf({ automata }, run) {
  const statesOf = new Map(automata.map(({ participant, states }) => [participant, states]));
  const states = new Map(automata.map((automaton) => [automaton.participant, automaton.states[0]]));
  const waiting = [];
  let peak = 0;
  for (const step of run) {
    const { participant, action, label, peer, delivery } = step;
    const transition = states.get(participant).transitions.find(({ letter }) => isStep(letter, step));
    if (action !== 'discard') states.set(participant, statesOf.get(participant)[transition.to]);
    if (action === 'send' && !delivery) {
      const { message } = transition.letter;
      waiting.push(message);
      peak = Math.max(peak, waiting.filter(({ channel }) => channel === message.channel).length);
    } else if (action === 'discard' || (action === 'receive' && !delivery)) {
      const isTaken = (message) => message.from === peer && message.to === participant && message.label === label;
      waiting.splice(waiting.findIndex(isTaken), 1);
    }
  }
  return { states, waiting, peak };
}

/** Whether some part has not ended properly there, though nobody in it can move. */
export function hasHalted({ parts, channels }, { states, waiting }) {
  const isTakeable = (message) => takes(states.get(message.to), message) || discards(states.get(message.to), message);
  const canSend = (message) => {
    if (message.fate === 'lost' || message.channel.model === 'unbuffered') return true;
    if (message.channel.model === 'sync') return message.fate === 'either' || isTakeable(message);
    const backlog = backlogOf(message, channels);
    return waiting.filter(({ channel }) => backlog.includes(channel)).length < message.capacity;
  };
  const inboxOf = (participant) => waiting.filter(({ to }) => to === participant);
  const canMove = (participant) => {
    const inbox = inboxOf(participant);
    if (inbox.some(({ channel }) => channel.model === 'unbuffered')) return false;
    const firsts = inbox.filter((message) => message === inbox.find(({ channel }) => channel === message.channel));
    const { transitions } = states.get(participant);
    return (
      firsts.some(isTakeable) ||
      transitions.some(({ letter: { kind, message } }) => !message || (kind === 'send' && canSend(message)))
    );
  };
  const hasEnded = (participant) => states.get(participant).accepts && inboxOf(participant).length === 0;
  return parts.some((part) => !part.every(hasEnded) && !part.some(canMove));
}
