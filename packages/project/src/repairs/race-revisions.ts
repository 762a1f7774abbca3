import {
  type Chart,
  type ChartEvent,
  type Finding,
  fragmentsOfKind,
  isEvent,
  type MessageEnd,
  placeKey,
  quoted,
  type Range,
  type Segment,
  startsWithin,
} from '@msclint/core';
import { type Change, instructionLine, messageLine, type Revision } from './revision.ts';

/** How many places are tried for one kind of change. */
const MOST_PLACES = 6;

interface Race {
  readonly chart: Chart;
  readonly receiver: string;
  /** Absent when it is in another chart. */
  readonly earlier: MessageEnd | undefined;
  readonly later: MessageEnd;
  readonly segments: readonly Segment[];
  /** The sends in this chart that lead to the later message, its own last. */
  readonly chain: readonly { readonly participant: string; readonly range: Range }[];
}

/** For each kind of repair, what to try, smallest first. */
export function raceRevisions(finding: Finding, chart: Chart): Iterable<Revision>[] {
  const segments = chart.body ? fragmentsOfKind(chart.body, 'segment') : [];
  const run = finding.witness?.run ?? [];
  const receiver = run.at(-1)?.participant;
  const endAt = (range: Range | undefined, kind: MessageEnd['kind']): MessageEnd | undefined =>
    segments
      .flatMap(({ items }) => items)
      .find(
        (item): item is MessageEnd =>
          item.kind === kind &&
          item.participant === receiver &&
          range !== undefined &&
          placeKey(item.range) === placeKey(range),
      );
  const later = endAt(finding.range, 'receive');
  if (!later || receiver === undefined) return [];
  const isEarly = finding.kind === 'early';
  const earlier = endAt(finding.related[0]?.range, isEarly ? 'send' : 'receive');
  const chain = run.filter(
    ({ action, range }) => action === 'send' && range !== earlier?.range && startsWithin(range, chart.range),
  );
  const race = { chart, receiver, earlier, later, segments, chain };
  // In an informal chart, a move would mostly just bring the race under an assumption.
  return [
    chart.reading === 'strict' ? moves(race) : [],
    acknowledgements(race),
    bothOrders(race),
    ...(isEarly ? [[sendsFirst(race)]] : []),
  ];
}

function sendsFirst({ chart, receiver, later }: Race): Revision {
  return {
    title: `Say that ${receiver}, like the others, makes its sends before it reads`,
    changes: [{ above: later.range.line, text: instructionLine(chart, 'receives=after-sends') }],
  };
}

/** The receiver tells somebody on the way to the later message that the earlier event has happened. */
function* acknowledgements({ chart, receiver, earlier, later, chain }: Race): Generator<Revision> {
  const what = earlier?.kind === 'receive' ? 'ack' : 'go ahead';
  const line = (from: string, to: string): string =>
    messageLine(chart, from, to, from === receiver ? what : 'go ahead');
  const links = chain.filter(({ participant }) => participant !== receiver).slice(-MOST_PLACES);
  const peer = earlier && (earlier.kind === 'receive' ? earlier.message.from : earlier.message.to);
  const isKnown = (name: string | undefined): name is string => chart.participants.some((each) => each.name === name);
  const listeners = [...new Set([peer, ...links.map(({ participant }) => participant)].filter(isKnown))];
  const title = (listener: string): string => `Have ${listener} wait for word from ${receiver}`;
  if (earlier) {
    for (const listener of listeners)
      yield { title: title(listener), changes: [{ below: earlier.range.endLine, text: line(receiver, listener) }] };
  }
  for (const { participant, range } of links)
    yield { title: title(participant), changes: [{ above: range.line, text: line(receiver, participant) }] };
  if (!earlier || !isKnown(peer)) return;
  for (const { participant, range } of links.filter((link) => link.participant !== peer)) {
    const relay: Change = { above: range.line, text: line(peer, participant) };
    const first = earlier.kind === 'receive' ? [{ below: earlier.range.endLine, text: line(receiver, peer) }] : [];
    yield { title: `${title(participant)}, through ${peer}`, changes: [...first, relay] };
  }
  if (later.message.delivery === 'complete' && earlier.kind === 'receive') {
    // Where the sender has just been busy, the word must not race with that in turn.
    const sender = later.message.from;
    const changes = [
      { above: earlier.range.line, text: messageLine(chart, sender, peer, 'ready') },
      { below: earlier.range.endLine, text: line(receiver, sender) },
    ];
    if (sender !== peer) yield { title: `Have ${sender} and ${peer} take turns`, changes };
  }
}

