import {
  type Chart,
  type ChartEvent,
  type Condition,
  fragmentsOfKind,
  isEvent,
  type Segment,
  type SegmentItem,
} from '@msclint/core';

export function segmentsOf({ body }: Chart): Segment[] {
  return body ? fragmentsOfKind(body, 'segment') : [];
}

function itemsOf(chart: Chart): SegmentItem[] {
  return segmentsOf(chart).flatMap(({ items }) => items);
}

/** In drawn order, without those of the charts that it refers to. */
export function eventsOf(chart: Chart): ChartEvent[] {
  return itemsOf(chart).filter(isEvent);
}

export function conditionsOf(chart: Chart): Condition[] {
  return itemsOf(chart).filter((item) => item.kind === 'condition');
}
