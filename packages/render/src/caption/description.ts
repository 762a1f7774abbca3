import {
  type ChartResult,
  countArrows,
  counted,
  foldSpace,
  fragmentsOfKind,
  listOf,
  quoted,
  type RunDrawing,
} from '@msclint/core';
import { namingOf, someOf } from './naming.ts';

/** Of a long run, only the end is read out. */
const MOST_TOLD = 20;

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

export function runDescription({ participants, body, omitted }: RunDrawing): string {
  const nameOf = namingOf(participants);
  const sentences = body.items.flatMap((item): string | [] => {
    if (item.kind === 'condition') return `${listOf(item.participants.map(nameOf))}: ${foldSpace(item.name)}.`;
    if (item.kind === 'action') return `${nameOf(item.participant)} does ${quoted(foldSpace(item.label))}.`;
    if (item.kind === 'timer') return `${nameOf(item.participant)}: ${item.operation} of timer ${quoted(item.timer)}.`;
    if (item.kind !== 'send' && item.kind !== 'receive') return [];
    const { from, to, type, delivery, inFlight } = item.message;
    if (item.kind === 'receive') return `${nameOf(to)} receives ${quoted(type)}.`;
    const fate = inFlight ? ', and it is still in the channel' : delivery === 'lost' ? ', and it is lost' : '';
    return `${nameOf(from)} sends ${quoted(type)} to ${nameOf(to)}${fate}.`;
  });
  const lead = omitted > 0 || sentences.length > MOST_TOLD ? ['Earlier steps are left out.'] : [];
  return [...lead, ...sentences.slice(-MOST_TOLD)].join(' ');
}