/** The events that start the rows of the segment that holds both messages. */
function rowsAround({ segments, earlier, later }: Race): ChartEvent[] {
  const items = segments.find(
    (segment) => earlier && segment.items.includes(earlier) && segment.items.includes(later),
  )?.items;
  const rows = new Map(
    (items ?? [])
      .filter(isEvent)
      .toReversed()
      .map((event) => [event.range.line, event]),
  );
  return [...rows.values()].toSorted((a, b) => a.range.line - b.range.line);
}

function endsOf(event: ChartEvent): [string, string] {
  return 'message' in event ? [event.message.from, event.message.to] : [event.participant, event.participant];
}

/** The second may be a consequence of the first, or the two are one conversation, so they keep their order. */
function belongTogether(first: ChartEvent, second: ChartEvent): boolean {
  const [[a, b], [c, d]] = [endsOf(first), endsOf(second)];
  return b === c || (a === c && b === d);
}

function* moves(race: Race): Generator<Revision> {
  const rows = rowsAround(race);
  const named = (event: ChartEvent): string =>
    quoted('message' in event ? event.message.type : event.kind === 'action' ? event.label : event.timer);
  const movable = rows.filter(({ range }) =>
    [race.earlier, race.later, ...race.chain].some((each) => each?.range.line === range.line),
  );
  const options = movable.slice(-MOST_PLACES).flatMap((row) =>
    [-1, 1].flatMap((direction) => {
      const found: { distance: number; revision: Revision }[] = [];
      for (let distance = 1; distance <= MOST_PLACES; distance++) {
        const other = rows[rows.indexOf(row) + direction * distance];
        if (!other || (direction < 0 ? belongTogether(other, row) : belongTogether(row, other))) break;
        // Past a row of other participants, nothing has changed.
        if (!endsOf(other).some((name) => endsOf(row).includes(name))) continue;
        const move = row.range.line;
        const change = direction < 0 ? { move, above: other.range.line } : { move, below: other.range.endLine };
        const title = `Move ${named(row)} ${direction < 0 ? 'above' : 'below'} ${named(other)}`;
        found.push({ distance, revision: { title, changes: [change] } });
      }
      return found;
    }),
  );
  yield* options
    .toSorted((a, b) => a.distance - b.distance)
    .slice(0, 2 * MOST_PLACES)
    .map(({ revision }) => revision);
}

function* bothOrders(race: Race): Generator<Revision> {
  const { chart, receiver, earlier, later } = race;
  const rows = rowsAround(race);
  if (!earlier || rows.length === 0 || earlier.range.line >= later.range.line) return;
  const title = `Let ${receiver} take the two in either order`;
  const own = rows.filter((row) => endsOf(row).includes(receiver));
  const [first, last] = [earlier, later].map(({ range }) => own.findIndex((row) => row.range.line === range.line));
  const region = (from = 0, to = 0): Revision[] => {
    const [top, bottom] = [own[from], own[to]];
    if (!top || !bottom) return [];
    const changes = [
      { above: top.range.line, text: instructionLine(chart, `any-order ${receiver}`) },
      { below: bottom.range.endLine, text: instructionLine(chart, 'end') },
    ];
    return [{ title: from === first && to === last ? title : `Let ${receiver} take these in any order`, changes }];
  };
  // A `par` shows in every renderer, but only two neighbouring rows make one without setting others free.
  if (
    rows[rows.findIndex(({ range }) => range.line === earlier.range.line) + 1]?.range.line === later.range.line &&
    chart.idioms?.parallel
  ) {
    const [open, next] = chart.idioms.parallel;
    yield {
      title,
      changes: [
        { above: earlier.range.line, text: open },
        { above: later.range.line, text: next },
        { below: later.range.endLine, text: 'end' },
      ],
    };
  }
  // Once two events are unordered, the next on either side can race with both.
  for (let extra = 0; extra <= MOST_PLACES; extra++) {
    for (let above = 0; above <= Math.min(extra, 2); above++)
      yield* region((first ?? 0) - above, (last ?? 0) + extra - above);
  }
}
