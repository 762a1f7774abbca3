import { type ChartResult, countArrows, counted, fragmentsOfKind, listOf, foldSpace } from '@msclint/core';

const MOST_NAMED = 8;

function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listOf(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

export function accessibleName({ chart }: ChartResult, title: string | undefined): string {
  return chart.accessibleTitle || title || (chart.kind === 'graph' ? 'Graph of charts' : 'Sequence chart');
}

/** What a screen reader says of the drawing. The findings are in the caption, which it reads anyway. */
export function accessibleDescription({ chart }: ChartResult): string {
  if (chart.accessibleDescription || !chart.body) return chart.accessibleDescription ?? '';
  if (chart.kind === 'graph') {
    const ids = new Set(fragmentsOfKind(chart.body, 'reference').map(({ id }) => id));
    return ids.size > 0 ? `A graph of ${counted(ids.size, 'chart')}: ${someOf([...ids])}.` : 'A graph with no charts.';
  }
  const names = chart.participants.map(({ label }) => foldSpace(label));
  return `${counted(countArrows(chart), 'message')}${names.length > 0 ? ` among ${someOf(names)}` : ''}.`;
}
