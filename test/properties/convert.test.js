import { foldSpace, fragmentsOfKind, isEvent } from '@msclint/core';
import { convertCharts } from '@msclint/syntax';
import * as fc from 'fast-check';
import mermaid from 'mermaid';
import { describe, expect, test } from 'vitest';
import { CHANNELS, linkedCharts, oneChart, RECEIVES, writeSpec } from '../reference/random-specs.js';
import { checkMarkdown, fence } from '../support/charts.js';
import { seeded } from '../support/seeded.js';
import { hostileText, mscgenChart, mscgenString } from './mscgen-charts.js';

const transports = fc.record({ channels: fc.constantFrom(...CHANNELS), receives: fc.constantFrom(...RECEIVES) });

/** Enough for most random charts, and quickly spent on the rest. */
const BUDGET = { budget: 3000 };

/** Has Mermaid parse the output, and returns what msclint makes of it. */
async function readBack({ text, form }, config) {
  const markdown = form === 'markdown' ? text : fence('mermaid', text);
  for (const [, source] of markdown.matchAll(/^```mermaid\n([^]*?)^```$/gm))
    await expect(mermaid.parse(source), source).resolves.toBeTruthy();
  const { results, diagnostics } = checkMarkdown(markdown, { ...config, ...BUDGET });
  expect(
    diagnostics.filter(({ rule }) => rule === 'syntax' || rule === 'settings'),
    text,
  ).toEqual([]);
  return results;
}

const itemsOf = (chart) => fragmentsOfKind(chart.body, 'segment').flatMap(({ items }) => items);
const verdictsOf = (results) => results.map(({ verdicts }) => verdicts);

/** For each participant, its events in order. Those of one coregion are sorted into one entry. */
function lifelinesOf(chart) {
  const position = (name) => chart.participants.findIndex((participant) => participant.name === name);
  const lifelines = chart.participants.map(() => []);
  for (const { kind, participant, coregion, message, label } of itemsOf(chart).filter(isEvent)) {
    const areas = lifelines[position(participant)];
    if (!coregion || areas.at(-1)?.coregion !== coregion) areas.push({ coregion, events: [] });
    const ends = message ? [position(message.from), position(message.to), message.delivery] : [];
    areas.at(-1).events.push([kind, message?.type ?? foldSpace(label ?? ''), ...ends].join());
  }
  return lifelines.map((areas) => areas.map(({ events }) => events.toSorted()));
}

const FAMILIES = {
  'blocks in one chart': oneChart(),
  'crossing messages and coregions': oneChart({ depth: 1, slanted: true, longest: 5 }),
  'references and graphs': linkedCharts(true),
};

describe.each(Object.keys(FAMILIES))('on %s', (family) => {
  test.each(['strict', 'informal'])('Mermaid that is read as %s is written with the same verdicts', async (reading) => {
    await fc.assert(
      fc.asyncProperty(FAMILIES[family], transports, async (spec, transport) => {
        const markdown = writeSpec(spec).markdown.replaceAll('```msc', `\`\`\`msc reading=${reading}`);
        const { results } = checkMarkdown(markdown, { ...transport, ...BUDGET });
        const output = convertCharts(results, 'mermaid');
        expect(output.faults, markdown).toBeUndefined();
        const after = await readBack(output, transport);
        expect(verdictsOf(after), markdown + output.text).toEqual(verdictsOf(results));
        expect(after.map(({ chart }) => lifelinesOf(chart))).toEqual(results.map(({ chart }) => lifelinesOf(chart)));
      }),
      seeded(100),
    );
  });

  test('Mermaid that is taken through Z.120 comes back with the same verdicts', async () => {
    const outcomes = [];
    await fc.assert(
      fc.asyncProperty(FAMILIES[family], transports, async (spec, transport) => {
        const { markdown } = writeSpec(spec);
        const { results } = checkMarkdown(markdown, { ...transport, ...BUDGET });
        const z120 = convertCharts(results, 'z120');
        outcomes.push(z120.faults ? 'refused' : 'written');
        if (z120.faults) return;
        const output = convertCharts(checkMarkdown(fence('msc', z120.text), BUDGET).results, 'mermaid');
        expect(output.faults, markdown + z120.text).toBeUndefined();
        const after = (await readBack(output)).slice(0, results.length);
        expect(verdictsOf(after), markdown + z120.text + output.text).toEqual(verdictsOf(results));
      }),
      seeded(100),
    );
    expect(outcomes.filter((outcome) => outcome === 'written').length).toBeGreaterThan(outcomes.length / 2);
  });
});

