import { type Chart, type Finding, placeKey } from '@msclint/core';
import { undecided } from '../analyses/undecided.ts';
import type { Fault } from '../rule.ts';
import { waiversAt } from '../waivers/scope.ts';
import { attempt, Undecided } from './budget.ts';
import type { Model } from './model.ts';
import type { Run } from './run.ts';
import type { Account } from './wording/stuck.ts';
import { witnessOf } from './wording/witness.ts';

type Heading = Pick<Finding, 'rule' | 'kind' | 'severity'>;

/** The fault that a run shows. The `allow` and `expect` of each scenario, and of each chart that it passes, apply to it. */
export function faultOf(heading: Heading, { event, remarks, ...wording }: Account, run: Run, model: Model): Fault[] {
  const { alphabet, scenarios } = model.source;
  const chart = ((event && alphabet.useOf(event)) ?? scenarios[0])?.chart;
  if (!chart) return [];
  const passed = new Set([...scenarios, ...run.acts.flatMap((act) => alphabet.useOf(act.event) ?? [])]);
  const witness = witnessOf(run.acts, model.participants, { remarks, isOrdered: heading.rule === 'forbidden' });
  const finding = { ...heading, ...wording, range: event?.range ?? chart.opening, witness };
  return [{ finding, chart, via: [chart, ...[...passed].map((use) => use.chart)] }];
}

export function inconclusiveFault({ wording }: Undecided, chart: Chart): Fault {
  // Each rule that runs into the budget says the same.
  return { ...undecided({ range: chart.opening, ...wording }), chart, identity: 'implementation' };
}

/**
 * The first fault, since later ones are often its consequences. One that a waiver on its statement excuses does not count,
 * or it would hide the others.
 */
export function firstFault<Found>(
  found: () => Iterable<Found>,
  faultsOf: (each: Found) => Fault[],
  chart: Chart,
): Fault[] {
  const faults = new Map<string, Fault>();
  const failure = attempt(() => {
    for (const each of found()) {
      for (const fault of faultsOf(each)) {
        const { rule, kind, range } = fault.finding;
        if (!faults.has(placeKey(range))) faults.set(placeKey(range), fault);
        if (waiversAt(fault.chart ?? chart, range, [rule, `${rule}/${kind}`]).length === 0) return;
      }
    }
  });
  return [...faults.values(), ...(failure instanceof Undecided ? [inconclusiveFault(failure, chart)] : [])];
}
