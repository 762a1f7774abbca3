// The visual and the causal order of one path, straight from their definitions.
import * as fc from 'fast-check';
import { listUses, TooManyPaths } from './paths.js';
import { closure, relation } from './relations.js';

const MOST_EVENTS = 70;

/**
 * Each event has `drawnAfter`, the events above it on its lifeline. Events and marks have `above`, all the events and
 * marks that their path has passed, and `scopes`, the charts, loops and parallel branches that they are in.
 */
export function unfold(term) {
  const [events, marks] = [[], []];
  const place = (part, above, scopes) => {
    if (part.sequence) return part.sequence.reduce((sofar, each) => place(each, sofar, scopes), above);
    if (part.parallel)
      return [...new Set(part.parallel.flatMap((each) => place(each, above, [...scopes, { scope: 'branch' }])))];
    if (part.scope) return place(part.inner, above, [...scopes, { scope: part.scope }]);
    if (!part.rows) return [...above, marks[marks.push({ ...part, above, scopes }) - 1]];
    const placed = [...above];
    const add = (kind, participant, message, rowIndex) => {
      const coregion = part.coregions.find(
        ({ who, from, to }) => who === participant && from <= rowIndex && rowIndex <= to,
      );
      const isSibling = (other) => coregion && other.coregion === coregion && !above.includes(other);
      const drawnAfter = placed.filter((other) => other.participant === participant && !isSibling(other));
      const event = {
        kind,
        participant,
        message,
        coregion,
        drawnAfter,
        above,
        scopes,
        ...part.transport,
        index: events.length,
      };
      message[kind] = event;
      events.push(event);
      placed.push(event);
    };
    const messages = part.rows.map((row) => ({ ...row }));
    for (const [index, message] of messages.entries()) {
      const { from, to, mode } = message;
      if (mode === 'self') add('action', from, message, index);
      else if (mode !== 'found') add('send', from, message, index);
      if (mode !== 'self' && mode !== 'lost' && !message.delay) add('receive', to, message, index);
      if (mode === 'two-way') {
        const reply = { ...part.rows[index], from: to, to: from };
        add('send', to, reply, index);
        add('receive', from, reply, index);
      }
      for (const [sent, due] of messages.entries())
        if (due.delay && sent + due.delay === index) add('receive', due.to, due, index);
    }
    return placed;
  };
  place(term, [], []);
  if (events.length > MOST_EVENTS) throw new TooManyPaths();
  return { events, marks };
}

export const eventsOf = (term) => unfold(term).events;

/** Each use of each chart, with its paths unfolded. A specification with too many is left out of the property test. */
export function unfoldUses(charts, transport) {
  try {
    return listUses(charts, transport).map(({ id, paths }) => ({ id, paths: paths.map(({ term }) => unfold(term)) }));
  } catch (error) {
    fc.pre(!(error instanceof TooManyPaths));
    throw error;
  }
}

const isDelivery = (e, f) => e.kind === 'send' && e.message.receive === f;
const isHandshake = (e, f) => e.channels === 'sync' && (isDelivery(e, f) || isDelivery(f, e));

function sharesChannel(model, a, b) {
  if (model === 'unordered') return false;
  return model === 'mailbox' || (a.from === b.from && (model !== 'fifo-per-label' || a.label === b.label));
}

/** `assumed(e, f)` adds orders that are taken as given, and `enforced(e, f)` general orderings. */
export function judgePath(events, assumed = () => false, enforced = () => false) {
  const over = (holds) => {
    const matrix = closure(relation(events.length, (a, b) => holds(events[a], events[b])));
    return (e, f) => matrix[e.index][f.index];
  };
  const pairs = events.flatMap((e) => events.map((f) => [e, f]));
  const isDrawnAbove = (e, f) => f.drawnAfter.includes(e) || enforced(e, f);
  const visual = over((e, f) => isDrawnAbove(e, f) || isDelivery(e, f) || isHandshake(e, f));
  const hasCycle = pairs.some(([e, f]) => isDrawnAbove(e, f) && visual(f, e));

  const areOnOneChannel = (e, f) =>
    [e, f].every(
      (end) => end.kind === 'receive' && end.message.send && sharesChannel(end.channels, e.message, f.message),
    ) &&
    e.participant === f.participant &&
    e !== f;
  const breaksFifo = pairs.some(
    ([e, f]) =>
      areOnOneChannel(e, f) &&
      visual(e, f) &&
      (e.channels === 'mailbox' && f.channels === 'mailbox'
        ? visual(f.message.send, e.message.send)
        : !visual(e.message.send, f.message.send)),
  );

  const causal = over(
    (e, f) =>
      isDelivery(e, f) ||
      isHandshake(e, f) ||
      assumed(e, f) ||
      enforced(e, f) ||
      (isDrawnAbove(e, f) && (f.kind !== 'receive' || f.channels === 'sync')) ||
      (isDrawnAbove(e, f) && e.kind !== 'receive' && e.receives === 'after-sends') ||
      (areOnOneChannel(e, f) && visual(e.message.send, f.message.send)),
  );
  const unordered = pairs.filter(([e, f]) => isDrawnAbove(e, f) && e.kind !== 'action' && !causal(e, f));
  const standsBetween = (e, f) => (other) =>
    other.participant === f.participant &&
    (other.kind === 'receive' || other.kind === e.kind) &&
    ![e, f].includes(other) &&
    visual(e, other) &&
    visual(other, f);
  return {
    hasCycle,
    breaksFifo,
    hasRace: unordered.length > 0,
    races: unordered.filter(([e, f]) => !events.some(standsBetween(e, f))),
  };
}
