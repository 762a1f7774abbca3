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

/** In Z.120 the two ends of a message are statements of their own, and a finding may stand at either. */
function marksAt({ context }: Plan, place: Range | readonly [Range, Range]): readonly Mark[] {
  if ('file' in place) return context.marks.atStatement(place);
  if (place[0] === place[1]) return context.marks.atStatement(place[0]);
  const faultsLast = place
    .flatMap((range) => context.marks.atStatement(range))
    .toSorted((a, b) => Number(a.role === 'fault') - Number(b.role === 'fault'));
  return [...new Map(faultsLast.map((mark) => [mark.number, mark])).values()];
}

export function elasticLabel(
  plan: Plan,
  text: string,
  place: Range | readonly [Range, Range],
  limit: number,
  { number, flushLeft }: LabelStyle = {},
): ElasticLabel {
  const marks = marksAt(plan, place);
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
