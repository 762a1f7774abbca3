import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgePath, unfoldUses } from '../reference/orders.js';
import { CHANNELS, linkedCharts, oneChart, RECEIVES, writeSpec } from '../reference/random-specs.js';
import { checkMarkdown } from '../support/charts.js';
import { seeded, SMALL_BUDGET } from '../support/seeded.js';

const kindOf = (event) => (event.kind === 'send' ? 'early' : 'overtake');

/** Returns the race verdict of the last chart. */
function compareWithReference(spec, transport) {
  const { charts, markdown } = writeSpec(spec);
  const uses = unfoldUses(charts, transport).map(({ id, paths }) => ({
    id,
    judged: paths.map(({ events }) => judgePath(events)),
  }));
  const paths = uses.flatMap(({ judged }) => judged);
  const { diagnostics, results } = checkMarkdown(markdown, { ...transport, ...SMALL_BUDGET });
  const reports = (rule) => diagnostics.some((diagnostic) => diagnostic.rule === rule);
  const { verdicts } = results.at(-1);
  expect(
    diagnostics.filter(({ rule }) => ['syntax', 'settings'].includes(rule)),
    markdown,
  ).toEqual([]);
  expect(
    results.map((result) => result.verdicts.race),
    markdown,
  ).not.toContain('inconclusive');

  expect(reports('causal-cycle'), markdown).toBe(paths.some(({ hasCycle }) => hasCycle));
  expect(reports('fifo'), markdown).toBe(!reports('causal-cycle') && paths.some(({ breaksFifo }) => breaksFifo));
  expect(verdicts.race === 'skipped').toBe(reports('causal-cycle') || reports('fifo'));
  if (verdicts.race === 'skipped') return verdicts.race;

  const races = diagnostics.filter(({ rule }) => rule === 'race');
  const pairs = paths.flatMap((path) => path.races);
  const found = races.map(({ kind, range }) => `${kind}@${range.line}`);
  expect(new Set(found), markdown).toEqual(new Set(pairs.map(([e, f]) => `${kindOf(e)}@${f.message.line}`)));
  // Checking neighbours is enough: there is a finding exactly when any two events at all race.
  expect(races.length > 0, markdown).toBe(paths.some(({ hasRace }) => hasRace));
  const realPairs = pairs.map(([e, f]) => `${kindOf(e)} ${e.message.line} ${f.message.line}`);
  for (const { kind, range, related } of races)
    expect(realPairs, markdown).toContain(`${kind} ${related[0].range.line} ${range.line}`);
  for (const { chart, verdicts: own } of results.filter((result) => result.verdicts.race === 'holds')) {
    const isRacy = uses.some(({ id, judged }) => id === chart.settings.id && judged.some(({ hasRace }) => hasRace));
    expect(isRacy, `${own.race}: ${markdown}`).toBe(false);
  }
  return verdicts.race;
}

const FAMILIES = {
  'blocks in one chart': oneChart(),
  'crossing messages and coregions': oneChart({ depth: 1, slanted: true, longest: 5 }),
  'references and graphs': linkedCharts(false),
};

describe.each(CHANNELS)('under channels=%s, race agrees with listing paths and closing their orders', (channels) => {
  test.each(Object.keys(FAMILIES))('on %s', async (family) => {
    const verdicts = new Set();
    await fc.assert(
      fc.property(FAMILIES[family], fc.constantFrom(...RECEIVES), (spec, receives) => {
        verdicts.add(compareWithReference(spec, { channels, receives }));
      }),
      seeded(100),
    );
    expect([...verdicts]).toEqual(expect.arrayContaining(channels === 'sync' ? ['holds'] : ['holds', 'violated']));
  });
});

test('race agrees with the reference when charts set transports of their own', async () => {
  const verdicts = new Set();
  await fc.assert(
    fc.property(linkedCharts(true), (spec) => {
      verdicts.add(compareWithReference(spec, { channels: 'fifo', receives: 'eager' }));
    }),
    seeded(300),
  );
  expect(verdicts).toEqual(new Set(['holds', 'violated', 'covered']));
});
