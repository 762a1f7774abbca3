import { asCode, type Chart, type Finding, type Fragment, inputError } from '@msclint/core';
import type { Block } from '../block.ts';
import { type ReadContext, startReading, takeWaivers } from '../rows/context.ts';
import { type Comment, misplaced } from '../rows/instructions.ts';
import { SourceText } from '../source-text.ts';
import { bodyOf } from './body.ts';
import { type Document, parse } from './mscgen.peggy.js';
import { type Outline, outlineOf } from './outline.ts';
import { RowReader } from './row-contents.ts';

const MARKER = '# msc:';

/** Reads an mscgen chart. What is wrong with it is in the chart's `problems`. */
export function readMscgen(block: Block): Chart {
  const source = new SourceText(block);
  const document = parse(block.text);
  const problems: Finding[] = [...block.problems];
  const context = startReading(block, mscComments(document, source), {
    source,
    marker: MARKER,
    reading: 'strict',
    problems,
  });
  const { settings, reading } = context;
  const { range, opening } = block;
  const chart = { kind: 'sequence', range, opening, settings, reading, boxes: [], problems } as const;
  if (!document.opened) {
    const firstLine = source.restOfLine(Math.max(0, block.text.search(/\S/)));
    const remedy = 'start an mscgen chart with `msc {`, and a Z.120 chart with `msc NAME;`.';
    problems.push(inputError('syntax', firstLine, 'This text is neither mscgen nor Z.120.', remedy));
    return { ...chart, participants: [], waivers: [] };
  }
  const outline = outlineOf(document, source, problems);
  const body = readBody(outline, context);
  return { ...chart, participants: outline.participants, body, waivers: context.waivers };
}

function readBody(outline: Outline, context: ReadContext): Fragment | undefined {
  const { problems } = context;
  const isFaulty = (): boolean => problems.some(({ rule }) => rule === 'syntax');
  if (!isFaulty()) readWaivers(outline, context);
  const rows = isFaulty() ? undefined : new RowReader(outline, context).read();
  return rows && !isFaulty() ? bodyOf(rows, outline.sloping, problems) : undefined;
}

function mscComments({ comments }: Document, source: SourceText): Comment[] {
  return comments.flatMap(({ text, start, end }) => {
    const content = /^\s*msc\s*:(.*)/is.exec(text)?.[1];
    if (content === undefined) return [];
    const base = end - content.length;
    const rangeOf: Comment['rangeOf'] = (from, to) => source.range(base + from, base + to);
    return { content, offset: start, range: source.restOfLine(start), rangeOf };
  });
}

/** `allow` is the one instruction that mscgen needs: for the others it has syntax of its own, or no use. */
function readWaivers({ rows }: Outline, context: ReadContext): void {
  const { source, instructions, problems } = context;
  const reject = (word: string, range: Comment['range']): void => {
    const remedy = 'use `arcskip` for a delay and one row for events in any order, or write the chart in Mermaid.';
    problems.push(inputError('syntax', range, `${asCode(word)} has no meaning in mscgen.`, remedy));
  };
  for (const { start, end } of rows.flat()) {
    const above = instructions.takeBefore(start);
    if (above.length === 0) continue;
    for (const { word, range } of takeWaivers(above, source.range(start, end), context)) reject(word, range);
  }
  for (const instruction of instructions.takeBefore(Infinity)) {
    if (instruction.word === 'allow') problems.push(misplaced(instruction, 'an arc'));
    else reject(instruction.word, instruction.range);
  }
}
