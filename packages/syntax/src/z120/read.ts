import { type Chart, inputError, quoted, type Settings } from '@msclint/core';
import type { Block } from '../block.ts';
import { SourceText } from '../source-text.ts';
import { readBasicMsc } from './basic/read-basic.ts';
import { readComments } from './comments.ts';
import { Context } from './context.ts';
import { type MscText, spanOf, splitDocument } from './document.ts';
import { doubtExceptions } from './exceptions.ts';
import { isHighLevel, readHighLevelMsc } from './high-level.ts';
import { diagnose, parseStatements } from './parse.ts';
import type { Statement } from './statements.ts';
import { checkTiming } from './timing.ts';

/** Past this many in one msc, the text is probably not Z.120 at all. */
const MOST_ERRORS = 50;
const BLANK = /\s+|\/\/.*|\/\*[^]*?\*\//y;

function afterBlanks(text: string, start: number): number {
  let at = (BLANK.lastIndex = start);
  while (BLANK.test(text)) at = BLANK.lastIndex;
  return at;
}

export function startsZ120(text: string): boolean {
  const start = afterBlanks(text, 0);
  const [keyword] =
    /^(?:(?:virtual|redefined|finalized)\s+)?msc(?:document)?\b/i.exec(text.slice(start, start + 40)) ?? [];
  return keyword !== undefined && /^[\p{L}\p{N}_']/u.test(text.slice(afterBlanks(text, start + keyword.length)));
}

function reportUnreadable(statements: readonly Statement[], { problems, source }: Context): void {
  for (const statement of statements.filter((each) => each.kind === 'unreadable').slice(0, MOST_ERRORS))
    problems.push(diagnose(statement, source));
}

function readContent(
  msc: MscText,
  context: Context,
): Pick<Chart, 'kind' | 'participants' | 'body' | 'displaced' | 'unchecked'> {
  const { head, statements, closing } = msc;
  const kind = isHighLevel(statements) ? 'graph' : 'sequence';
  if (head.kind !== 'msc' && head.kind !== 'unreadable')
    context.fail(head, 'This statement stands outside any msc.', 'put `msc NAME;` before it.');
  reportUnreadable(statements, context);
  if (!closing && !context.hasFailed) context.fail(head, 'This msc is never closed.', 'end it with `endmsc;`.');
  // What is missing because of an unreadable statement would only add false errors.
  if (context.hasFailed) return { kind, participants: [] };

  const isTimed = checkTiming(statements, kind === 'graph', context);
  const content: Pick<Chart, 'participants' | 'body' | 'displaced'> =
    kind === 'graph'
      ? { participants: [], body: readHighLevelMsc(head, statements, context) }
      : readBasicMsc(statements, context);
  const { participants, body } = content;
  if (!body || context.hasFailed) return { kind, participants };
  doubtExceptions(body, context);
  return { kind, ...content, ...(isTimed && { unchecked: ['time constraints'] }) };
}

function withoutMsc({ range, opening, settings, problems }: Block): Chart {
  const problem = inputError('syntax', opening, 'There is no msc here.', 'write one, from `msc NAME;` to `endmsc;`.');
  const reading = settings.reading ?? 'strict';
  return {
    kind: 'sequence',
    range,
    opening,
    settings,
    reading,
    participants: [],
    boxes: [],
    waivers: [],
    problems: [...problems, problem],
  };
}

/** Reads each msc of a Z.120 text. What is wrong with one is in its `problems`. */
export function readZ120(block: Block): Chart[] {
  const source = new SourceText(block);
  const mscs = splitDocument(parseStatements(block.text));
  if (mscs.length === 0) return [withoutMsc(block)];
  // The first msc stands for the document: what names it or is expected of it cannot hold for each of its parts.
  const { id: _id, title: _title, expect: _expect, ...common } = block.settings;

  const ids = new Map<string, string>();
  const prepared = mscs.map((msc, index) => {
    const context = new Context(source, ids);
    if (index === 0) context.problems.push(...block.problems);
    const { settings: own, waivers } = readComments(msc.comments, msc.statements, context);
    const name = msc.head.kind === 'msc' ? msc.head.name : undefined;
    const settings: Settings = { id: name?.text, ...(index === 0 ? block.settings : common), ...own };
    if (name && ids.has(name.text))
      context.fail(name, `Another msc here is called ${quoted(name.text)}.`, 'rename one of them.');
    else if (name) ids.set(name.text, settings.id ?? name.text);
    return { msc, context, settings, waivers };
  });
  return prepared.map(({ msc, context, settings, waivers }): Chart => {
    reportUnreadable(msc.strays, context);
    return {
      ...readContent(msc, context),
      range: context.range(spanOf(msc)),
      opening: context.range(msc.head),
      title: msc.head.kind === 'msc' ? msc.head.name.text : undefined,
      settings,
      reading: settings.reading ?? 'strict',
      boxes: [],
      waivers,
      problems: context.problems,
    };
  });
}
