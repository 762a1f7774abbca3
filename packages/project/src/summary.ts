import { type ChartResult, counted, listOf, quoted, type Verdict } from '@msclint/core';
import type { Diagnostic, Outcome } from './analysis.ts';

/** The rules whose proofs a reader cares about, with what each rules out. */
const HEADLINES = new Map([
  ['race', 'harmful race'],
  ['deadlock', 'deadlock'],
  ['forbidden', 'forbidden run'],
]);

const MOST_ASSUMPTIONS = 3;

/** Such as "1 error and 2 warnings". Empty if there is neither. */
export function tallyOf(diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).map(
    (level) => [diagnostics.filter(({ severity }) => severity === level).length, level] as const,
  );
  return listOf(counts.flatMap(([count, level]) => (count > 0 ? counted(count, level) : [])));
}

/** What was proved, assumed, accepted and left open, a line for each that applies. */
export function standingOf({ results, baselined, staleBaseline }: Outcome): string[] {
  const having = (test: (result: ChartResult) => boolean): number => results.filter(test).length;
  const withVerdict = (wanted: Verdict): number => having(({ verdicts }) => Object.values(verdicts).includes(wanted));
  const proved = [...HEADLINES].flatMap(([rule, fault]) => {
    const count = having(
      ({ verdicts, isRoot }) =>
        (rule === 'race' || isRoot) && (verdicts[rule] === 'holds' || verdicts[rule] === 'covered'),
    );
    return count > 0 ? `no ${fault} in ${counted(count, 'chart')}` : [];
  });

  const uses = new Map<string, number>();
  for (const { name } of results.flatMap(({ assumptions }) => assumptions)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const names = [...uses].toSorted(([, a], [, b]) => b - a).map(([name, count]) => `${quoted(name)} (${count})`);
  const assumed =
    names.length > MOST_ASSUMPTIONS + 1
      ? [...names.slice(0, MOST_ASSUMPTIONS), `${names.length - MOST_ASSUMPTIONS} more`]
      : names;
  const assuming = having(({ assumptions }) => assumptions.length > 0);

  const [waived, undecided] = [withVerdict('waived'), withVerdict('inconclusive')];
  const informal = having(({ reading }) => reading === 'informal');
  const unread = having(({ chart }) => !chart.body);
  const open = [
    ...(undecided > 0 ? [`some rule could not decide ${counted(undecided, 'chart')}`] : []),
    ...(unread > 0 ? [`${counted(unread, 'chart')} could not be read`] : []),
    ...(informal > 0 ? [`deadlocks in ${counted(informal, 'informal chart')}, which need --strict`] : []),
  ];
  return [
    proved.length > 0 && `Proved: ${listOf(proved)}.`,
    assuming > 0 && `Assumed, in ${counted(assuming, 'chart')}: ${listOf(assumed)}.`,
    waived > 0 && `Waived: faults in ${counted(waived, 'chart')}.`,
    baselined > 0 && `Known from the baseline: ${counted(baselined, 'finding')}.`,
    staleBaseline > 0 &&
      `Gone since the baseline: ${counted(staleBaseline, 'finding')}; \`msclint check --update-baseline\` drops ${staleBaseline > 1 ? 'them' : 'it'}.`,
    open.length > 0 && `Not checked: ${open.join('; ')}.`,
  ].filter((line) => line !== false);
}
