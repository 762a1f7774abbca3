// The root of a random specification as one term, with references flattened.
// A term is { event }, { sequence }, { choice }, { parallel }, { loop, min, max }, { exit }, { scope } round a chart,
// or { nodes, edges }. Where states are merged, it can also be { events, before } or { state, who }.
import { rootsOf } from './random-protocols.js';
import { closure, relation } from './relations.js';

const DEFAULTS = { channels: 'fifo', receives: 'eager', capacity: 'unbounded' };
const NOTHING = { sequence: [] };
const TIMER_KINDS = { 'start timer': 'start', 'stop timer': 'stop', timeout: 'timeout' };

/** All that one participant can tell of a step. */
function letter(who, kind, label, peer = null) {
  return { who, kind, label, peer, key: [who, kind, label, peer].join(' ') };
}

/** The events of some rows from top to bottom. Those of one coregion share a `group`. */
function eventsOf({ rows, coregions }, transport) {
  const events = [];
  const add = (row, index, ...parts) => {
    const group = coregions.find(({ who, from, to }) => who === parts[0] && from <= index && index <= to);
    events.push({ ...letter(...parts), row, group, transport });
  };
  for (const [index, row] of rows.entries()) {
    const { from, to, label, mode, timer } = row;
    if (mode === 'self') add(row, index, from, TIMER_KINDS[timer] ?? 'action', label);
    else if (mode === 'found') add(row, index, to, 'found', label, from);
    else add(row, index, from, 'send', label, to);
    const arrives = (due, sent) => due.mode === 'plain' && sent + due.delay === index;
    if (arrives(row, index)) add(row, index, to, 'receive', label, from);
    for (const due of rows.slice(0, index).filter(arrives)) add(due, index, due.to, 'receive', due.label, due.from);
  }
  return events;
}

function drawnOrder(statement, transport) {
  const groups = Map.groupBy(eventsOf(statement, transport), (event) => event.group ?? event);
  return { sequence: [...groups.values()].map((events) => ({ parallel: events.map((event) => ({ event })) })) };
}

/** Thesis definition 4.12, on events that no block edge parts. Local steps never race, and a coregion stays free. */
function causalOrder(events, { channels, receives }) {
  const over = (holds) => {
    const matrix = closure(relation(events.length, (a, b) => holds(events[a], events[b])));
    return (e, f) => matrix[events.indexOf(e)][events.indexOf(f)];
  };
  const isAbove = (e, f) =>
    e.who === f.who && events.indexOf(e) < events.indexOf(f) && !(e.group && e.group === f.group);
  const isDelivery = (e, f) => e.row === f.row && e.kind === 'send' && f.kind === 'receive';
  const isReception = ({ kind }) => kind === 'receive' || kind === 'found';
  const visual = over((e, f) => isAbove(e, f) || isDelivery(e, f));
  const sendOf = (receive) => events.find((event) => isDelivery(event, receive));
  const areQueued = (e, f) =>
    e.kind === 'receive' &&
    f.kind === 'receive' &&
    queueOf(e.row, channels) === queueOf(f.row, channels) &&
    channels !== 'unordered' &&
    visual(sendOf(e), sendOf(f));
  const isAwaited = (e, f) =>
    !isReception(f) || channels === 'sync' || (e.kind === 'send' ? receives === 'after-sends' : !isReception(e));
  const causal = over((e, f) => isDelivery(e, f) || areQueued(e, f) || (isAbove(e, f) && isAwaited(e, f)));
  return (e, f) => isAbove(e, f) && causal(e, f);
}

export function queueOf({ from, to, label }, channels) {
  const isPerLabel = channels === 'fifo-per-label' || channels === 'unordered';
  return [channels, channels === 'mailbox' ? '' : from, to, isPerLabel ? label : ''].join(' ');
}

