// Random specifications with one root, as lists of charts for `writeSpec`. The root is the last chart, or all those
// with a `protocol`. Plain chance hardly ever gives one that can be implemented, so a draft is mostly laid out with the
// turn passing from each receiver to the next sender, and with choices that one participant announces.
import * as fc from 'fast-check';
import { CHANNELS, rarely, weighted } from './random-specs.js';

const LABELS = ['x', 'y', 'z'];
const oneOf = (...values) => fc.constantFrom(...values);
const often = (usual, other) => weighted([3, fc.constant(usual)], [1, fc.constant(other)]);
const some = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength });
const pick = (list, index) => list[index % list.length];
const casts = (...names) => oneOf(...names.map((letters) => letters.split('')));

const rowDraft = fc.record({
  sender: weighted([4, fc.constant(null)], [1, fc.nat(3)]),
  receiver: fc.nat(2),
  label: oneOf('x', 'y'),
  mode: weighted([7, fc.constant('plain')], [1, oneOf('lost', 'found', 'self', 'timeout', 'start timer')]),
  isAnswered: often(false, true),
  dotted: often(false, true),
  delay: rarely(oneOf(1, 1, 2), 0),
});

const rowsDraft = (longest) =>
  fc.record({ type: fc.constant('rows'), list: some(rowDraft, 1, longest), coregion: rarely(fc.nat(3), null) });

/** Shapes that authors write to make a protocol sound, and `two-choosers`, which often implies a scenario. */
const idiomDraft = fc.record({
  type: oneOf('retry', 'either-order', 'crossing', 'two-choosers', 'two-choosers'),
  list: some(rowDraft, 2, 2),
});

function bodyDraft({ depth, finite, ids = [] }, canBreak = true) {
  const block = (type, least, most, breaks = canBreak, times = fc.constant(undefined)) =>
    fc.record({
      type: fc.constant(type),
      branches: some(bodyDraft({ depth: depth - 1, finite, ids }, breaks), least, most),
      isAnnounced: often(true, false),
      times,
    });
  const choices = [[depth > 0 ? 5 : 20, rowsDraft(depth > 0 ? 3 : 2)]];
  choices.push([depth > 0 ? 2 : 4, finite ? idiomDraft.filter(({ type }) => type !== 'retry') : idiomDraft]);
  if (ids.length > 0) choices.push([2, fc.record({ type: fc.constant('ref'), id: oneOf(...ids) })]);
  if (depth > 0) {
    const times = oneOf(...(finite ? [] : [undefined, undefined, [0], [0], [2]]), [0, 1], [1, 2], [2, 2]);
    choices.push([4, block('alt', 2, 3)], [1, block('opt', 1, 1)], [1, block('par', 2, 2, false)]);
    choices.push([finite ? 1 : 4, block('loop', 1, 1, true, times)]);
    if (canBreak) choices.push([1, block('break', 1, 1)]);
  }
  return some(weighted(...choices), 1, depth > 0 ? 2 : 1);
}

const message = (from, to, label, more) => ({ from, to, label, mode: 'plain', delay: 0, ...more });
const arrow = ([from, to], label) => message(from, to, label, from === to && { mode: 'self' });
const rows = (...list) => ({ type: 'rows', rows: list, coregions: [] });
const timer = (from, kind) => message(from, from, 'T', { mode: 'self', timer: kind });

/** Turns drafts into statements, and keeps track of whose turn it is. */
class Layout {
  constructor(cast, turn = cast[0]) {
    this.cast = cast;
    this.turn = turn;
  }

