import type { Range } from '@msclint/core';
import type { Mark } from '../findings/marks.ts';
import { type Label, type LabelStyle, measureLabel } from '../text/label.ts';
import { type Plan, WIDEST_LABEL } from './plan.ts';

/** A label that is wrapped tightly to ask for room, and loosely if there turns out to be more. */
export interface ElasticLabel {
  readonly marks: readonly Mark[];
  readonly width: number;
  /** How much wider it would like to be. */
  readonly extra: number;
  within(room: number): Label;
}

export function elasticLabel(
  plan: Plan,
  text: string,
  range: Range,
  limit: number,
  { number, flushLeft }: LabelStyle = {},
): ElasticLabel {
  const marks = plan.context.marks.atStatement(range);
  const style = { marks, number, flushLeft };
  const tight = measureLabel(text, limit, style);
  const widest = tight.lines.length < 2 ? tight : measureLabel(text, WIDEST_LABEL, style);
  const loosest = widest.lines.length < tight.lines.length ? widest : tight;
  return {
    marks,
    width: tight.width,
    extra: loosest.width - tight.width,
    within(room) {
      if (loosest === tight || room >= loosest.width) return loosest;
      const textRoom = room - (tight.width - tight.textWidth) - 4;
      const loose = textRoom > limit ? measureLabel(text, textRoom, style) : tight;
      return loose.lines.length < tight.lines.length ? loose : tight;
    },
  };
}
