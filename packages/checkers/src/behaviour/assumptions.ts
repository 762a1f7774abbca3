import { type Assumption, counted, listOf, quoted } from '@msclint/core';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { isRoot, Roots } from './roots.ts';

/** The settings and lines that rule out runs of a chart, or excuse them. */
export function assumptionsOf(use: ChartUse, group: Group): Assumption[] {
  if (use.chart.reading !== 'strict') return [];
  const uses = isRoot(use) ? group.analysis(Roots).of(use).uses : use.siblings;
  const statements = new Map<string, string>();
  for (const { transport, chart } of uses) {
    const { capacity, timeouts } = transport;
    if (capacity !== 'unbounded')
      statements.set(`capacity=${capacity}`, `A send waits while its channel holds ${counted(capacity, 'message')}.`);
    if (timeouts === 'last')
      statements.set('timeouts=last', 'A timer fires only when nothing else can happen, so it outlasts every delay.');
    for (const { text, participant, labels } of chart.settings.ignore ?? [])
      statements.set(
        `ignore ${text}`,
        `${participant} discards ${listOf(labels.map(quoted))} wherever that is not expected.`,
      );
    const names = chart.settings.final?.map(({ name }) => name);
    if (names)
      statements.set(`final=${names.join(',')}`, `A participant may stop in ${listOf(names.map(quoted), 'or')}.`);
  }
  return [...statements].map(([name, statement]) => ({ name, statement }));
}