  body(drafts) {
    return drafts.flatMap((draft) => this.#statement(draft));
  }

  /** The turn goes back to `owner` at the end. */
  round(drafts, owner = this.turn) {
    const body = this.body(drafts);
    if (this.turn !== owner) body.push(rows(message(this.turn, owner, 'x')));
    this.turn = owner;
    return body;
  }

  /** Messages that pass the turn round the whole cast, so that each learns `label`. */
  announcement(label) {
    const order = [this.turn, ...this.#others(this.turn)];
    this.turn = order.at(-1);
    return rows(...order.slice(1).map((to, index) => message(order[index], to, label)));
  }

  #others(who) {
    return this.cast.filter((other) => other !== who);
  }

  #ends({ sender, receiver }) {
    const from = sender === null ? this.turn : pick(this.cast, sender);
    return [from, pick(this.#others(from), receiver)];
  }

  #rows({ list, coregion }) {
    const laid = list.flatMap((draft) => {
      const [from, to] = this.#ends(draft);
      const { label, mode, isAnswered, dotted, delay } = draft;
      if (mode === 'timeout' || mode === 'start timer') return timer(from, mode);
      if (mode === 'self') return message(from, from, label, { mode });
      if (mode === 'found') return message(to, from, label, { mode });
      if (mode === 'lost') return message(from, to, label, { mode, dotted });
      this.turn = isAnswered ? from : to;
      const request = message(from, to, label, { dotted, delay: isAnswered ? 0 : delay });
      return isAnswered ? [request, message(to, from, label)] : request;
    });
    for (const [index, row] of laid.entries()) {
      const passed = laid.slice(index + 1, index + 1 + row.delay);
      row.delay = passed.some((other) => other.timer) ? 0 : passed.length;
    }
    const coregions = coregion === null ? [] : [{ who: pick(this.cast, coregion), from: 0, to: laid.length - 1 }];
    return { type: 'rows', rows: laid, coregions };
  }

  #idiom({ type, list: [first, second] }) {
    const [from, to] = this.#ends(first);
    const there = message(from, to, first.label);
    if (type === 'retry') {
      const failure = rows({ ...there, mode: 'lost' }, timer(from, 'timeout'));
      return [{ type: 'loop', times: [0], branches: [[failure]] }, rows(there, message(to, from, second.label))];
    }
    this.turn = to;
    if (type === 'either-order') {
      const other = message(pick(this.#others(to), second.receiver), to, second.label);
      return { type: 'alt', branches: [[rows(there, other)], [rows(other, there)]] };
    }
    if (type === 'two-choosers') {
      const [third, fourth = third] = this.#others(from).filter((other) => other !== to);
      const ends = third ? [from + to, third + fourth] : [from + from, to + to];
      return { type: 'alt', branches: ['x', 'y'].map((label) => [rows(...ends.map((pair) => arrow(pair, label)))]) };
    }
    const back = message(to, from, second.label);
    const orders = [rows(back, there), rows(there, back), rows({ ...there, delay: 1 }, back)];
    return { type: 'alt', branches: orders.slice(second.dotted ? 1 : 0).map((order) => [order]) };
  }

  #statement(draft) {
    const { type, branches, isAnnounced, times } = draft;
    if (type === 'ref') return { ...draft, over: this.cast[0] };
    if (type === 'rows') return this.#rows(draft);
    if (!branches) return this.#idiom(draft);
    const owner = this.turn;
    const announced = (label) => (isAnnounced && type !== 'par' ? [this.announcement(label)] : []);
    const laid = branches.map((branch, index) => {
      this.turn = owner;
      return [...announced(LABELS[index]), ...(isAnnounced ? this.round(branch, owner) : this.body(branch))];
    });
    const block = { type, branches: laid, ...(times && { times }) };
    return type === 'alt' ? block : [block, ...announced('z')];
  }
}

/** Everything with `key` in some charts or statements, at any depth. */
function allWith(key, value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...(key in value ? [value] : []), ...Object.values(value).flatMap((inner) => allWith(key, inner))];
}

/** The arrows and timer notes. */
export const rowsOf = (charts) => allWith('mode', charts);
export const rootsOf = (charts) =>
  charts.at(-1).settings.protocol ? charts.filter(({ settings }) => settings.protocol) : charts.slice(-1);

/** Drops the charts that the root does not use, since each would be another root, and declares who takes part. */
function finished(given) {
  const charts = given.map((chart) => ({ settings: {}, ...chart }));
  const used = new Set(rootsOf(charts));
  for (const { body, graph } of used)
    for (const { id } of allWith('id', body ?? graph)) used.add(charts.find((chart) => chart.id === id));
  return charts
    .filter((chart) => used.has(chart))
    .map((chart) => {
      const names = ['from', 'to', 'who', 'over'].flatMap((key) => allWith(key, chart.body).map((each) => each[key]));
      const participants = [...new Set(names)].filter((name) => typeof name === 'string');
      return { ...chart, participants: participants.toSorted((a, b) => a.localeCompare(b)) };
    });
}

