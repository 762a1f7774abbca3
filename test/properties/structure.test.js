import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unfoldUses } from '../reference/orders.js';
import { CHANNELS, linkedCharts, oneChart, writeSpec } from '../reference/random-specs.js';
import {
  countBacklogs,
  divergentSends,
  hasUnsynchronizedLoop,
  nonLocalChoices,
  queueOf,
  timerMisuses,
} from '../reference/structure.js';
import { checkMarkdown } from '../support/charts.js';
import { seeded, SMALL_BUDGET } from '../support/seeded.js';

const FAMILIES = {
  'blocks in one chart': oneChart({ longest: 2 }),
  'crossing messages and coregions': oneChart({ depth: 1, slanted: true }),
  'references and graphs': linkedCharts(false),
};

/** Runs `compare` on random specifications. It returns whether there was a fault, and both answers must turn up. */
async function outcomesOf(specs, compare, channelModels = CHANNELS) {
  const outcomes = new Set();
  await fc.assert(
    fc.property(specs, fc.constantFrom(...channelModels), (spec, channels) => {
      const { charts, markdown } = writeSpec(spec);
      const uses = unfoldUses(charts, { channels, receives: 'eager' });
      const checked = checkMarkdown(markdown, {
        ...SMALL_BUDGET,
        channels,
        rules: { 'unsynchronized-loop': 'warning' },
      });
      fc.pre(!checked.diagnostics.some(({ rule }) => rule === 'causal-cycle'));
      const reported = (rule) => checked.diagnostics.filter((diagnostic) => diagnostic.rule === rule);
      outcomes.add(
        compare({
          ...checked,
          uses,
          paths: uses.flatMap(({ paths }) => paths),
          reported,
          markdown: `${channels}\n${markdown}`,
        }),
      );
    }),
    seeded(200),
  );
  return outcomes;
}

const BOTH = new Set([true, false]);
const linesOf = (diagnostics) => new Set(diagnostics.map(({ range }) => range.line));

function compareDivergence({ paths, reported, markdown }) {
  const found = reported('divergence').map(({ witness: { run } }) => `${run[0].participant} ${run[0].peer}`);
  expect(new Set(found), markdown).toEqual(
    new Set(divergentSends(paths).map(({ message }) => `${message.from} ${message.to}`)),
  );
  return found.length > 0;
}

/** Most messages become something done with a timer. */
const withTimers = (spec, turns) =>
  JSON.parse(JSON.stringify(spec), (_key, value) => {
    if (!value?.mode) return value;
    const timer = turns.next().value;
    return timer ? { from: value.from < 'C' ? 'A' : 'B', mode: 'self', delay: 0, timer } : value;
  });

describe.each(Object.keys(FAMILIES))('on %s', (family) => {
  const specs = FAMILIES[family];

  test('non-local-choice agrees with listing paths', async () => {
    const compare = ({ paths, reported, markdown }) => {
      expect(linesOf(reported('non-local-choice')), markdown).toEqual(nonLocalChoices(paths));
      return reported('non-local-choice').length > 0;
    };
    expect(await outcomesOf(specs, compare)).toEqual(BOTH);
  });

  test('divergence agrees with listing rounds', async () => {
    expect(await outcomesOf(specs, compareDivergence)).toEqual(BOTH);
  });

  test('unsynchronized-loop agrees with listing rounds', async () => {
    const compare = ({ paths, reported, markdown }) => {
      expect(reported('unsynchronized-loop').length > 0, markdown).toBe(hasUnsynchronizedLoop(paths));
      return reported('unsynchronized-loop').length > 0;
    };
    expect(await outcomesOf(specs, compare)).toEqual(BOTH);
  });

  test('channel bounds agree with counting in every state of every path', async () => {
    const compare = ({ uses, results, markdown }) => {
      const { paths } = uses.find(({ id }) => id === 'main');
      fc.pre(paths.length <= 30 && paths.every(({ events }) => events.length <= 28));
      const most = new Map();
      for (const path of paths) countBacklogs(path, most);
      for (const send of divergentSends(paths)) most.set(queueOf(send), 'unbounded');
      const bounds = results
        .at(-1)
        .derived.channelBounds()
        .filter(({ bound }) => bound !== 0);
      expect(new Map(bounds.map(({ from, to, label, bound }) => [[from, to, label].join(), bound])), markdown).toEqual(
        most,
      );
      return bounds.some(({ bound }) => bound > 1);
    };
    expect(await outcomesOf(specs, compare)).toEqual(BOTH);
  });
});

/** The fence at a line, with all that references connect it to. */
function textConnectedTo(line, markdown) {
  const fencesOf = (text) => text.split('```msc id=').slice(1);
  const fences = fencesOf(markdown);
  const refers = (a, b) => new RegExp(`ref: ${b.match(/\w+/)[0]}\n|"${b.match(/\w+/)[0]}" as`).test(a);
  const connected = new Set([fences[fencesOf(markdown.split('\n').slice(0, line).join('\n')).length - 1]]);
  for (const a of connected) for (const b of fences) if (refers(a, b) || refers(b, a)) connected.add(b);
  return [...connected].join();
}

test.each(['blocks in one chart', 'references and graphs'])(
  'lifecycle agrees with listing paths on %s',
  async (family) => {
    const turns = fc.array(fc.constantFrom('start timer', 'start timer', 'start timer', 'stop timer', 'timeout', ''), {
      minLength: 30,
      maxLength: 30,
    });
    const specs = fc.tuple(FAMILIES[family], turns).map(([spec, each]) => withTimers(spec, each.values()));
    const compare = ({ uses, reported, markdown }) => {
      // A chart is judged as it is used. One that no path leads to is judged on its own.
      const entered = uses.flatMap(({ paths }) => paths.flatMap(({ marks }) => marks.map(({ enters }) => enters)));
      const roots = uses.filter(({ id }) => !entered.includes(id));
      const lines = markdown.split('\n').slice(1);
      const isImplicit = (line) => {
        const [, participant] = /over (\w): timeout/.exec(lines[line - 1]) ?? [];
        return participant && !textConnectedTo(line, lines.join('\n')).includes(`over ${participant}: start timer`);
      };
      expect(linesOf(reported('lifecycle')), markdown).toEqual(
        new Set(roots.flatMap(({ paths }) => paths.flatMap(timerMisuses)).filter((line) => !isImplicit(line))),
      );
      return reported('lifecycle').length > 0;
    };
    expect(await outcomesOf(specs, compare, ['fifo'])).toEqual(BOTH);
  },
);

test('divergence agrees when charts set transports of their own', async () => {
  expect(await outcomesOf(linkedCharts(true), compareDivergence)).toEqual(BOTH);
});
