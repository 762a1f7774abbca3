import type { Chart, Finding, Range, Reading, StatementWaiver } from '@msclint/core';
import type { SourceText } from '../source-text.ts';
import type { Instruction, InstructionQueue } from './instructions.ts';

/** What the readers of Mermaid and PlantUML work with. They add to `problems` and `waivers`. */
export interface ReadContext {
  readonly source: SourceText;
  /** How the notation starts an instruction, such as `%% msc:`. */
  readonly marker: string;
  readonly instructions: InstructionQueue;
  readonly reading: Reading;
  readonly opening: Range;
  readonly problems: Finding[];
  readonly waivers: StatementWaiver[];
}

export type ChartContent = Pick<
  Chart,
  'participants' | 'boxes' | 'body' | 'title' | 'accessibleTitle' | 'accessibleDescription'
>;

/** Records the `allow` lines above a statement, and returns the other instructions. */
export function takeWaivers(
  instructions: readonly Instruction[],
  statement: Range,
  { waivers }: ReadContext,
): Instruction[] {
  return instructions.filter((instruction) => {
    if (instruction.word === 'allow') waivers.push({ rules: instruction.rules, reason: instruction.reason, statement });
    return instruction.word !== 'allow';
  });
}
