import {
  type Chart,
  type Finding,
  type Range,
  type Reading,
  readSettings,
  type Settings,
  type StatementWaiver,
} from '@msclint/core';
import type { Block } from '../block.ts';
import type { SourceText } from '../source-text.ts';
import { type Comment, type Instruction, InstructionQueue, readComments } from './instructions.ts';

/** What the readers of notations with one message to a row work with. They add to `problems` and `waivers`. */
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

/** Reads a block's `msc:` comments, which give its settings and so its reading. */
export function startReading(
  block: Block,
  comments: readonly Comment[],
  { source, marker, reading, problems }: Pick<ReadContext, 'source' | 'marker' | 'reading' | 'problems'>,
): ReadContext & { readonly settings: Settings } {
  const { entries, instructions } = readComments(comments, marker, problems);
  const settings = { ...block.settings, ...readSettings(entries, problems) };
  return {
    source,
    marker,
    instructions: new InstructionQueue(instructions),
    reading: settings.reading ?? reading,
    opening: block.opening,
    problems,
    waivers: [],
    settings,
  };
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
