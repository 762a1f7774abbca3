// Compares msclint's verdicts with Spin's.
import { placeKey } from '@msclint/core';
import { spinVerdicts } from './spin.js';
import { endOf, hasHalted } from './witness-end.js';

const LEAST_BOUND = 2;

/**
 * `results` are those of one root and of the charts that it is made of. Waived and expected faults count as found.
 * Gives the `disagreements`, and the `outcomes` of the comparisons, such as `deadlock: both`.
 */
export async function compareWithSpin(results, options) {
  const root = results.find(({ isRoot }) => isRoot);
  const implementation = root.derived.implementation();
  const findings = results.flatMap((result) => result.findings);
  const stuck = findings.filter(({ rule, kind }) => rule === 'deadlock' && kind === 'stuck');
  const [forbidden, unspecified] = ['forbidden', 'unspecified-reception'].map((name) =>
    findings.filter(({ rule }) => rule === name),
  );
  const endsOf = (faults) =>
    faults.flatMap(({ witness }) => (witness.shortened ? [] : endOf(implementation, witness.run)));
  // Queues with room for each witness, so that the bound is no excuse for missing a fault.
  const bound = Math.max(LEAST_BOUND, ...endsOf([...stuck, ...forbidden, ...unspecified]).map(({ peak }) => peak));
  const spin = await spinVerdicts(root, { bound, ...options });

  const comparison = { disagreements: [], outcomes: [] };
  const compare = (rule, ours, theirs, subject = rule) => {
    const verdicts = results.flatMap(({ isRoot, verdicts: all }) => (isRoot ? all[rule] : []));
    if (!ours && verdicts.includes('inconclusive')) comparison.outcomes.push(`${rule}: inconclusive`);
    else if (ours === theirs) comparison.outcomes.push(`${rule}: ${ours ? 'both' : 'neither'}`);
    else comparison.disagreements.push(`only ${ours ? 'msclint' : 'Spin'} finds ${subject}`);
  };

  // Spin sees a stuck run only if it comes to a halt, and msclint's witness is such a run wherever there is one.
  const stuckEnds = endsOf(stuck);
  const movesOn = stuckEnds.length > 0 && !stuckEnds.some((end) => hasHalted(implementation, end));
  if (movesOn && !spin.deadlock) comparison.outcomes.push('deadlock: stuck but moving');
  else compare('deadlock', stuck.length > 0, spin.deadlock);

  const blamed = new Set(forbidden.flatMap(({ related }) => related.map(({ range }) => placeKey(range))));
  for (const [index, { text }] of implementation.forbidden.entries()) {
    // Equal lines give equal findings, which are reported once.
    const isFound = implementation.forbidden.some((line) => line.text === text && blamed.has(placeKey(line.range)));
    compare('forbidden', isFound, spin.forbidden.includes(index), `a run against \`never ${text}\``);
  }
  if (implementation.isMerged) compare('unspecified-reception', unspecified.length > 0, spin.unspecifiedReception);
  return comparison;
}
