import { type Chart, type Finding, inputError, notUnderstood, type Reading, readSettings } from '@msclint/core';
import type { Block } from '../block.ts';
import type { ReadContext } from '../rows/context.ts';
import { type Comment, InstructionQueue, readComments } from '../rows/instructions.ts';
import { undeclaredParticipants } from '../rows/undeclared.ts';
import type { SourceText } from '../source-text.ts';
import { type DiagramText, type Line, MSC_COMMENT } from './lines.ts';
import { namingIn, rosterOf } from './roster.ts';
import { withSameHeightInstructions } from './same-height.ts';
import { StatementReader } from './statement-reader.ts';
import type { Statement } from './statements.ts';

const MARKER = "' msc:";

export interface Diagram extends DiagramText {
  readonly statements: readonly Statement[];
  readonly mayBeOtherKind: boolean;
}

/** What a diagram takes from the block that it stands in. */
export type Surroundings = Pick<Block, 'range' | 'opening' | 'settings' | 'problems'>;

function commentOf({ text, start, end }: Line, source: SourceText): Comment {
  const content = text.replace(MSC_COMMENT, '');
  const base = start + text.length - content.length;
  return {
    content,
    offset: start,
    range: source.range(start, end),
    rangeOf: (from, to) => source.range(base + from, base + to),
  };
}

function faultsIn(statements: readonly Statement[], source: SourceText): Finding[] {
  return statements
    .filter((statement) => statement.kind === 'fault')
    .map(({ cause, message, remedy, start, end }) =>
      cause === 'invalid' || cause === 'unclosed' || cause === 'foreign'
        ? inputError('syntax', source.range(start, end), message, remedy)
        : notUnderstood(source.range(start, end), message, remedy),
    );
}

/**
 * No line is surely wrong beside lines that were not expanded, which may define a name or open a block, or in what
 * may be another kind of diagram.
 */
function inDoubt(finding: Finding): Finding {
  return finding.rule === 'syntax' ? notUnderstood(finding.range, finding.message, finding.remedy) : finding;
}

export function readDiagram(
  { statements, mscComments, mayBeOtherKind }: Diagram,
  source: SourceText,
  block: Surroundings,
  defaultReading: Reading,
): Chart {
  const commentProblems: Finding[] = [];
  const comments = readComments(
    mscComments.map((line) => commentOf(line, source)),
    MARKER,
    commentProblems,
  );
  const settings = { ...block.settings, ...readSettings(comments.entries, commentProblems) };
  const reading = settings.reading ?? defaultReading;
  const { range, opening } = block;
  const instructions = new InstructionQueue(withSameHeightInstructions(comments.instructions, statements, source));
  const context: ReadContext = {
    source,
    marker: MARKER,
    instructions,
    reading,
    opening,
    problems: faultsIn(statements, source),
    waivers: [],
  };

  const roster = rosterOf(statements, context);
  const body =
    roster &&
    new StatementReader(
      context,
      roster.participants.map(({ name }) => name),
    ).readChart(statements);
  const isIncomplete = statements.some(
    (statement) => statement.kind === 'fault' && (statement.cause === 'preprocessor' || statement.cause === 'macro'),
  );
  // A line that was not understood may be a declaration.
  const isWhole = roster && !mayBeOtherKind && statements.every(({ kind }) => kind !== 'fault');
  const problems = [
    ...block.problems,
    ...commentProblems,
    ...((isIncomplete || mayBeOtherKind) && body ? context.problems.map(inDoubt) : context.problems),
    ...(isWhole ? undeclaredParticipants(namingIn(statements), roster.participants, source) : []),
  ];
  const hasLooseReference = reading === 'informal' && statements.some(({ kind }) => kind === 'ref');
  return {
    kind: 'sequence',
    range,
    opening,
    settings,
    reading,
    participants: roster?.participants ?? [],
    boxes: roster?.boxes ?? [],
    body: problems.some(({ rule }) => rule === 'syntax') ? undefined : body,
    waivers: context.waivers,
    problems,
    unchecked: hasLooseReference ? ['ref boxes'] : undefined,
    title: statements.flatMap((statement) => (statement.kind === 'title' ? statement.text : [])).at(-1) || undefined,
  };
}
