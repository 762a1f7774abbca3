// Compares the verdicts of the behavioural rules with a plain exploration.
import { expect } from 'vitest';
import { explore } from '../reference/exploration.js';
import { findForbidden, findImplied, findStuck, findUncovered, findUnspecified } from '../reference/faults.js';

function together(outcomes) {
  const verdicts = outcomes.map(({ verdict }) => verdict);
  return ['violated', 'unknown'].find((verdict) => verdicts.includes(verdict)) ?? 'holds';
}

/** By rule, what the reference proves. */
function referenceVerdicts(machine, searches) {
  const { isMerged, never, participants } = machine.root;
  const casts = machine.parts.length > 1 ? [...machine.parts, participants] : machine.parts;
  return {
    deadlock: together(searches.map((nodes) => findStuck(machine, nodes))),
    ...(isMerged
      ? { 'unspecified-reception': together(searches.map((nodes) => findUnspecified(machine, nodes))) }
      : { 'implied-scenario': together(casts.map((cast) => findImplied(machine, cast))) }),
    ...(never.length > 0 && { forbidden: together(never.map(({ events }) => findForbidden(machine, events))) }),
  };
}

/** Each race that msclint reports. The reference's verdict is `holds` for one that is covered. */
function judgeRaces({ machine, reported }, searches) {
  const rowAt = ({ line }) => machine.root.events.find(({ row }) => row.line === line).row;
  return reported('race').map(({ kind, range, related, severity }) => {
    const [earlier, later] = [rowAt(related[0].range), rowAt(range)];
    const nodes = searches[machine.parts.findIndex((part) => part.includes(later.to))];
    const isOneType = earlier.from === later.from && earlier.label === later.label;
    // A found message needs no search, so msclint may also hold a state that no run reaches against it.
    const reached = new Set(nodes.map(({ configuration }) => configuration.states[later.to]));
    return {
      mayStand: later.mode === 'found' && reached.size < machine.automata[later.to].length,
      name: `the ${kind} race on line ${range.line}`,
      isCovered: severity === 'info',
      proved: isOneType ? 'violated' : findUncovered(machine, nodes, later, kind).verdict,
    };
  });
}

/**
 * `mustDecide(rule, proved)` says whether `inconclusive` would be wrong under the default budget, given the reference's
 * verdict. A fault that only msclint finds is left to the replay of its witness.
 */
export function compareVerdicts(given, note, mustDecide) {
  const { machine } = given;
  const searches = machine.parts.map((part) => explore(machine, machine.start(part)));
  const expected = Object.entries(referenceVerdicts(machine, searches));
  const isOpen = (rule) => ['inconclusive', rule === 'deadlock' && 'skipped'].includes(given.verdictOf(rule));
  const mustCover = ({ proved, mayStand }) => proved === 'holds' && !mayStand && mustDecide('race', proved);
  const needsMore =
    expected.some(([rule, proved]) => isOpen(rule) && mustDecide(rule, proved)) ||
    judgeRaces(given, searches).some((race) => mustCover(race) && !race.isCovered);
  const trial = needsMore ? given.withFullBudget() : given;
  const { reported, verdictOf } = trial;
  for (const [rule, proved] of expected) {
    const allowed = [
      ...(proved === 'unknown' ? ['holds', 'violated'] : [proved]),
      ...(mustDecide(rule, proved) ? [] : ['inconclusive']),
      ...(rule === 'implied-scenario' && verdictOf('deadlock') === 'violated' ? ['skipped'] : []),
      ...(rule === 'deadlock' &&
      verdictOf('implied-scenario') === 'violated' &&
      (proved === 'unknown' || !mustDecide(rule, proved))
        ? ['skipped']
        : []),
    ];
    expect(allowed, rule).toContain(verdictOf(rule));
    expect(reported(rule).length > 0, `${rule} has findings`).toBe(verdictOf(rule) === 'violated');
    note(`${rule} ${verdictOf(rule)}`);
  }
  expect(reported(machine.root.isMerged ? 'implied-scenario' : 'unspecified-reception')).toEqual([]);

  for (const race of judgeRaces(trial, searches)) {
    if (race.proved === 'violated' || mustCover(race))
      expect(race.isCovered, `${race.name} is covered`).toBe(race.proved === 'holds');
    note(race.isCovered ? 'race covered' : 'race stands');
  }
  const isRealisable =
    verdictOf('deadlock') === 'holds' && (machine.root.isMerged || verdictOf('implied-scenario') === 'holds');
  for (const { severity } of reported('non-local-choice')) {
    expect(severity, 'non-local-choice').toBe(isRealisable ? 'info' : 'warning');
    note(`non-local-choice ${severity}`);
  }
  for (const rule of ['race', 'non-local-choice'].filter((each) => reported(each).length > 0)) {
    const isCovered = reported(rule).every(({ severity }) => severity === 'info');
    expect(verdictOf(rule), rule).toBe(isCovered ? 'covered' : 'violated');
  }
}
