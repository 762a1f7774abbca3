import { check } from '@msclint/checkers';
import { fragmentsOfKind, isEvent, link } from '@msclint/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgePath, unfoldUses } from '../reference/orders.js';
import { CHANNELS, oneChart, RECEIVES, writeSpec } from '../reference/random-specs.js';
import { checkMarkdown } from '../support/charts.js';
import { seeded, SMALL_BUDGET } from '../support/seeded.js';

const pairs = fc.array(fc.tuple(fc.nat(30), fc.integer({ min: -2, max: 4 })), { minLength: 1, maxLength: 4 });

// Mermaid cannot say a general ordering, so they are added to the model of a chart that is one segment.
test.each(CHANNELS.filter((channels) => channels !== 'sync'))(
  'general orderings count as enforced under channels=%s',
  async (channels) => {
    const seen = new Set();
    await fc.assert(
      fc.property(
        oneChart({ depth: 0, slanted: true, longest: 4 }),
        pairs,
        fc.constantFrom(...RECEIVES),
        (spec, picks, receives) => {
          const { charts, markdown } = writeSpec(spec);
          const [{ events }] = unfoldUses(charts, { channels, receives })[0].paths;
          const ordered = picks
            .map(([at, by]) => [at % events.length, (at % events.length) + by])
            .filter(([a, b]) => a !== b && events[b]);
          const expected = judgePath(events, undefined, (e, f) =>
            ordered.some(([a, b]) => a === e.index && b === f.index),
          );

          const [{ chart }] = checkMarkdown(markdown, SMALL_BUDGET).results;
          const [segment] = fragmentsOfKind(chart.body, 'segment');
          const own = segment.items.filter(isEvent);
          const orderings = ordered.map(([a, b]) => ({ before: own[a], after: own[b], range: chart.range }));
          const [{ verdicts }] = check(link([{ ...chart, body: { ...segment, orderings } }]), {
            channels,
            receives,
          }).results.values();

          const faults = [
            ['causal-cycle', expected.hasCycle],
            ['fifo', expected.breaksFifo],
            ['race', expected.hasRace],
          ];
          const first = faults.find(([, isFault]) => isFault)?.[0];
          expect(
            faults.find(([rule]) => verdicts[rule] !== 'holds')?.[0],
            `${receives} ${JSON.stringify(ordered)}\n${markdown}`,
          ).toBe(first);
          seen.add(first);
        },
      ),
      seeded(400),
    );
    expect([...seen]).toEqual(expect.arrayContaining(['causal-cycle', 'race', undefined]));
  },
);
