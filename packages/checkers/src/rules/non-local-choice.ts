import {
  type ChartEvent,
  compareRanges,
  type Finding,
  fragmentsOfKind,
  isEvent,
  listOf,
  type PathStep,
  placeKey,
  quoted,
} from '@msclint/core';
import { type Choice, type ControlFlow, ControlFlows, type Point } from '../analyses/control-flow.ts';
import { displacedMoves, undecidedChoice } from '../analyses/displaced.ts';
import { FirstMoves } from '../analyses/first-moves.ts';
import { describeEvent, runStep } from '../analyses/naming.ts';
import { oncePerCause } from '../analyses/one-cause.ts';
import { rivalryAt } from '../analyses/rivals.ts';
import { undecidedPaths } from '../analyses/undecided.ts';
import { Roots } from '../behaviour/roots.ts';
import { type Fault, type Group, MESSAGE_RULES, type Rule } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

export const nonLocalChoice: Rule = {
  name: 'non-local-choice',
  summary: 'After a branching point, more than one participant can make the first move.',
  explanation: `Guards are prose, which no participant can see. A choice is made by whoever acts first, and the others learn it from the messages that follow. If two can act first, they can take different branches:

    alt
      A->>B: call
    else
      B->>A: ring      <- both can start at once
    end

The same goes for whether a loop repeats. A participant that is idle in a branch and starts after it counts too.

Let one participant decide, and have each of the others wait for a message. Or draw what happens when both start: where no run is stuck or implied, the finding is only a note.`,
  needs: [...MESSAGE_RULES, 'causal-cycle'],
  givesVerdict: ({ body }) => body !== undefined && BRANCHING.some((kind) => fragmentsOfKind(body, kind).length > 0),
  check(use, group) {
    const faults = group
      .analysis(ControlFlows)
      .within(use)
      .flatMap((flow) => flow.points.flatMap((point) => (point.choice ? judge(point.choice, point, flow, group) : [])));
    return [...(use.chart.reading === 'informal' ? oncePerRivalry(faults, use) : faults), ...undecidedPaths(use)];
  },
};

const BRANCHING = ['alternative', 'loop', 'exit', 'graph'] as const;

function judge(choice: Choice, point: Point, flow: ControlFlow, group: Group): Fault[] {
  const { exact, asDrawn } = group.analysis(FirstMoves);
  const moves = exact.factsAt(point, flow);
  if (point.links.length < 2 || moves.size < 2 || exact.ownFactsAt(point, flow).size === 0 || changesNothing(choice))
    return [];
  const fault = (events: Iterable<ChartEvent>): Fault => ({ finding: finding(choice, [...events]), identity: '' });
  const doubtful = displacedMoves(moves.values(), choice, flow.use);
  const sure = [...moves.values()].filter((event) => !doubtful.includes(event));
  if (sure.length < 2) return [undecidedChoice(choice, doubtful)];
  if (flow.use.chart.reading === 'strict') {
    const isHarmless = group
      .analysis(Roots)
      .above(flow.use)
      .every((root) => root.isRealisable());
    return [isHarmless ? { finding: harmless(choice, finding(choice, sure)), identity: '' } : fault(sure)];
  }

  const { rivals, assumptions } = rivalryAt(choice, point, flow, asDrawn);
  return [rivals.length > 0 ? fault(rivals) : { ...fault(moves.values()), assumptions, isSilent: true }];
}

/** Blocks in a row, or one within another, can put the same messages against each other. */
function oncePerRivalry(faults: readonly Fault[], use: ChartUse): Fault[] {
  const caused = faults
    .filter(({ isSilent }) => !isSilent)
    .map((fault) => ({ fault, cause: fault.finding.related.map(({ range }) => placeKey(range)).join() }));
  return [...oncePerCause(caused, use, 'the same here'), ...faults.filter(({ isSilent }) => isSilent)];
}

/** A block with nothing but notes in it. */
function changesNothing({ block }: Choice): boolean {
  if (!block || fragmentsOfKind(block, 'reference').length + fragmentsOfKind(block, 'exit').length > 0) return false;
  return !fragmentsOfKind(block, 'segment').some(({ items }) => items.some(isEvent));
}

function harmless(choice: Choice, found: Finding): Finding {
  return {
    ...found,
    severity: 'info',
    isCovered: true,
    message: `No single participant decides ${questionAt(choice)}, and that is proved harmless: no run is stuck or implied.`,
    cause: undefined,
    remedy: 'none is needed.',
  };
}

const MOST_NAMED = 3;

function questionAt({ label, block }: Choice): string {
  if (block?.kind === 'loop') return `whether ${quoted(label)} goes on`;
  return block ? `which way to go at ${quoted(label)}` : `what follows ${quoted(label)}`;
}

function finding(choice: Choice, moves: readonly ChartEvent[]): Finding {
  const { label, range, block } = choice;
  const named = moves.toSorted((a, b) => compareRanges(a.range, b.range)).slice(0, MOST_NAMED);
  const step: PathStep = { kind: block ? 'branch' : 'node', label, range };
  return {
    rule: 'non-local-choice',
    severity: 'warning',
    message: `No single participant decides ${questionAt(choice)}: ${listOf(named.map((event) => `${event.participant} can ${describeEvent(event)}`))}, each without waiting for a message.`,
    range,
    label: 'the choice',
    related: named.map((event) => ({ range: event.range, label: `${event.participant} can start with this` })),
    cause: 'No participant can see a guard, so they can act on different branches.',
    remedy: 'let one of them decide, and have each of the others wait for a message that follows from the decision.',
    witness: { path: [step], run: named.flatMap((event) => ('message' in event ? runStep(event) : [])) },
  };
}
