import type { Line } from './lines.ts';
import { type OtherKind, otherKindOf, Passages } from './other-kinds.ts';
import type { Statement } from './statements.ts';

/** What the lines of a diagram say about its kind. The numbers count lines. */
export interface Evidence {
  /** Those that every other kind would reject. */
  own: number;
  /** Messages with a head such as `>>`, which component diagrams have too. */
  oddHeads: number;
  /** Messages with a sender and a label, which activity diagrams lack. */
  links: number;
  /** Those links whose two participants already have one. That is the rule in a conversation, and rare in a structure. */
  repeats: number;
  hasParticipant: boolean;
  callsMacro: boolean;
  readonly foreign: Record<OtherKind, number>;
}

/** Libraries of icons have macros such as `LambdaParticipant(…)` for sequence diagrams. */
const PARTICIPANT_MACRO = /^\$?\w*participant\s*\(/i;

function isOnlyForSequences(statement: Statement): boolean {
  if (statement.kind === 'message')
    return statement.shortcuts.length > 0 || (statement.from !== undefined && statement.to.length === 0);
  if (statement.kind === 'participant') return statement.shape === 'participant';
  if (statement.kind === 'note') return statement.participants.length > 0 && statement.placement === 'over';
  // Activity diagrams have these two as well.
  if (statement.kind === 'block') return statement.keyword !== 'group' && statement.keyword !== 'break';
  return ['lifeline', 'ref', 'box', 'divider', 'autonumber', 'autoactivate', 'return'].includes(statement.kind);
}

export function evidenceIn(lines: readonly Line[], statements: readonly Statement[]): Evidence {
  const foreign = { activity: 0, state: 0, component: 0, class: 0, link: 0, vague: 0 };
  const found = { own: 0, oddHeads: 0, links: 0, repeats: 0, hasParticipant: false, callsMacro: false, foreign };
  const indexAt = new Map(lines.map(({ start }, index) => [start, index]));
  const passages = new Passages(lines);
  const pairs = new Set<string>();
  let [depth, passageEnd, lastFault] = [0, -1, -1];
  for (const statement of statements) {
    if (statement.start < passageEnd) continue;
    if (statement.kind === 'fault') {
      const { cause, start } = statement;
      const index = indexAt.get(start) ?? -1;
      const text = lines[index]?.text ?? '';
      const passage = passages.from(index);
      const kind = passage?.kind ?? (cause === 'foreign' ? (otherKindOf(text) ?? 'vague') : undefined);
      const isCall = cause === 'macro' || (cause === 'preprocessor' && !text.startsWith('!'));
      if (kind) foreign[kind]++;
      if (isCall && PARTICIPANT_MACRO.test(text)) found.own++;
      found.callsMacro ||= isCall;
      found.hasParticipant ||= cause === 'invalid' && /-[>)]|^participant\s/.test(text);
      // The members of a class can look like anything.
      if (cause !== 'unclosed') depth = Math.max(0, depth + Number(text.endsWith('{')) - Number(text.startsWith('}')));
      [passageEnd, lastFault] = [passage?.end ?? -1, cause === 'invalid' ? start : -1];
      continue;
    }
    // What a faulty line was taken to mean proves nothing.
    if (statement.start === lastFault) continue;
    if (depth === 0 && isOnlyForSequences(statement)) found.own++;
    found.hasParticipant ||= ['message', 'participant', 'lifeline', 'ref'].includes(statement.kind);
    if (statement.kind !== 'message') continue;
    const { arrow, from, to, label } = statement;
    if (depth === 0 && arrow.head !== 'filled' && arrow.head !== 'cross') found.oddHeads++;
    if (!from || !label) continue;
    const pair = [from.name, to[0]?.name ?? ''].toSorted().join('\n');
    found.links++;
    if (pairs.has(pair)) found.repeats++;
    pairs.add(pair);
  }
  return found;
}