/** One chart with blocks, which may refer to another. With `finite`, every loop has an upper bound. */
export const structuredCharts = ({ finite = false } = {}) =>
  fc
    .tuple(
      casts('AB', 'ABC', 'ABC', 'ABCD'),
      bodyDraft({ depth: 1, finite }),
      oneOf(1, 1, 2).chain((depth) => bodyDraft({ depth, finite, ids: ['part'] })),
    )
    .map(([cast, part, main]) =>
      finished([
        { id: 'part', body: new Layout(cast).round(part) },
        { id: 'main', body: new Layout(cast).body(main) },
      ]),
    );

/** Edges among `size` nodes, such that the start reaches each node and each leads on. -1 is `[*]`. */
function edgesOver(size, parents, extra) {
  const edges = parents.slice(0, size).map((parent, node) => [(parent % (node + 1)) - 1, node]);
  edges.push(...extra.map(([from, to]) => [from % size, (to % (size + 1)) - 1]));
  for (let node = 0; node < size; node++) if (!edges.some(([from]) => from === node)) edges.push([node, -1]);
  return [...new Map(edges.map((edge) => [edge.join(), edge])).values()];
}

/** A graph with cycles, some of which have no way out. */
export const graphs = () =>
  fc
    .record({
      cast: casts('AB', 'AB', 'ABC', 'ABC', 'ABCD'),
      bodies: some(bodyDraft({ depth: 0, finite: true }), 1, 4),
      parents: some(fc.nat(11), 4, 4),
      extra: some(fc.tuple(fc.nat(11), fc.nat(19)), 1, 4),
      style: oneOf('free', 'rounds', 'announced'),
    })
    .map(({ cast, bodies, parents, extra, style }) => {
      const parts = bodies.map((drafts, index) => {
        const layout = new Layout(cast);
        const start = style === 'announced' ? [layout.announcement(`n${index}`)] : [];
        return {
          id: `c${index}`,
          body: [...start, ...(style === 'free' ? layout.body(drafts) : layout.round(drafts))],
        };
      });
      const graph = { nodes: parts.map(({ id }) => ({ id })), edges: edgesOver(parts.length, parents, extra) };
      return finished([...parts, { id: 'main', graph }]);
    });

/**
 * A deterministic automaton over whole messages, as a graph. Each state has one sender, and the end has no successors.
 * Nothing makes a sender wait, so many are streams. Without `endless`, each state can reach the end.
 */
export const messageAutomata = ({ endless = true } = {}) =>
  fc
    .tuple(
      casts('AB', 'ABC', 'ABC', 'ABCD'),
      some(
        fc.record({
          sender: fc.nat(11),
          moves: some(fc.record({ receiver: fc.nat(5), label: oneOf(...LABELS), target: fc.nat(59) }), 1, 2),
        }),
        1,
        5,
      ),
      endless ? often(false, true) : fc.constant(false),
    )
    .map(([cast, states, isEndless]) => {
      const nodes = states.map(() => ({}));
      const edges = [[-1, 0]];
      const parts = new Map();
      for (const [state, { sender, moves }] of states.entries()) {
        const from = pick(cast, sender);
        const others = cast.filter((other) => other !== from);
        const offered = new Set();
        for (const [index, { receiver, label, target }] of moves.entries()) {
          const to = pick(others, receiver);
          const id = `${from}${to}${label}`;
          if (offered.has(id)) continue;
          offered.add(id);
          parts.set(id, { id, body: [rows(message(from, to, label))] });
          // The first moves form a chain, so that each state is reached.
          const onward = index === 0 ? state + 1 : target % (states.length + 1);
          const next = onward < states.length ? onward : isEndless && index === 0 ? target % states.length : -1;
          edges.push([state, nodes.length], [nodes.length, next]);
          nodes.push({ id });
        }
      }
      return finished([...parts.values(), { id: 'main', graph: { nodes, edges } }]);
    });