test('mscgen keeps its order and its verdicts, or is refused', async () => {
  const outcomes = [];
  await fc.assert(
    fc.asyncProperty(mscgenChart, transports, async ({ text }, transport) => {
      const { results } = checkMarkdown(fence('msc', text), transport);
      fc.pre(results[0].chart.problems.length === 0);
      const output = convertCharts(results, 'mermaid');
      outcomes.push(output.faults ? 'refused' : 'written');
      if (output.faults) return;
      const after = await readBack(output, transport);
      expect(lifelinesOf(after[0].chart), text + output.text).toEqual(lifelinesOf(results[0].chart));
      expect(verdictsOf(after), text + output.text).toEqual(verdictsOf(results));
    }),
    seeded(300),
  );
  expect(outcomes.filter((outcome) => outcome === 'written').length / outcomes.length).toBeGreaterThan(0.75);
});

test('hostile names and labels are read back as they were', async () => {
  // A note that Mermaid would take for a keyword is written in quotation marks.
  const unquoted = (text) => text?.replace(/^"((?:ref|state):.*)"$/s, '$1');
  const textsOf = (chart) => [
    ...chart.participants.map(({ label }) => foldSpace(label)),
    ...itemsOf(chart).map((item) => foldSpace(item.message?.label ?? item.label ?? unquoted(item.text) ?? item.name)),
  ];
  const names = fc.uniqueArray(hostileText, { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(names, hostileText, async (entities, text) => {
      fc.pre(!entities.includes('*'));
      const [a, b, c] = entities.map(mscgenString);
      const label = `[label=${mscgenString(text)}]`;
      const arcs = [`${a} => ${b}`, `${b} -> ${c}`, `${c} -x ${a}`, `${b} >> ${b}`, `${a} note ${c}`, `${b} abox ${b}`];
      const source = `msc { ${a}, ${b}, ${c} ${label}; ${arcs.map((arc) => `${arc} ${label};`).join(' ')} ${a} -> *; }`;
      const { results } = checkMarkdown(fence('msc', source));
      const [after] = await readBack(convertCharts(results, 'mermaid'));
      expect(textsOf(after.chart), source).toEqual(textsOf(results[0].chart));
      expect(after.verdicts).toEqual(results[0].verdicts);
    }),
    seeded(400),
  );
});

test('hostile ids, guards and labels of graphs are read back as they were', async () => {
  const encoded = (text) => Array.from(text, (character) => `#${character.codePointAt(0)};`).join('');
  const textsOf = ([part, whole]) => [
    part.chart.title,
    part.chart.boxes[0].label,
    fragmentsOfKind(part.chart.body, 'loop')[0].guard,
    whole.chart.body.edges[0].label,
    ...whole.chart.body.nodes.flatMap(({ notes }) => notes),
  ];
  await fc.assert(
    fc.asyncProperty(hostileText, async (given) => {
      const [id, text] = [foldSpace(given), encoded(foldSpace(given))];
      fc.pre(id !== '' && !id.includes('%%{'));
      const part = [`%% msc: id=${JSON.stringify(id)}`, `title ${text}`, `box red ${text}`, 'participant A', 'end'];
      const states = [`state "${text}" as s`, `[*] --> s: ${text}`, 's --> [*]', `note left of s: ${text}`];
      const markdown =
        fence('msc', ...part, `loop ${text}`, 'A->>B: x', 'end') + fence('msc', 'stateDiagram-v2', ...states);
      const { results } = checkMarkdown(markdown);
      const after = await readBack(convertCharts(results, 'mermaid'));
      expect(textsOf(after)).toEqual(textsOf(results));
      expect([...after[1].targets.values()].map(({ settings }) => settings.id)).toEqual([id]);
    }),
    seeded(300),
  );
});
