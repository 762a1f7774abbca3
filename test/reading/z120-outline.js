import { childFragments, fragmentsOfKind } from '@msclint/core';
import { checkMarkdown, fence } from '../support/charts.js';

/** One msc, whose first statement is on line 3. */
export const check = (...lines) => checkMarkdown(fence('msc', 'msc m;', ...lines, 'endmsc;'));
export const chartOf = (...lines) => check(...lines).results[0].chart;
export const place = ({ line, column, endLine, endColumn }) => `${line}:${column}-${endLine}:${endColumn}`;
export const segmentsOf = (...lines) => fragmentsOfKind(chartOf(...lines).body, 'segment');

function itemText({ kind, participant, participants, message, label, operation, timer, name, text }) {
  if (message) return `${participant}${kind === 'send' ? '!' : '?'}${message.label}`;
  return [kind, participant ?? participants.join('+'), operation, label ?? timer ?? name ?? text]
    .filter(Boolean)
    .join(' ');
}

export function outline(fragment) {
  if (fragment.kind === 'segment') return fragment.items.map(itemText).join(', ');
  if (fragment.kind === 'reference') return fragment.id;
  const inner = childFragments(fragment).map(outline);
  if (fragment.kind === 'sequence') return inner.join('; ');
  const bounds = fragment.kind === 'loop' ? ` ${fragment.min}..${fragment.max ?? ''}` : '';
  return `${fragment.optional ? 'optional' : fragment.kind}${bounds}(${inner.join(' | ')})`;
}

export const read = (...lines) => outline(chartOf(...lines).body);
export const pass = (from, to, name) => `${from}: out ${name} to ${to}; ${to}: in ${name} from ${from};`;
