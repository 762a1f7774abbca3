// The assumptions of the informal reading, straight from their sentences.
import { remembered } from '@msclint/core';
import { eventsOf, judgePath } from './orders.js';
import { PARTICIPANTS } from './random-specs.js';

/**
 * The races that no assumption explains, in a chart whose only blocks are loops. Rounds do not overlap, so one stands
 * for all.
 */
export function unexplainedRaces(rows, actor) {
  const between = (first, last) => rows.filter(({ line }) => line > (first?.line ?? 0) && line < last.line);
  const above = (message) => between(undefined, message);
  const goesBack = (message) => (other) => other.from === message.to && other.to === message.from;
  const isOwed = (request, now) => !isReply(request) && !between(request, now).some(goesBack(request));
  const isReply = memoised((message) =>
    above(message)
      .filter(goesBack(message))
      .some((request) => isOwed(request, message) || (!isReply(request) && message.arrow === '-->>')),
  );
  const isCall = (message) => message.arrow === '->>' && !isReply(message);
  // Who still waits for `call` when `now` is sent: its sender, and those who wait for the call that it serves.
  const waitingFor = (call, now) => {
    if (
      !call ||
      !isCall(call) ||
      between(call, now).some(({ from }) => from === call.from) ||
      (call !== now && call.from === now.from)
    )
      return [];
    const served = between(undefined, call).findLast((other) => isCall(other) && other.to === call.from);
    const isAnswered =
      served &&
      between(served, call).some((other) => isReply(other) && other.from === served.to && other.to === served.from);
    return [call.from, ...(isAnswered ? [] : waitingFor(served, now))];
  };
  const startsPhase = (message) =>
    message.from === actor ||
    ![...between(undefined, message), message].some(
      ({ from, to, arrow }) => to === message.from || (from === message.from && arrow === '-)'),
    );
  const asksAgain = (message) => {
    const latest = above(message).findLast(({ from, to }) => [from, to].includes(message.from));
    return latest !== undefined && goesBack(message)(latest) && isReply(latest);
  };
  const opensScene = (message) =>
    message.opensBlock && !above(message).some((other) => other.to === message.from && isOwed(other, message));
  const waitsForAll = (message) =>
    startsPhase(message) || (message.arrow !== '-)' && (asksAgain(message) || opensScene(message)));
  const starterOf = (message) => {
    const prompt = above(message).findLast(({ to }) => to === message.from);
    return prompt ? starterOf(prompt) : message.from;
  };
  const mayPass = (first, second) =>
    [first, second].every(({ arrow }) => arrow !== '-)') &&
    (starterOf(first) !== starterOf(second) || rows.every(({ from }) => from !== second.to));

  // A note is a local step on each lifeline that it covers, and the return of a call is one on each that waits for it.
  const steps = (names, line, role) => names.map((from) => ({ from, mode: 'self', line, role }));
  const covered = (note = []) =>
    PARTICIPANTS.filter((name) => note.some((end) => end <= name) && note.some((end) => end >= name));
  const withSteps = rows.flatMap((each) => [
    ...steps(covered(each.noteAbove), each.line, 'note'),
    each,
    ...steps(waitingFor(each, each), each.line, 'return'),
  ]);
  const events = eventsOf({ rows: withSteps, coregions: [], transport: { channels: 'fifo', receives: 'eager' } });
  const receiveOn = (line) => events.find(({ kind, message }) => kind === 'receive' && message.line === line);
  const assumed = (e, f) =>
    (e.message.role === 'note' && f.message.role === 'note' && e.message.line === f.message.line) ||
    (f.kind === 'send' && e.index < f.index && waitsForAll(f.message)) ||
    (f.message.role === 'return' && [receiveOn(f.message.line), ...receiveOn(f.message.line).drawnAfter].includes(e));
  const isAnsweredAtOnce = (event) => {
    const next = events.find(
      (other) => other.index > event.index && other.kind !== 'action' && other.participant === event.participant,
    );
    return !isReply(event.message) && next?.kind === 'send' && next.message.to === event.message.from;
  };
  return judgePath(events, assumed)
    .races.filter(([e]) => e.kind === 'receive')
    .filter(([, { message }]) => !(isReply(message) && message.arrow !== '-)'))
    .filter(([e, f]) => f.participant !== actor && !(isAnsweredAtOnce(e) && isAnsweredAtOnce(f)))
    .filter(([e, f]) => !mayPass(e.message, f.message))
    .map(([e, f]) => ({ first: e.message, second: f.message }));
}

function memoised(compute) {
  const known = new Map();
  return (message) => remembered(known, message.line, () => compute(message));
}

/** Whether two participants compete at an `alt` with these branches, which `after` follows. Each is one row, or none. */
export function isContested(branches, after) {
  const isOutcome = (row) => row !== after && row.arrow === '-->>';
  const openers = branches.map((row) => row ?? after).filter((row) => row && !isOutcome(row));
  const compete = (a, b) => a.from !== b.from && (![a, b].includes(after) || (a.from === b.to && a.to === b.from));
  return openers.some((a) => openers.some((b) => compete(a, b)));
}
