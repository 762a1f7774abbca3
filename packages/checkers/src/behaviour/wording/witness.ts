import {
  type ChartEvent,
  ENVIRONMENT,
  LONGEST_WITNESS,
  type Message,
  type Participant,
  type RunDrawing,
  type RunStep,
  type SegmentItem,
  type Witness,
} from '@msclint/core';
import type { Act, Run } from '../run.ts';

/** Long enough that a program can replay any run that a person would look into. */
const LONGEST_RUN = 100 * LONGEST_WITNESS;
const LONGEST_DRAWING = 60;

export interface Ending {
  /** By participant: what to write at the foot of its lifeline. */
  readonly remarks?: ReadonlyMap<string, string>;
  /** The order between different participants' steps is the point, so none may be moved. */
  readonly isOrdered?: boolean;
}

export function witnessOf(acts: Run['acts'], participants: readonly Participant[], ending: Ending = {}): Witness {
  return {
    path: [],
    run: acts.slice(-LONGEST_RUN).map(stepOf),
    shortened: acts.length > LONGEST_RUN,
    drawing: drawingOf(ending.isOrdered ? acts : levelled(acts), participants, ending),
  };
}

function stepOf({ participant, action, label, letter, message, isLost, event }: Act): RunStep {
  const step = { participant, action, label, peer: null, range: event.range };
  if (message)
    return { ...step, peer: action === 'send' ? message.to : message.from, ...(isLost && { delivery: 'lost' }) };
  return letter?.kind === 'found' ? { ...step, peer: letter.from ?? ENVIRONMENT, delivery: 'found' } : step;
}

/** The same run with each message level, unless it crosses something. Each participant keeps its order. */
function levelled(acts: readonly Act[]): Act[] {
  const result: Act[] = [];
  const waiting = acts.slice(-2 * LONGEST_DRAWING);
  const done = new Set(acts.slice(0, -2 * LONGEST_DRAWING));
  const isNextOfItsOwn = (act: Act): boolean =>
    waiting.find(({ participant }) => participant === act.participant) === act;
  const isReady = (act: Act): boolean =>
    isNextOfItsOwn(act) && (act.action === 'send' || !act.partner || done.has(act.partner));
  const isLevel = (act: Act): boolean => act.action !== 'send' || !act.partner || isNextOfItsOwn(act.partner);
  for (let next = waiting[0]; next; next = waiting[0]) {
    const act = waiting.find((each) => isReady(each) && isLevel(each)) ?? next;
    for (const each of act.action === 'send' && act.partner && isLevel(act) ? [act, act.partner] : [act]) {
      waiting.splice(waiting.indexOf(each), 1);
      done.add(each);
      result.push(each);
    }
  }
  return [...acts.slice(0, -2 * LONGEST_DRAWING), ...result];
}

function drawingOf(acts: readonly Act[], participants: readonly Participant[], { remarks }: Ending): RunDrawing {
  const omitted = Math.max(0, acts.length - LONGEST_DRAWING);
  const recent = new Set(acts.slice(omitted));
  // Both ends of a message are drawn, and so is each that is left over.
  const shown = acts.filter(
    (act) => recent.has(act) || (act.action === 'send' && (act.partner ? recent.has(act.partner) : !act.isLost)),
  );
  const messages = new Map<Act, Message>();
  const items = shown.flatMap((act): SegmentItem[] => {
    const { participant, action, partner, isLost } = act;
    const event: ChartEvent = { ...act.event, participant, coregion: undefined };
    if (!act.message || !('message' in event)) return [event];
    const drawn = event.message;
    const head = isLost ? 'cross' : drawn.arrow?.head === 'open' ? 'open' : 'filled';
    const message: Message = (partner && messages.get(partner)) ?? {
      ...drawn,
      delivery: partner ? 'complete' : 'lost',
      inFlight: !partner && !isLost,
      arrow: { line: drawn.arrow?.line ?? 'solid', head },
    };
    messages.set(act, message);
    const end = { ...event, kind: action === 'send' ? 'send' : 'receive', message } as const;
    return action === 'discard'
      ? [end, { kind: 'action', participant, label: 'ignores it', range: event.range }]
      : [end];
  });
  const range = acts.at(-1)?.event.range;
  for (const [participant, name] of remarks ?? [])
    if (range) items.push({ kind: 'condition', participants: [participant], name, range });
  const involved = new Set([
    ...shown.flatMap(({ participant, message }) => [participant, message?.to]),
    ...(remarks?.keys() ?? []),
  ]);
  return {
    participants: participants.filter(({ name }) => involved.has(name)),
    body: { kind: 'segment', items, orderings: [] },
    omitted: acts.length - shown.length,
  };
}
