import {
  type Chart,
  type ChartEvent,
  type Condition,
  fragmentsOfKind,
  isEvent,
  itemsIn,
  type Segment,
} from '@msclint/core';

export function segmentsOf({ body }: Chart): Segment[] {
  return body ? fragmentsOfKind(body, 'segment') : [];
}

/** In drawn order, without those of the charts that it refers to. */
export function eventsOf(chart: Chart): ChartEvent[] {
  return itemsIn(chart.body).filter(isEvent);
}

export function conditionsOf(chart: Chart): Condition[] {
  return itemsIn(chart.body).filter((item) => item.kind === 'condition');
}
