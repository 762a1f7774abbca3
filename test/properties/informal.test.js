import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventsOf, judgePath } from '../reference/orders.js';
import { oneChart, PARTICIPANTS, writeSpec } from '../reference/random-specs.js';
import { checkMarkdown, informal } from '../support/charts.js';
import { seeded, SMALL_BUDGET } from '../support/seeded.js';

const ends = fc.shuffledSubarray(PARTICIPANTS, { minLength: 2, maxLength: 2 });
const row = fc.record({
  ends,
  arrow: fc.constantFrom('->>', '-->>', '-)', '-)'),
  noteAbove: fc.oneof({ weight: 7, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: ends }),
});

/** The assumptions by their sentences, on a chart without blocks. Returns each unexplained race's rule and line. */
function unexplained(rows, actor) {
  const between = (first, last) => rows.filter(({ line }) => line > (first?.line ?? 0) && line < last.line);
  const answers = new Map();
  for (const message of rows) {
    const isOpen = (other) => !answers.has(other.line) && ![...answers.values()].includes(other);
    const asked = between(undefined, message).findLast(
      (other) => other.from === message.to && other.to === message.from && isOpen(other),
    );
    if (asked) answers.set(message.line, asked);
  }
  const isReply = ({ line }) => answers.has(line);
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
    (f.kind === 'send' && e.index < f.index && startsPhase(f.message)) ||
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
    .map(([e, f]) => `${e.message.arrow === '-)' ? 'race' : 'possible-race'}@${f.message.line}`);
}

test('the informal reading reports what no assumption explains', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(
      fc.array(row, { minLength: 3, maxLength: 9 }),
      fc.constantFrom('A', undefined, undefined),
      (given, actor) => {
        const lines = PARTICIPANTS.map((name) => `${name === actor ? 'actor' : 'participant'} ${name}`);
        const rows = given.map(({ ends: [from, to], arrow, noteAbove }) => {
          if (noteAbove) lines.push(`Note over ${noteAbove.join()}: later`);
          return { from, to, arrow, noteAbove, mode: 'plain', line: 2 + lines.push(`${from}${arrow}${to}: x`) };
        });
        const { diagnostics } = informal(...lines);
        const found = diagnostics
          .filter(({ severity }) => severity !== 'info')
          .map(({ rule, range }) => `${rule}@${range.line}`);
        expect(new Set(found), lines.join('\n')).toEqual(new Set(unexplained(rows, actor)));
        for (const { rule } of diagnostics) seen.add(rule);
      },
    ),
    seeded(1000),
  );
  expect(seen).toEqual(new Set(['race', 'possible-race', 'assumed-order']));
});

test('it only sorts what the strict reading finds: it adds no race, and proves no more', async () => {
  await fc.assert(
    fc.property(oneChart(), (spec) => {
      const [strict, loose] = ['strict', 'informal'].map((reading) =>
        checkMarkdown(writeSpec([{ ...spec[0], settings: { reading } }]).markdown, SMALL_BUDGET),
      );
      const linesOf = ({ diagnostics }) => diagnostics.map(({ range }) => range.line);
      expect(linesOf(strict)).toEqual(expect.arrayContaining([...new Set(linesOf(loose))]));
      expect(loose.results[0].verdicts.race === 'holds').toBe(strict.results[0].verdicts.race === 'holds');
    }),
    seeded(200),
  );
});
