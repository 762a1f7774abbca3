import { applyEdits } from '@msclint/project';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHANNELS, linkedCharts, oneChart, writeSpec } from '../reference/random-specs.js';
import { checkMarkdown } from '../support/charts.js';
import { seeded } from '../support/seeded.js';

/** Gives each message a label of its own, so that a finding can be told from others after lines have moved. */
function withOwnLabels(markdown) {
  return markdown
    .replace(/^(\w(?:->>|-x)\w): \w$/gm, (_, arrow, offset) => `${arrow}: m${offset}`)
    .replace(/^(\w<<->>\w): \w$/gm, (_, arrow, offset) => `${arrow}: m${offset}`);
}

/** The faults as "rule/kind: the text of the line". Runs are known by their rule, since only the first is reported. */
function faultsIn({ diagnostics }, markdown) {
  const lines = markdown.split('\n');
  return diagnostics.filter(({ severity }) => severity !== 'info').map((diagnostic) => nameOf(diagnostic, lines));
}

function nameOf({ rule, kind, range }, lines) {
  const isRun = kind === 'stuck' || rule === 'implied-scenario';
  return `${rule}/${kind}: ${isRun ? '' : lines[range.line - 1].trim().replace(/^opt/, 'alt')}`;
}

const FAMILIES = {
  'blocks in one chart': oneChart({ depth: 1 }),
  'crossing messages and coregions': oneChart({ depth: 0, slanted: true, longest: 5 }),
  'references and graphs': linkedCharts(false),
};

test.each(Object.keys(FAMILIES))(
  'on %s, applying a repair to the file removes its finding and adds none',
  async (family) => {
    const repaired = new Set();
    await fc.assert(
      fc.property(FAMILIES[family], fc.constantFrom(...CHANNELS), (spec, channels) => {
        const config = { channels, budget: 1000 };
        const markdown = withOwnLabels(writeSpec(spec).markdown);
        const checked = checkMarkdown(markdown, config);
        const before = faultsIn(checked, markdown);
        for (const diagnostic of checked.diagnostics.slice(0, 3)) {
          const name = nameOf(diagnostic, markdown.split('\n'));
          const count = (faults) => faults.filter((fault) => fault === name).length;
          for (const { title, edits } of checked.analysis.repairsOf(diagnostic)) {
            const text = applyEdits(markdown, edits);
            const after = faultsIn(checkMarkdown(text, config), text);
            expect(count(after), `${title}\n${markdown}\n${text}`).toBeLessThan(count(before));
            expect(before, `${title}\n${markdown}\n${text}`).toEqual(expect.arrayContaining(after));
            repaired.add(`${diagnostic.rule} ${title.split(' ')[0]}`);
          }
        }
      }),
      seeded(family === 'references and graphs' ? 25 : 60),
    );
    expect([...repaired]).toEqual(expect.arrayContaining(['race Have', 'race Let']));
  },
  120_000,
);
