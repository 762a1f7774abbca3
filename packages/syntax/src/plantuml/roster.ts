import { type Box, counted, inputError, LIMITS, type Participant } from '@msclint/core';
import type { ReadContext } from '../rows/context.ts';
import type { Naming } from '../rows/undeclared.ts';
import { plainLabel } from './labels.ts';
import type { Mention, Statement } from './statements.ts';

export interface Roster {
  readonly participants: readonly Participant[];
  readonly boxes: readonly Box[];
}

/** In the order in which the line names them. */
function mentionsIn(statement: Statement): readonly Mention[] {
  if (statement.kind === 'message') {
    const senders = statement.from ? [statement.from] : [];
    return statement.reversed ? [...statement.to, ...senders] : [...senders, ...statement.to];
  }
  if (statement.kind === 'participant') return [statement];
  if (statement.kind === 'lifeline') return statement.participant ? [statement.participant] : [];
  return statement.kind === 'note' || statement.kind === 'ref' ? statement.participants : [];
}

/** A mention has no place of its own, so each stands at its statement, and none is corrected. */
export function namingIn(statements: readonly Statement[]): Naming {
  const mentions = statements.flatMap((statement) =>
    mentionsIn(statement).map(({ name, label }) => {
      const { start, end } = statement;
      const isDeclaration = statement.kind === 'participant' && !statement.created;
      const isIntroduction = statement.kind === 'participant' || label !== undefined;
      return { name, start, end, role: isDeclaration ? 'declares' : isIntroduction ? 'introduces' : 'uses' } as const;
    }),
  );
  return { mentions, canRename: () => false };
}

/** The lifelines from left to right, and the boxes round them. Undefined if the diagram is over a limit. */
export function rosterOf(statements: readonly Statement[], { source, problems }: ReadContext): Roster | undefined {
  const entries = new Map<string, { readonly participant: Participant; readonly order: number }>();
  const boxes: (Box & { readonly participants: string[] })[] = [];
  const openBoxes: string[][] = [];
  let messages = 0;
  for (const statement of statements) {
    const fail = (message: string, remedy: string): undefined =>
      void problems.push(inputError('syntax', source.range(statement.start, statement.end), message, remedy));
    if (statement.kind === 'box') {
      // The model has no boxes within boxes, so an inner one is part of the outer.
      const participants = openBoxes[0] ?? [];
      if (openBoxes.length === 0) boxes.push({ label: statement.label, color: statement.color, participants });
      openBoxes.push(participants);
    } else if (statement.kind === 'end-box' && !openBoxes.pop()) {
      fail('No `box` is open here.', 'remove this line, or start the box above its participants.');
    }
    const declaration = statement.kind === 'participant' ? statement : undefined;
    for (const { name, label = name } of mentionsIn(statement)) {
      const known = entries.get(name);
      // Declaring a participant again changes nothing but its place, which becomes the last.
      if (known && declaration && !declaration.created) entries.delete(name);
      const participant = known?.participant ?? {
        name,
        label: plainLabel(label),
        kind: declaration?.shape ?? 'participant',
      };
      entries.set(name, known ?? { participant, order: declaration?.order ?? 0 });
      if (!known) openBoxes[0]?.push(name);
    }
    if (statement.kind === 'message') messages += Math.max(1, statement.to.length);
    else if (statement.kind === 'return') messages++;
    if (entries.size > LIMITS.participants || messages > LIMITS.messages) {
      const limit =
        messages > LIMITS.messages ? counted(LIMITS.messages, 'message') : counted(LIMITS.participants, 'participant');
      return fail(`This chart is over the limit of ${limit}.`, 'split it into several charts.');
    }
  }
  return {
    participants: [...entries.values()].toSorted((a, b) => a.order - b.order).map(({ participant }) => participant),
    boxes: boxes.filter(({ participants }) => participants.length > 0),
  };
}
