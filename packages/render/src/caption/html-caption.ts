import type { Element, ElementContent } from 'hast';
import { classes, element, textNode } from '../elements.ts';
import { BADGE_HEIGHT, badgeWidth, drawBadge } from '../findings/badge.ts';
import { toneOf } from '../findings/marks.ts';
import { rootProperties } from '../svg/root.ts';
import { assumptionSentence, assumptionSummary, type Caption } from './caption.ts';
import { withCodeSpans } from './code-spans.ts';
import type { Entry } from './entries.ts';

function paragraph(sentence: string): Element {
  return element('p', {}, withCodeSpans(sentence));
}

function disclosure(summary: ElementContent[], sentences: readonly string[]): Element {
  return element('details', {}, [element('summary', {}, summary)].concat(sentences.map(paragraph)));
}

function listItem({ mark, standing, message, details }: Entry): Element {
  const { finding } = mark;
  const root = rootProperties({ width: badgeWidth(mark), height: BADGE_HEIGHT }, 2);
  const badge = element('svg', { ...root, ariaLabel: `Mark ${mark.number}` }, [drawBadge(mark, { x: 0, y: 0 })]);
  const headline: ElementContent[] = [
    element('strong', {}, [textNode(`${standing} (${finding.rule}):`)]),
    textNode(' '),
    ...withCodeSpans(message),
  ];
  // A remark is about a chart that may well be right, so all but its first sentence is folded away.
  const body =
    finding.severity === 'info' && finding.status !== 'waived'
      ? [disclosure(headline, details)]
      : [element('p', {}, headline), ...details.map(paragraph)];
  return element('li', classes(`entry-${toneOf(finding)}`, `entry-${finding.status}`), [
    badge,
    element('div', {}, body),
  ]);
}

export function findingList(entries: readonly Entry[]): Element {
  return element('ol', classes('findings'), entries.map(listItem));
}

export function htmlCaption({ title, notes, verdicts, assumptions = [], entries = [] }: Caption): Element[] {
  const parts: Element[] = [];
  if (title) parts.push(element('p', classes('title'), [textNode(title)]));
  for (const note of notes) parts.push(element('p', classes('remark'), [textNode(note)]));
  if (verdicts) parts.push(element('p', classes('verdicts'), [textNode(verdicts)]));
  if (assumptions.length > 0) {
    const summary = textNode(assumptionSummary(assumptions));
    parts.push(element('div', classes('verdicts'), [disclosure([summary], assumptions.map(assumptionSentence))]));
  }
  if (entries.length > 0) parts.push(findingList(entries));
  return parts.length > 0 ? [element('figcaption', {}, parts)] : [];
}
