import { type Evidence, evidenceIn } from './evidence.ts';
import type { DiagramText, Line } from './lines.ts';
import { parseStatements } from './parse.ts';
import type { Statement } from './statements.ts';

/** A `likely` sequence diagram has a line for which PlantUML may take it for another kind. */
export type DiagramKind = 'sequence' | 'likely' | 'other';

const INCLUDE = /^!\s*include\w*\s+(.*)/i;
/** The standard library, and the copies of its best-known parts. Their macros make components. */
const LIBRARY = /^<|\bC4[_.-]|[a-z]Puml|(?:for|Azure|Archimate)-PlantUML|plantuml-(?:stdlib|icon|kubernetes)/i;

function includes(lines: readonly Line[], name: RegExp): boolean {
  return lines.some(({ text }) => name.test(INCLUDE.exec(text)?.[1] ?? ''));
}

/** Undefined when nothing speaks for or against a sequence diagram. */
function weigh({ lines, mscComments }: DiagramText, evidence: Evidence): DiagramKind | undefined {
  const { oddHeads, links, repeats, hasParticipant, callsMacro, foreign } = evidence;
  const usesLibrary = callsMacro && includes(lines, LIBRARY);
  const activities = foreign.activity > links ? foreign.activity : 0;
  const definite = foreign.component + foreign.class + foreign.state + activities + Number(usesLibrary);
  const against = definite + foreign.link + foreign.vague;
  const own = evidence.own + mscComments.length + Number(callsMacro && includes(lines, /sequence/i));
  if (against === 0) return hasParticipant || own > 0 ? 'sequence' : undefined;
  if (own + (foreign.component + foreign.link > 0 ? 0 : oddHeads) >= against) return 'sequence';
  if (definite === 0) return own + links + oddHeads > 2 * against ? 'likely' : 'other';
  // Transitions repeat as messages do.
  return definite === 1 && foreign.state === 0 && own + repeats > against ? 'likely' : 'other';
}

/** The lines, with those brought out that an `!if`, an unclosed text or the definition of a macro hides. */
function revealed(lines: readonly Line[], statements: readonly Statement[], callsMacro: boolean): Line[] {
  const unclosed = statements.filter((statement) => statement.kind === 'fault' && statement.cause === 'unclosed');
  const openers = new Set(unclosed.map(({ start }) => start));
  const kept = lines.filter(({ start, text }) => !openers.has(start) && !/^!\s*(?:if|else|endif)/.test(text));
  if (!callsMacro) return kept;
  return kept
    .map((line) => ({ ...line, text: line.text.replace(/^!\s*define\s+\w+(?:\([^)]*\))?\s*/, '').replaceAll('$', '') }))
    .filter(({ text }) => !text.startsWith('!'));
}

/**
 * PlantUML takes a text for a sequence diagram if all its lines are of one, and otherwise tries the other kinds.
 * A text with lines that only a sequence diagram has, and lines that it cannot have, is no diagram at all: it counts as
 * a sequence diagram with errors, unless most of those lines say otherwise.
 */
export function kindOf(diagram: DiagramText, statements: readonly Statement[]): DiagramKind {
  const evidence = evidenceIn(diagram.lines, statements);
  const kind = weigh(diagram, evidence);
  if (kind) return kind;
  const lines = revealed(diagram.lines, statements, evidence.callsMacro);
  // Macros that are defined elsewhere could be messages, and to pass over them would hide that.
  return weigh(diagram, evidenceIn(lines, parseStatements(lines))) ?? (evidence.callsMacro ? 'likely' : 'other');
}
