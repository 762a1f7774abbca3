// Random specifications as plain data, and their Markdown. The references read the data and msclint reads the
// Markdown, so the readers are tested along with the rules.
import * as fc from 'fast-check';

export const CHANNELS = ['fifo', 'fifo-per-label', 'mailbox', 'unordered', 'unbuffered', 'sync'];
export const RECEIVES = ['eager', 'after-sends'];
export const PARTICIPANTS = ['A', 'B', 'C', 'D'];

export const weighted = (...pairs) =>
  fc.oneof({ withCrossShrink: true }, ...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
export const rarely = (arbitrary, usual) => weighted([5, fc.constant(usual)], [1, arbitrary]);
const participant = fc.constantFrom(...PARTICIPANTS);

const row = fc.record({
  ends: fc.shuffledSubarray(PARTICIPANTS, { minLength: 2, maxLength: 2 }),
  label: fc.constantFrom('x', 'y'),
  // Replies make races rarer, so that a wrong report has room to show.
  mode: weighted([6, fc.constant('plain')], [4, fc.constant('two-way')], [2, fc.constantFrom('lost', 'found', 'self')]),
  delay: rarely(fc.integer({ min: 1, max: 2 }), 0),
});

const rows = (slanted, maxLength) =>
  fc
    .record({
      list: fc.array(row, { minLength: 1, maxLength }),
      coregions: fc.uniqueArray(
        fc.record({ who: participant, from: fc.nat(2), length: fc.integer({ min: 2, max: 4 }) }),
        {
          selector: ({ who }) => who,
          maxLength: slanted ? 2 : 0,
        },
      ),
    })
    .map(({ list, coregions }) => ({
      type: 'rows',
      rows: list.map(({ ends: [from, to], label, mode, delay }, index) => ({
        from,
        to: mode === 'self' ? from : to,
        label,
        mode,
        delay: slanted && mode === 'plain' ? Math.min(delay, list.length - 1 - index) : 0,
      })),
      coregions: coregions
        .filter(({ from }) => from < list.length)
        .map(({ who, from, length }) => ({ who, from, to: Math.min(from + length, list.length) - 1 })),
    }));

/** Blocks up to `depth` deep. `canBreak` is false inside a `par`, where a `break` has no meaning. */
function statements({ depth, ids, slanted, longest }, canBreak = true) {
  const inner = (breaks = canBreak) => statements({ depth: depth - 1, ids, slanted, longest: 2 }, breaks);
  const block = (type, minLength, maxLength, breaks) =>
    fc.record({ type: fc.constant(type), branches: fc.array(inner(breaks), { minLength, maxLength }) });
  const choices = [[6, rows(slanted, longest)]];
  if (ids.length > 0) choices.push([3, fc.record({ type: fc.constant('ref'), id: fc.constantFrom(...ids) })]);
  if (depth > 0) {
    const times = rarely(fc.constantFrom([0, undefined], [0, 1], [1, 1], [2, 2], [2, undefined], [3, 3]), undefined);
    choices.push(
      [2, block('alt', 1, 3)],
      [1, block('opt', 1, 1)],
      [1, block('critical', 1, 3)],
      [2, block('par', 2, 3, false)],
      [
        3,
        fc
          .tuple(block('loop', 1, 1, true), weighted([1, times], [1, fc.constantFrom([0, 1], [2, 2])]))
          .map(([loop, bounds]) => ({ ...loop, times: bounds })),
      ],
    );
    if (canBreak) choices.push([2, block('break', 1, 1)]);
  }
  return fc.array(weighted(...choices), { minLength: 1, maxLength: depth > 1 ? 3 : 2 });
}

/** Nodes name a chart, or are choices. In an edge, -1 is `[*]`. */
export const graphOver = (ids, most = 3) =>
  fc.array(rarely(fc.constant('choice'), 'chart'), { minLength: 1, maxLength: most }).chain((kinds) => {
    const end = fc.integer({ min: -1, max: kinds.length - 1 });
    return fc.record({
      nodes: fc.tuple(
        ...kinds.map((kind) => (kind === 'choice' ? fc.constant({}) : fc.record({ id: fc.constantFrom(...ids) }))),
      ),
      edges: fc
        .array(fc.tuple(end, end), { minLength: 1, maxLength: kinds.length + 2 })
        .map((edges) => [[-1, 0], ...edges]),
    });
  });

const transport = (mixed) =>
  mixed
    ? fc.record(
        { channels: fc.constantFrom(...CHANNELS), receives: fc.constantFrom(...RECEIVES) },
        { requiredKeys: [] },
      )
    : fc.constant({});

const chart = (id, content, mixed = false) =>
  fc
    .tuple(content, transport(mixed))
    .map(([body, settings]) => ({ id, settings, ...(Array.isArray(body) ? { body } : { graph: body }) }));

export const oneChart = (options) =>
  fc.tuple(chart('main', statements({ depth: 2, ids: [], slanted: false, longest: 4, ...options })));

/** Charts that refer to those before them, through notes and graphs. */
export function linkedCharts(mixed) {
  const part = (ids, depth) => statements({ depth, ids, slanted: false, longest: 2 });
  return fc.tuple(
    chart('p', part([], 0), mixed),
    chart('q', part(['p'], 1), mixed),
    chart('r', fc.oneof(part(['p', 'q'], 0), graphOver(['p', 'q'], 2)), mixed),
    chart('main', fc.oneof(part(['p', 'q', 'r'], 1), graphOver(['p', 'q', 'r'])), mixed),
  );
}

const ARROWS = { plain: '->>', self: '->>', found: '->>', lost: '-x', 'two-way': '<<->>' };
const SECTIONS = { alt: 'else', par: 'and', critical: 'option' };

/** Returns the Markdown, and a copy of the charts in which each row, node and block has its lines. */
export function writeSpec(given) {
  const charts = JSON.parse(JSON.stringify(given));
  const lines = [];
  const writeStatement = (statement) => {
    if (statement.type === 'ref') return lines.push(`Note over ${statement.over ?? 'A'}: ref: ${statement.id}`);
    if (statement.type === 'state') return lines.push(`Note over ${statement.who}: state: ${statement.name}`);
    if (statement.type === 'rows') {
      for (const [index, each] of statement.rows.entries()) {
        // `end` closes the latest `any-order`, so one that starts inside another ends no later.
        for (const coregion of statement.coregions.toSorted((a, b) => b.to - a.to)) {
          if (coregion.from !== index) continue;
          for (const outer of statement.coregions.filter(({ from, to }) => from < index && to >= index))
            coregion.to = Math.min(coregion.to, outer.to);
          lines.push(`%% msc: any-order ${coregion.who}`);
        }
        if (each.delay) lines.push(`%% msc: delay ${each.delay}`);
        if (each.mode === 'found') lines.push('%% msc: found');
        each.line = lines.push(
          each.timer
            ? `Note over ${each.from}: ${each.timer}: ${each.label ?? 'T'}`
            : `${each.from}${each.dotted ? '-' : ''}${ARROWS[each.mode]}${each.to}: ${each.label}`,
        );
        lines.push(...statement.coregions.filter(({ to }) => to === index).map(() => '%% msc: end'));
      }
      return;
    }
    if (statement.times) lines.push(`%% msc: times ${statement.times[0]}..${statement.times[1] ?? ''}`);
    for (const [index, branch] of statement.branches.entries()) {
      (statement.lines ??= []).push(lines.push(`${index === 0 ? statement.type : SECTIONS[statement.type]} guard`));
      branch.forEach(writeStatement);
    }
    lines.push('end');
  };
  const nameOf = (node) => (node < 0 ? '[*]' : `n${node}`);
  for (const { id, settings, body, graph, participants = PARTICIPANTS, ignore = [], never = [] } of charts) {
    lines.push(
      `\`\`\`msc ${Object.entries({ id, ...settings })
        .map((entry) => entry.join('='))
        .join(' ')}`,
    );
    if (graph) {
      lines.push('stateDiagram-v2');
      for (const [index, node] of graph.nodes.entries()) {
        node.line = lines.push(node.id ? `state "${node.id}" as n${index}` : `state n${index} <<choice>>`);
      }
      graph.startLine = lines.length + 1;
      lines.push(...graph.edges.map((edge) => edge.map(nameOf).join(' --> ')));
    } else {
      lines.push(participants.map((name) => `participant ${name}`).join('; '));
      body.forEach(writeStatement);
    }
    for (const { who, label } of ignore) lines.push(`%% msc: ignore ${who}: ${label}`);
    for (const claim of never) {
      const events = claim.events.map(({ who, verb, label }) => `${who} ${verb} ${label}`);
      claim.line = lines.push(`%% msc: never ${events.join(' then ')}`);
    }
    lines.push('```');
  }
  return { charts, markdown: `${lines.join('\n')}\n` };
}
