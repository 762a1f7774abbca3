import { quoted } from '@msclint/core';
import { namingOf } from '../caption/naming.ts';
import type { Composition } from '../composition.ts';
import type { FigureOptions } from '../options.ts';
import { drawAutomata } from './automata.ts';
import { drawCommunication } from './communication.ts';
import type { View } from './view.ts';

/** By rule, or by rule and kind, the faults past which nothing is derived. The most basic come first. */
const OBSTACLES: readonly (readonly [fault: string, reason: string])[] = [
  ['syntax', 'a chart cannot be read'],
  ['settings', 'a setting is wrong'],
  ['unknown-chart', 'a reference names no chart'],
  ['duplicate-id', 'a reference could mean two charts'],
  ['recursion', 'a chart contains itself'],
  ['causal-cycle', 'a causal cycle leaves the events with no order'],
  ['fifo', 'messages arrive in an order that their channel does not allow'],
  ['deadlock/dead-end', 'a graph has a dead end'],
];

function obstacleIn(results: View['results']): string {
  const findings = results.flatMap((result) => result.findings);
  const faults = new Set(findings.flatMap(({ rule, kind }) => [rule, `${rule}/${kind}`]));
  const reason = OBSTACLES.find(([fault]) => faults.has(fault))?.[1];
  return reason ?? 'the specification is too large, or has a part that msclint does not understand';
}

function nameOfView({ kind, subject, participant, participants }: View): string {
  if (kind === 'communication') return `The channels of ${quoted(subject)}`;
  return participant === undefined
    ? `The state machines of ${quoted(subject)}`
    : `The state machine of ${namingOf(participants)(participant)} in ${quoted(subject)}`;
}

export function composeView(view: View, options: Partial<FigureOptions>): Composition {
  const name = options.title ?? nameOfView(view);
  const drawn = view.kind === 'automaton' ? drawAutomata(view, options) : drawCommunication(view, name);
  const { panels, notes } = drawn ?? { panels: [], notes: [`This cannot be drawn: ${obstacleIn(view.results)}.`] };
  return { name, panels, caption: { title: name, notes } };
}
