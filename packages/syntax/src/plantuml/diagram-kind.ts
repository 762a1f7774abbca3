import type { DiagramText } from './lines.ts';
import type { Statement } from './statements.ts';

/** These are of activity diagrams, which have no `A -> B : label`, unlike class, state and component diagrams. */
const ACTIVITY_LINE = /^(?:(?:start|stop|detach|fork|split|repeat|while|endif)\b|if\s*\(|:.*;$|\|.*\|$)/i;

/** Whether every other kind of diagram would reject the statement. */
function isOnlyForSequences(statement: Statement): boolean {
  if (statement.kind === 'message') {
    const { arrow, from, to, shortcuts } = statement;
    return (
      (arrow.head !== 'filled' && arrow.head !== 'cross') ||
      shortcuts.length > 0 ||
      (from !== undefined && to.length === 0)
    );
  }
  if (statement.kind === 'participant') return statement.shape === 'participant';
  if (statement.kind === 'note') return statement.participants.length > 0 && statement.placement === 'over';
  // Activity diagrams have these two as well.
  if (statement.kind === 'block') return statement.keyword !== 'group' && statement.keyword !== 'break';
  return ['lifeline', 'ref', 'box', 'divider', 'autonumber', 'autoactivate', 'return'].includes(statement.kind);
}

/**
 * PlantUML takes a text for a sequence diagram if all its lines are of one, and otherwise tries the other kinds.
 * A text with lines that only a sequence diagram has, and lines that it cannot have, is no diagram at all: it counts as
 * a sequence diagram with errors, unless most of those lines say otherwise.
 */
export function isSequence({ lines, mscComments }: DiagramText, statements: readonly Statement[]): boolean {
  const textAt = new Map(lines.map(({ start, text }) => [start, text]));
  let [own, foreign, depth, activities, links] = [mscComments.length, 0, 0, 0, 0];
  let [hasParticipant, callsMacro] = [false, false];
  for (const statement of statements) {
    if (statement.kind === 'fault') {
      const text = textAt.get(statement.start) ?? '';
      if (statement.cause === 'foreign' && ACTIVITY_LINE.test(text)) activities++;
      else if (statement.cause === 'foreign') foreign++;
      callsMacro ||= statement.cause === 'macro';
      hasParticipant ||= statement.cause === 'invalid' && /-[>)]|^participant\s/.test(text);
      // The members of a class can look like anything.
      depth = Math.max(0, depth + Number(text.endsWith('{')) - Number(text.startsWith('}')));
    } else {
      if (depth === 0 && isOnlyForSequences(statement)) own++;
      if (statement.kind === 'message' && statement.from && statement.label) links++;
      hasParticipant ||= ['message', 'participant', 'lifeline', 'ref'].includes(statement.kind);
    }
  }
  if (activities > links) foreign += activities;
  // The macros of libraries such as C4 make components.
  if (callsMacro && lines.some(({ text }) => /^!include\w*\s+(?:<|https?:|\S*(?:C4|Puml))/i.test(text))) foreign++;
  return (hasParticipant || own > 0) && own >= foreign;
}