/** Rows and `state:` notes between two block edges. A note cuts only its own lifeline. */
function causalStretch(statements, transport) {
  const items = statements.flatMap((each) => (each.type === 'rows' ? eventsOf(each, transport) : each));
  const before = causalOrder(
    items.filter(({ row }) => row),
    transport,
  );
  const lifelines = [...Map.groupBy(items, ({ who }) => who).values()].flatMap((own) => {
    const terms = [];
    for (const item of own) {
      if (item.type === 'state') terms.push({ state: item.name, who: item.who });
      else if (terms.at(-1)?.events) terms.at(-1).events.push(item);
      else terms.push({ events: [item], before });
    }
    return terms;
  });
  return { sequence: lifelines };
}

/** Everything that a term is made of, itself included. */
export function subterms(term) {
  const inner = term.sequence ?? term.choice ?? term.parallel ?? term.nodes ?? [term.loop ?? term.scope ?? []].flat();
  return [term, ...inner.flatMap(subterms)];
}

/** `scenarios` has a term for each chart of the root. */
export function rootOf(charts) {
  const roots = rootsOf(charts);
  const isMerged = JSON.stringify(charts).includes('"type":"state"');
  const named = (id, transport) =>
    chartTerm(
      charts.find((chart) => chart.id === id),
      transport,
    );

  function chartTerm({ body, graph, settings }, inherited) {
    const transport = { ...inherited, ...settings };
    if (body) return { scope: bodyTerm(body, transport) };
    return { nodes: graph.nodes.map(({ id }) => (id ? named(id, transport) : NOTHING)), edges: graph.edges };
  }

  function bodyTerm(body, transport) {
    if (!isMerged) return { sequence: body.map((statement) => statementTerm(statement, transport)) };
    const runs = [];
    for (const statement of body) {
      if (statement.type !== 'rows' && statement.type !== 'state') runs.push(statement);
      else if (Array.isArray(runs.at(-1))) runs.at(-1).push(statement);
      else runs.push([statement]);
    }
    return {
      sequence: runs.map((run) => (Array.isArray(run) ? causalStretch(run, transport) : statementTerm(run, transport))),
    };
  }

  function statementTerm(statement, transport) {
    const { type, times = [1] } = statement;
    if (type === 'rows') return drawnOrder(statement, transport);
    if (type === 'ref') return named(statement.id, transport);
    const branches = statement.branches.map((branch) => bodyTerm(branch, transport));
    if (type === 'par') return { parallel: branches };
    if (type === 'loop') return { loop: branches[0], min: times[0], max: times[1] ?? Infinity };
    if (type === 'break') return { choice: [NOTHING, { sequence: [branches[0], { exit: true }] }] };
    return { choice: branches.length > 1 ? branches : [NOTHING, ...branches] };
  }

  const scenarios = roots.map((chart) => chartTerm(chart, DEFAULTS));
  const term = { choice: scenarios };
  const parts = subterms(term);
  const events = parts.flatMap((part) => part.events ?? part.event ?? []);
  const graphs = parts.filter(({ edges }) => edges);
  // Node -1 is the end here, and so comes last.
  const leadsOf = ({ nodes, edges }) =>
    closure(
      relation(nodes.length + 1, (a, b) =>
        edges.some(([from, to]) => from === a && (to < 0 ? nodes.length : to) === b),
      ),
    );
  return {
    term,
    scenarios,
    events,
    participants: [...new Set(events.map(({ who }) => who))],
    finals: roots[0].settings.final?.split(',') ?? [],
    ignore: roots.flatMap(({ ignore = [] }) => ignore),
    never: roots.flatMap(({ never = [] }) => never),
    isMerged,
    isEndless: graphs.some((graph) => graph.nodes.some((_, node) => !leadsOf(graph)[node].at(-1))),
    isFinite:
      !isMerged &&
      parts.every(({ max }) => max !== Infinity) &&
      graphs.every((graph) => leadsOf(graph).every((row, node) => !row[node])),
  };
}
