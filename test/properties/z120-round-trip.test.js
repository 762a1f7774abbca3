import { convertCharts } from '@msclint/syntax';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHANNELS, linkedCharts, oneChart, RECEIVES, writeSpec } from '../reference/random-specs.js';
import { checkMarkdown, fence } from '../support/charts.js';
import { seeded } from '../support/seeded.js';

const summaryOf = ({ results, diagnostics }) => ({
  verdicts: Object.fromEntries(results.map(({ chart, verdicts }) => [chart.settings.id, verdicts])),
  faults: new Set(diagnostics.map(({ rule, kind, severity }) => `${rule}/${kind}:${severity}`)),
});

/** Returns the race verdict of the last chart. */
function expectRoundTrip(markdown, transport) {
  const config = { ...transport, budget: 3000 };
  const original = checkMarkdown(markdown, config);
  const { text, faults } = convertCharts(original.results, 'z120');
  expect(faults, markdown).toBeUndefined();
  expect(summaryOf(checkMarkdown(fence('msc', text), config)), `${markdown}\n${text}`).toEqual(summaryOf(original));
  return original.results.at(-1).verdicts.race;
}

const FAMILIES = {
  'blocks in one chart': oneChart(),
  'crossing messages and coregions': oneChart({ depth: 1, slanted: true, longest: 5 }),
  'references and graphs': linkedCharts(false),
  'charts with transports of their own': linkedCharts(true),
};

describe.each(CHANNELS)('under channels=%s, converting to Z.120 and back keeps every verdict', (channels) => {
  test.each(Object.keys(FAMILIES))('on %s', async (family) => {
    const verdicts = new Set();
    await fc.assert(
      fc.property(FAMILIES[family], fc.constantFrom(...RECEIVES), (spec, receives) => {
        verdicts.add(expectRoundTrip(writeSpec(spec).markdown, { channels, receives }));
      }),
      seeded(40),
    );
    expect(verdicts).toContain('holds');
  });
});

test('it keeps the verdicts of the informal reading, which depend on arrows, actors and notes', async () => {
  const who = fc.shuffledSubarray(['A', 'B', 'C', 'D'], { minLength: 2, maxLength: 2 });
  const line = fc
    .tuple(who, fc.constantFrom('->>', '->>', '-->>', '-)', '--)', '<<->>', 'note'))
    .map(([[from, to], arrow]) => (arrow === 'note' ? `Note over ${from},${to}: later` : `${from}${arrow}${to}: m`));
  const head = ['sequenceDiagram', 'actor A', 'participant B', 'participant C', 'participant D'];
  const verdicts = new Set();
  await fc.assert(
    fc.property(fc.array(line, { minLength: 2, maxLength: 7 }), (lines) => {
      verdicts.add(expectRoundTrip(fence('mermaid id=main', ...head, ...lines)));
    }),
    seeded(300),
  );
  expect(verdicts).toEqual(new Set(['holds', 'assumed', 'violated']));
});
