import {
  type Finding,
  type Fragment,
  isMessageEnd,
  type Message,
  notUnderstood,
  type SegmentItem,
} from '@msclint/core';
import type { Aside, Row } from './row-contents.ts';
import { eventsOfRow } from './row-order.ts';

/** Joins the rows into segments, which end only at references. */
export function bodyOf(rows: readonly Row[], sloping: boolean, problems: Finding[]): Fragment {
  const parts: Fragment[] = [];
  let items: SegmentItem[] = [];
  const halfDrawn = new Set<Message>();
  const endSegment = (): void => {
    if (items.length > 0) parts.push({ kind: 'segment', items, orderings: [] });
    items = [];
  };
  const add = (aside: Aside): void => {
    if (aside.kind !== 'reference') items.push(aside);
    else if (halfDrawn.size === 0) {
      endSegment();
      parts.push(aside);
    } else {
      const { id, participants, range } = aside;
      const remedy = 'lower its `arcskip`, so that it arrives above the reference.';
      problems.push(notUnderstood(range, 'A message is drawn past this reference.', remedy));
      items.push({ kind: 'note', placement: 'over', participants, text: `ref: ${id}`, range });
    }
  };
  for (const [index, row] of rows.entries()) {
    row.above.forEach(add);
    for (const event of eventsOfRow(row, index, sloping)) {
      items.push(event);
      if (isMessageEnd(event) && event.message.delivery === 'complete' && !halfDrawn.delete(event.message))
        halfDrawn.add(event.message);
    }
    row.below.forEach(add);
  }
  endSegment();
  return { kind: 'sequence', parts };
}