const inProtocol = (bodies, more) =>
  finished(bodies.map((body, index) => ({ id: `s${index}`, settings: { protocol: 'p', ...more }, body })));

/** The scenarios of one protocol, without `state:` notes. */
export const scenarioSets = () =>
  fc
    .tuple(
      casts('AB', 'ABC', 'ABC', 'ABCD'),
      some(weighted([4, bodyDraft({ depth: 0, finite: true })], [1, bodyDraft({ depth: 1, finite: true })]), 2, 4),
    )
    .map(([cast, drafts]) => inProtocol(drafts.map((each) => new Layout(cast).body(each))));

/** Scenarios that draw the same arrows, and differ in which labels go together. They imply others, and seldom stick. */
export const labelMixes = () => {
  const apart = oneOf('AA BB CC', 'AB CC DD', 'AB CD EF', 'AA BB CC DD', 'AB BC DD EE').map((text) => text.split(' '));
  const anyArrows = (least, most) => some(some(oneOf('A', 'B', 'C', 'D'), 2, 2), least, most);
  const codes = fc.shuffledSubarray([...Array(16).keys()], { minLength: 2, maxLength: 10 });
  return fc
    .tuple(fc.oneof(apart, anyArrows(2, 4)), anyArrows(0, 2), codes)
    .map(([varying, fixed, mixes]) =>
      inProtocol(
        mixes.map((bits) => [
          rows(
            ...varying.map((ends, index) => arrow(ends, LABELS[(bits >> index) & 1])),
            ...fixed.map((ends) => arrow(ends, 'z')),
          ),
        ]),
      ),
    );
};

/** A protocol whose charts are merged at `state:` notes. */
export const mergedProtocols = () => {
  const name = weighted([5, fc.constant('Idle')], [2, fc.constant('Busy')], [1, oneOf('Done', null)]);
  const scenario = fc.record({
    drafts: weighted([4, some(rowsDraft(2), 1, 2)], [1, bodyDraft({ depth: 1, finite: false })]),
    starter: rarely(fc.nat(2), 0),
    isClosed: often(true, false),
    top: name,
    middle: often(null, 'Busy'),
    bottom: name,
    odd: rarely(fc.record({ index: fc.nat(2), top: name, bottom: name }), null),
  });
  return fc
    .tuple(casts('AB', 'AB', 'ABC'), some(scenario, 1, 3), oneOf(null, null, 'Idle', 'Done', 'Idle,Busy'))
    .map(([cast, scenarios, final]) => {
      const bodies = scenarios.map(({ drafts, starter, isClosed, odd, middle, ...usual }, index) => {
        const layout = new Layout(cast, pick(cast, starter));
        const [first, ...rest] = isClosed ? layout.round(drafts) : layout.body(drafts);
        const active = (statements) =>
          cast.filter((who) =>
            rowsOf(statements).some(
              ({ from, to, mode }) => (from === who && mode !== 'found') || (to === who && mode !== 'lost'),
            ),
          );
        const notes = (statements, nameOf) =>
          active(statements).flatMap((who) => (nameOf(who) ? { type: 'state', who, name: nameOf(who) } : []));
        const at = (place) => (who) => (odd && who === pick(cast, odd.index) ? odd : usual)[place];
        // The first chart makes sure that there is a note. Where a block can be skipped, a lower note could pass for the top.
        const fallback = index === 0 || allWith('branches', [first, rest]).length > 0 ? 'Idle' : null;
        return [
          ...notes([first, rest], (who) => at('top')(who) ?? fallback),
          first,
          ...(rest.length > 0 ? notes(first, () => middle) : []),
          ...rest,
          ...notes([first, rest], at('bottom')),
        ];
      });
      const named = allWith('name', bodies).map((note) => note.name);
      const finals = final?.split(',').filter((each) => named.includes(each)) ?? [];
      return inProtocol(bodies, finals.length > 0 ? { final: finals.join() } : {});
    });
};

