import type { Arrow, Range } from '@msclint/core';
import type { Mark } from '../findings/marks.ts';
import { type Label, measureLabel } from '../text/label.ts';
import { type Plan, WIDEST_LABEL } from './plan.ts';

/** A label that is wrapped tightly to ask for room, and loosely if other rows have made more. */
export interface ElasticLabel {
  readonly marks: readonly Mark[];
  readonly width: number;
  within(room: number): Label;
}

export function elasticLabel(plan: Plan, text: string, range: Range, limit: number, arrow?: Arrow): ElasticLabel {
  const marks = plan.context.marks.atStatement(range);
  const style = { marks, number: arrow?.number };
  const tight = measureLabel(text, limit, style);
  return {
    marks,
    width: tight.width,
    within(room) {
      const textRoom = Math.min(room - (tight.width - tight.textWidth) - 2, WIDEST_LABEL);
      if (tight.lines.length < 2 || textRoom <= limit) return tight;
      const loose = measureLabel(text, textRoom, style);
      return loose.lines.length < tight.lines.length ? loose : tight;
    },
  };
}
