import type { RelatedPlace } from '@msclint/core';
import { attempt, Undecided } from '../budget.ts';
import { type Monitor, STRAYED } from '../monitor.ts';
import type { Act } from '../run.ts';
import { does, toDo } from './phrases.ts';

/** Two steps that no scenario has together, though each fits all that its own participant has seen. */
export interface Conflict {
  readonly settling: Act;
  readonly straying: Act;
}

function firstToStray(acts: readonly Act[], monitor: Monitor): Act | undefined {
  let state = monitor.start;
  return acts.find(({ letter }) => letter && (state = monitor.next(state, letter)) === STRAYED);
}

/** Undefined if the run is the start of some scenario, or that cannot be told within the budget. */
export function conflictIn(acts: readonly Act[], monitorOf: () => Monitor): Conflict | undefined {
  const conflict = attempt(() => {
    const monitor = monitorOf();
    const straying = firstToStray(acts, monitor);
    if (!straying) return undefined;
    // With all of its participant's steps first, the next to stray is the step that it does not know of.
    const before = acts.slice(0, acts.indexOf(straying) + 1);
    const isOwn = ({ participant }: Act): boolean => participant === straying.participant;
    const settling = firstToStray([...before.filter(isOwn), ...before.filter((act) => !isOwn(act))], monitor);
    return settling && !isOwn(settling) ? { settling, straying } : undefined;
  });
  return conflict instanceof Undecided ? undefined : conflict;
}

/** The message that would tell the straying participant has been sent to it. */
function isOnItsWay({ settling, straying }: Conflict): boolean {
  return (
    settling.action === 'send' && !settling.isLost && settling.message?.to === straying.participant && !settling.partner
  );
}

export function describeConflict(conflict: Conflict): string {
  const { settling, straying } = conflict;
  const choice = settling.isChosen && settling.letter ? `chooses to ${toDo(settling.letter)}` : does(settling);
  if (settling.partner === straying)
    return `${settling.participant} ${choice}, but ${straying.participant} cannot tell which branch that belongs to`;
  return `${settling.participant} ${choice}, but ${straying.participant} cannot know that${isOnItsWay(conflict) ? ' yet' : ''} and ${does(straying)}`;
}

export function settlingPlace({ settling }: Conflict): RelatedPlace {
  return { range: settling.event.range, label: `${settling.participant} takes this way` };
}

export function tellTheChoice({ settling, straying }: Conflict): string {
  return `have ${straying.participant} wait for a message that tells it which way ${settling.participant} has gone`;
}