/** Two pairs between which no message passes: one after the other, side by side, or tied by a choice or a loop. */
export const unconnectedPairs = ({ finite = false } = {}) => {
  const draft = weighted([2, bodyDraft({ depth: 0, finite })], [1, bodyDraft({ depth: 1, finite }, false)]);
  return fc
    .tuple(some(draft, 4, 4), oneOf('sequence', 'sequence', 'par', 'alt', 'same', 'loop'))
    .map(([drafts, joint]) => {
      const [ab, cd, otherAb, otherCd] = drafts.map((each, index) =>
        new Layout(index % 2 === 0 ? ['A', 'B'] : ['C', 'D']).round(each),
      );
      const both = [...ab, ...cd];
      const bodies = {
        sequence: both,
        par: [{ type: 'par', branches: [ab, cd] }],
        alt: [{ type: 'alt', branches: [both, [...otherAb, ...otherCd]] }],
        same: [{ type: 'alt', branches: [both, [...otherAb, ...cd]] }],
        loop: [{ type: 'loop', branches: [both], ...(finite && { times: [1, 2] }) }],
      };
      return finished([{ id: 'main', body: bodies[joint] }]);
    });
};

export const transports = fc.record({
  channels: weighted([1, fc.constant('fifo')], [3, oneOf(...CHANNELS)]),
  receives: rarely(fc.constant('after-sends'), 'eager'),
  capacity: weighted([3, fc.constant('unbounded')], [1, oneOf(1, 2)]),
  loss: weighted([11, fc.constant('drawn')], [1, fc.constant('any')]),
  timeouts: oneOf('any', 'last'),
});

/** Gives the root these transport settings. */
export const withTransport = (specs, settings = transports) =>
  fc
    .tuple(specs, settings)
    .map(([charts, transport]) =>
      charts.map((chart) =>
        rootsOf(charts).includes(chart) ? { ...chart, settings: { ...chart.settings, ...transport } } : chart,
      ),
    );

/** A chart that refers to one with a transport of its own. They share no label, so each step has one transport. */
export const mixedTransports = () =>
  fc
    .tuple(casts('AB', 'ABC'), some(bodyDraft({ depth: 0 }), 2, 2), bodyDraft({ depth: 1 }), transports)
    .map(([cast, [before, after], inner, settings]) => {
      const layout = new Layout(cast);
      const [first, part, last] = [before, inner, after].map((drafts) => layout.body(drafts));
      for (const row of new Set(rowsOf(part))) row.label += '2';
      return finished([
        { id: 'part', settings, body: part },
        { id: 'main', body: [...first, { type: 'ref', id: 'part', over: cast[0] }, ...last] },
      ]);
    });

function namedEvents({ from, to, label, mode, timer: isTimer }) {
  if (mode === 'self') return isTimer ? [] : [{ who: from, verb: 'does', label }];
  return [
    ...(mode === 'found' ? [] : [{ who: from, verb: 'sends', label }]),
    ...(mode === 'lost' ? [] : [{ who: to, verb: 'receives', label }]),
  ];
}

/** Gives the root some `ignore` and `never` lines, which name events that it has. */
export const withClaims = (specs) =>
  fc
    .tuple(specs, weighted([2, fc.constant([])], [1, some(fc.nat(59), 1, 3)]), some(some(fc.nat(59), 2, 3), 0, 2))
    .map(([charts, ignored, forbidden]) => {
      const delivered = rowsOf(charts).filter(({ mode }) => mode === 'plain');
      const events = rowsOf(charts).flatMap(namedEvents);
      const ignore = (delivered.length > 0 ? ignored : [])
        .map((index) => pick(delivered, index))
        .map(({ to, label }) => ({ who: to, label }));
      const never = (events.length > 0 ? forbidden : []).map((line) => ({
        events: line.map((index) => pick(events, index)),
      }));
      return [...charts.slice(0, -1), { ...charts.at(-1), ignore, never }];
    });

/** Each family, under any transport and with claims. */
export const PROTOCOLS = Object.fromEntries(
  Object.entries({
    'finite charts': structuredCharts({ finite: true }),
    'charts with loops': structuredCharts(),
    graphs: graphs(),
    'message automata': messageAutomata(),
    'sets of scenarios': fc.oneof(scenarioSets(), labelMixes()),
    'merged protocols': mergedProtocols(),
    'unconnected pairs': unconnectedPairs(),
    'mixed transports': mixedTransports(),
  }).map(([family, specs]) => [family, withClaims(withTransport(specs))]),
);
