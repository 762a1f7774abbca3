import { type ChartResult, listOf, type Transport, type Verdict } from '@msclint/core';

/** What a rule's verdict is about, as in "no race". `deadlock` looks for dead ends only, so it claims no more. */
const FAULTS: ReadonlyMap<string, string> = new Map([
  ['race', 'race'],
  ['fifo', 'channel-order fault'],
  ['causal-cycle', 'causal cycle'],
  ['deadlock', 'dead end'],
  ['livelock', 'livelock'],
  ['non-local-choice', 'non-local choice'],
  ['divergence', 'overflowing channel'],
  ['unsynchronized-loop', 'unsynchronised loop'],
]);

/** The race verdict implies these, so they are told only when they fail. */
const PRECONDITIONS: ReadonlySet<string> = new Set(['fifo', 'causal-cycle']);

/** In the order in which they are told. */
const WORDINGS: readonly { verdict: Verdict; lead: string; denies?: true }[] = [
  { verdict: 'violated', lead: 'Found' },
  { verdict: 'holds', lead: 'Proved', denies: true },
  { verdict: 'assumed', lead: 'Assumed, not proved', denies: true },
  { verdict: 'waived', lead: 'Waived' },
  { verdict: 'inconclusive', lead: 'Undecided' },
  { verdict: 'skipped', lead: 'Not checked' },
];

/** One sentence for each verdict that some rule has, such as "Proved: no race or dead end." */
export function verdictSentences({ chart, verdicts, findings }: ChartResult): string[] {
  // A chart can be sound by itself, and still take part in a fault of a chart that refers to it.
  const soundAlone = findings.some(({ rule }) => verdicts[rule] === 'holds');
  const rules = new Set(findings.map(({ rule }) => rule));
  const nameOf = (rule: string, verdict: Verdict): string => {
    const onlyPossible = verdict === 'violated' && rules.has(`possible-${rule}`) && !rules.has(rule);
    return `${onlyPossible ? 'possible ' : ''}${FAULTS.get(rule) ?? rule}`;
  };
  const isTold = ([rule, verdict]: [string, Verdict]): boolean => {
    if (PRECONDITIONS.has(rule)) return verdict === 'violated' || verdict === 'waived';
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

function transportName({ channels, receives }: Transport): string {
  return receives === 'eager' ? channels : `${channels} (receives ${receives})`;
}

export function channelModels({ transports }: ChartResult): string {
  return listOf(transports.map(transportName));
}

/** What was proved, and under which channel model. It is empty for a chart that has no verdicts. */
export function verdictLine(result: ChartResult): string {
  const sentences = verdictSentences(result);
  if (Object.values(result.verdicts).some((verdict) => verdict !== 'skipped'))
    sentences.push(`Channels: ${channelModels(result)}.`);
  return sentences.join(' ');
}
