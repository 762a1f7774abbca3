import { type ChartResult, listOf, quoted, type Verdict } from '@msclint/core';
import { channelModels } from './transport.ts';

/** What a rule's verdict is about, as in "no race". */
const FAULTS: ReadonlyMap<string, string> = new Map([
  ['race', 'race'],
  ['fifo', 'channel-order fault'],
  ['causal-cycle', 'causal cycle'],
  ['deadlock', 'deadlock'],
  ['livelock', 'livelock'],
  ['non-local-choice', 'non-local choice'],
  ['divergence', 'overflowing channel'],
  ['unsynchronized-loop', 'unsynchronised loop'],
  ['implied-scenario', 'implied scenario'],
  ['unspecified-reception', 'unspecified reception'],
  ['forbidden', 'forbidden scenario'],
  ['unanswered-request', 'unanswered request'],
]);

/** The race verdict implies the first two, and the last is seldom what a reader asks about. */
const TOLD_ON_FAILURE: ReadonlySet<string> = new Set(['fifo', 'causal-cycle', 'unanswered-request']);

/** These are about a whole specification, so they say nothing of a part of one. */
const FOR_ROOTS: ReadonlySet<string> = new Set(['implied-scenario', 'unspecified-reception', 'forbidden']);

/** In the order in which they are told. */
const WORDINGS: readonly { verdict: Verdict; lead: string; denies?: true }[] = [
  { verdict: 'violated', lead: 'Found' },
  { verdict: 'holds', lead: 'Proved', denies: true },
  { verdict: 'covered', lead: 'Present, but proved harmless' },
  { verdict: 'assumed', lead: 'Assumed, not proved', denies: true },
  { verdict: 'waived', lead: 'Waived' },
  { verdict: 'inconclusive', lead: 'Undecided' },
  { verdict: 'skipped', lead: 'Not checked' },
];

/** One sentence for each verdict that some rule has, such as "Proved: no race or dead end." */
export function verdictSentences({ chart, verdicts, findings, isRoot }: ChartResult): string[] {
  // A chart can be sound by itself, and still take part in a fault of a chart that refers to it.
  const soundAlone = findings.some(({ rule }) => verdicts[rule] === 'holds');
  const rules = new Set(findings.map(({ rule }) => rule));
  const nameOf = (rule: string, verdict: Verdict): string => {
    // Only a root is run, so elsewhere the rule has looked for no other deadlock.
    if (rule === 'deadlock' && !isRoot) return 'dead end';
    const onlyPossible = verdict === 'violated' && rules.has(`possible-${rule}`) && !rules.has(rule);
    return `${onlyPossible ? 'possible ' : ''}${FAULTS.get(rule) ?? rule}`;
  };
  const isTold = ([rule, verdict]: [string, Verdict]): boolean => {
    if (TOLD_ON_FAILURE.has(rule) || (FOR_ROOTS.has(rule) && !isRoot))
      return verdict === 'violated' || verdict === 'waived';
    // The rules that are only for strict charts are no news about an informal one.
    return verdict !== 'skipped' || chart.reading === 'strict' || rule === 'race';
  };
  const entries = Object.entries(verdicts).filter(isTold);
  return WORDINGS.flatMap(({ verdict, lead, denies }) => {
    const faults = entries.filter(([, given]) => given === verdict).map(([rule]) => nameOf(rule, verdict));
    if (verdict === 'skipped') faults.push(...(chart.unchecked ?? []));
    if (faults.length === 0) return [];
    const scope = verdict === 'holds' && soundAlone ? ' for this chart alone' : '';
    return `${lead}${scope}: ${denies ? `no ${listOf(faults, 'or')}` : listOf(faults)}.`;
  });
}

/** A reader cannot see the setting, yet a scenario's verdicts rest on the others. */
export function protocolSentences({ chart: { settings } }: ChartResult): string[] {
  return settings.protocol === undefined ? [] : [`A scenario of ${quoted(settings.protocol)}.`];
}

/** What was proved, and under which channel model. It is empty for a chart that has no verdicts. */
export function verdictLine(result: ChartResult): string {
  const sentences = [...protocolSentences(result), ...verdictSentences(result)];
  if (Object.values(result.verdicts).some((verdict) => verdict !== 'skipped'))
    sentences.push(`Channels: ${channelModels(result)}.`);
  return sentences.join(' ');
}
