// One random protocol, as msclint and the reference each see it.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { Machine } from '../reference/machine.js';
import { rootsOf } from '../reference/random-protocols.js';
import { writeSpec } from '../reference/random-specs.js';
import { rootOf } from '../reference/terms.js';
import { checkMarkdown } from '../support/charts.js';
import { seeded } from '../support/seeded.js';

/** A search that cannot end takes a second to use up the default budget. */
const QUICK = { budget: 5000 };

function trialOf({ charts, markdown }, config) {
  const { diagnostics, results } = checkMarkdown(markdown, { rules: { 'unsynchronized-loop': 'warning' }, ...config });
  const reported = (rule) => diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  const crashes = reported('inconclusive').filter(({ severity }) => severity === 'error');
  expect([...reported('syntax'), ...reported('settings'), ...crashes].map(({ message }) => message)).toEqual([]);
  fc.pre(reported('causal-cycle').length + reported('fifo').length === 0);
  const roots = results.slice(-rootsOf(charts).length);
  const verdictOf = (rule) => {
    const verdicts = roots.map((root) => root.verdicts[rule]);
    return ['violated', 'inconclusive', 'covered'].find((verdict) => verdicts.includes(verdict)) ?? verdicts[0];
  };
  return {
    machine: new Machine(rootOf(charts)),
    reported,
    verdictOf,
    derived: roots[0].derived,
    withFullBudget: () => trialOf({ charts, markdown }, {}),
  };
}

/**
 * Runs `compare(trial, note)` on random protocols, and returns how often each outcome was noted.
 * A failure shows the Markdown.
 */
export async function tally(protocols, runs, compare, configs = fc.constant(QUICK)) {
  const counts = {};
  const note = (outcome) => {
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  };
  await fc.assert(
    fc.property(protocols, configs, (spec, config) => {
      const written = writeSpec(spec);
      try {
        compare(trialOf(written, config), note);
      } catch (error) {
        if (!(error instanceof fc.PreconditionFailure))
          error.message += `\n${JSON.stringify(config)}\n${written.markdown}`;
        throw error;
      }
    }),
    seeded(runs),
  );
  return counts;
}

/** Where every choice has one sender, an implied scenario without a stuck run is too rare to count on. */
export function commonFaultsOf(family) {
  const own = { 'merged protocols': ['unspecified-reception'], 'message automata': [] }[family] ?? ['implied-scenario'];
  return ['deadlock', 'forbidden', ...own];
}

/** Those of `outcomes` that came up less than `least` times. */
export const rareAmong = (counts, outcomes, least = 3) => outcomes.filter((outcome) => !(counts[outcome] >= least));
