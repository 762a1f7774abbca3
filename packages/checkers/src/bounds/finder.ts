import { type ChannelBound, type Chart, remembered } from '@msclint/core';
import { Group, MESSAGE_RULES, type Outcomes, type Rule } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { Bounds } from './bounds.ts';

const PRECONDITIONS = [...MESSAGE_RULES, 'causal-cycle'];

/** Gives the channel bounds of a chart, under the first of its transports. */
export function boundsFinder(
  groups: readonly (readonly ChartUse[])[],
  rules: readonly Rule[],
  outcomes: Outcomes,
): (chart: Chart) => ChannelBound[] | undefined {
  let places: Map<Chart, { use: ChartUse; uses: readonly ChartUse[] }> | undefined;
  const analyses = new Map<readonly ChartUse[], Bounds>();
  return (chart) => {
    places ??= new Map(groups.flatMap((uses) => uses.toReversed().map((use) => [use.chart, { use, uses }] as const)));
    const { use, uses } = places.get(chart) ?? {};
    if (!use || !uses || PRECONDITIONS.some((rule) => outcomes.hasFaultOf(use, rule))) return undefined;
    return remembered(analyses, uses, () => new Bounds(new Group(uses, rules, outcomes))).of(use);
  };
}
