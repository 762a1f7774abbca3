import {
  asCode,
  type Chart,
  type ChartEvent,
  type Finding,
  listOf,
  listens,
  quoted,
  type RelatedPlace,
  takes,
} from '@msclint/core';
import type { Act, Run } from '../run.ts';
import type { Process } from '../search/machine.ts';
import { type Conflict, describeConflict, settlingPlace, tellTheChoice } from './conflict.ts';
import { does, ignoreLine, inState, instruction, labelOf, someOf, waits } from './phrases.ts';

/** A finding about a run, before it has its rule and its witness. */
export interface Account extends Pick<Finding, 'message' | 'label' | 'related' | 'cause' | 'remedy'> {
  /** Where it stands. */
  readonly event: ChartEvent | undefined;
  readonly remarks?: ReadonlyMap<string, string>;
}

/** How a run comes to be stuck. `lead` opens the sentence. */
interface Reason {
  readonly lead?: string;
  readonly act: Act | undefined;
  readonly label: string;
  readonly related?: RelatedPlace;
  readonly cause?: string;
  readonly remedies: readonly string[];
}

export interface StuckContext {
  readonly chart: Chart;
  readonly isMerged: boolean;
  readonly conflict: Conflict | undefined;
}

const MOST_TOLD = 2;

export function accountOfStuck(run: Run, context: StuckContext): Account {
  const { machine, end, leftOver } = run;
  const canMove = new Set(machine.enabled(machine.processes, end).map(({ actor }) => actor));
  const waiting = machine.processes
    .map((process) => ({ process, name: process.automaton.participant, state: machine.stateOf(process, end) }))
    .filter(({ process, state }) => !state.accepts && !canMove.has(process));
  const untaken = leftOver.filter(
    ({ message }) => ![...canMove].some(({ automaton }) => automaton.participant === message?.to),
  );
  const left = untaken.length > 0 || waiting.length > 0 ? untaken : leftOver;

  // Those who are sent something that they cannot take come first: the others mostly wait for them.
  const isAddressed = (name: string): number => Number(left.some(({ message }) => message?.to === name));
  waiting.sort((a, b) => isAddressed(b.name) - isAddressed(a.name));
  const told = waiting
    .slice(0, waiting.length > MOST_TOLD + 1 ? MOST_TOLD : undefined)
    .map(({ name, state }) => `${name} ${waits(state, true)}${context.isMerged ? inState(state) : ''}`);
  const untold = waiting.length - told.length;
  const outcomes = [
    ...(told.length > 0 ? [listOf([...told, ...(untold > 0 ? [`${untold} more wait`] : [])])] : []),
    ...(left.length > 0
      ? [`${someOf(left.map(labelOf))} ${new Set(left.map(labelOf)).size > 1 ? 'are' : 'is'} left over`]
      : []),
  ];
  const outcome =
    outcomes.join(', while ') ||
    `${someOf([...canMove].map(({ automaton }) => automaton.participant))} can go on, but never end`;
  const { lead, act, label, related, cause, remedies } = reasonFor(run, left, context);
  const awaited = waiting.flatMap(({ name, state }) =>
    state.transitions.slice(0, 1).map(({ events: [event] }) => ({ name, event })),
  );
  const event = act?.event ?? awaited[0]?.event ?? run.acts.at(-1)?.event;
  const places = [
    ...(related ? [related] : []),
    ...awaited.map(({ name, event: { range } }) => ({ range, label: `${name} waits here` })),
  ];
  return {
    message: lead ? `${lead}; then ${outcome}.` : `A run gets stuck: ${outcome}.`,
    event,
    label,
    related: places.filter(({ range }) => range !== event?.range),
    cause,
    remedy: `${remedies.join('; or ')}.`,
    remarks: new Map(waiting.map(({ name, state }) => [name, waits(state, false)])),
  };
}

function reasonFor(run: Run, left: readonly Act[], context: StuckContext): Reason {
  const { acts, machine, end } = run;
  const { conflict } = context;
  const crossing = crossingIn(acts, left);
  const loss = acts.findLast(({ isLost, message }) => isLost && message?.fate === 'either');
  const timeout = acts.findLast(({ letter }) => letter?.kind === 'timeout' && !letter.firesLast);
  const lossCause = loss && `The transport loses ${labelOf(loss)}, and ${loss.participant} cannot tell.`;
  const isLate = ({ message }: Act): boolean =>
    machine.processes.some(
      (process) => process.automaton.participant === message?.to && machine.stateOf(process, end).accepts,
    );
  const late = left.filter(isLate);
  const forLeftOver = (late.length > 0 ? late : left).slice(-1).flatMap((send) => takeOrIgnore(send, run, context));
  const patience = timeout && !loss ? ['say with `timeouts=last` that timers outlast every delay'] : [];

  const awaits = (process: Process, { message }: Act): boolean => {
    const state = machine.stateOf(process, end);
    return !state.accepts && message !== undefined && takes(state, message);
  };
  const discard = acts.findLast(
    (act) => act.action === 'discard' && machine.processes.some((process) => awaits(process, act)),
  );
  if (discard && !loss) {
    return {
      lead: `${discard.participant} ignores ${labelOf(discard)} from ${discard.message?.from}, which comes sooner than it expects`,
      act: discard,
      label: 'is discarded',
      cause: `An \`ignore\` line drops a message in every state that does not take it, and not only once it is too late.`,
      remedies: [`take ${labelOf(discard)} out of the \`ignore\` line`, `draw ${discard.participant} taking it sooner`],
    };
  }
  if (conflict) {
    return {
      lead: describeConflict(conflict),
      act: conflict.straying,
      label: `${conflict.straying.participant} takes this way`,
      related: settlingPlace(conflict),
      cause: crossing
        ? `The messages ${listOf(crossing.map(labelOf))} cross: each is sent before the other has arrived.`
        : (lossCause ?? `All that ${conflict.straying.participant} has seen by then is the same in both cases.`),
      remedies: [
        ...(crossing ? [drawCrossing(crossing, context)] : [tellTheChoice(conflict)]),
        ...forLeftOver.slice(1),
        ...patience,
      ],
    };
  }
  if (loss && !(crossing && context.isMerged)) {
    return {
      lead: `The transport loses ${labelOf(loss)} from ${loss.participant} to ${loss.message?.to}`,
      act: loss,
      label: 'can be lost',
      cause: 'A sender cannot tell a lost message from a delivered one.',
      remedies: ['draw how they recover, such as with a `timeout:` note and a retry', ...forLeftOver.slice(1)],
    };
  }
  const isBlocked = (name: string | undefined): boolean => {
    const process = machine.processOf(name);
    const steps = process ? machine.stepsOf(process, end) : [];
    return steps.length > 0 && steps.every((step) => step.route && (step.effect === 'push' || step.effect === 'lose'));
  };
  if (left.length > 0 && left.every(({ message }) => message?.capacity !== Infinity && isBlocked(message?.to))) {
    return {
      lead: `${someOf(left.map(({ participant }) => participant))} fill their channels`,
      act: left[0],
      label: 'fills the channel',
      cause: 'Each waits for room in a full channel, and takes no message until then.',
      remedies: ['raise `capacity`', 'let one of them take a message before it sends', ...patience],
    };
  }
  if (timeout && left.length > 0) {
    return {
      lead: `${timeout.participant}'s timer ${quoted(timeout.label)} fires although a message is only late`,
      act: timeout,
      label: 'can fire early',
      related: left.map(({ event: { range } }) => ({ range, label: 'is left over' })).at(-1),
      cause: lossCause ?? 'Under `timeouts=any`, a timer can fire whenever its participant waits for it.',
      remedies: [...forLeftOver, ...patience],
    };
  }
  if (crossing) {
    const [first, second] = crossing;
    return {
      lead: `${first.participant} ${does(first)}, but ${second.participant} cannot know that yet and ${does(second)}`,
      act: second,
      label: 'crosses it',
      related: { range: first.event.range, label: 'is still on its way' },
      cause: lossCause,
      remedies: forLeftOver,
    };
  }
  const [send] = left;
  const model = send?.message?.channel.model;
  const causes = [
    model === 'mailbox' &&
      `Under \`channels=mailbox\`, ${send?.message?.to} must take its messages in the order of their arrival.`,
    model === 'unbuffered' &&
      `Under \`channels=unbuffered\`, ${send?.message?.to} must be ready for a message the moment that it is sent.`,
  ];
  return {
    act: send,
    label: send ? 'is never taken' : 'stuck here',
    cause: causes.find((cause) => cause !== false),
    remedies: send
      ? forLeftOver
      : [
          context.isMerged
            ? 'add a scenario that goes on from there, or list the state in `final`'
            : 'draw how they go on from there',
        ],
  };
}

/** A message that is left over and one that goes the other way, each sent before the other is taken; the earlier first. */
function crossingIn(acts: readonly Act[], left: readonly Act[]): [Act, Act] | undefined {
  const times = new Map(acts.map((act, time) => [act, time]));
  const timeOf = (act: Act | undefined): number => (act && times.get(act)) ?? Infinity;
  for (const send of left) {
    const other = acts.find(
      (act) =>
        act.action === 'send' &&
        !act.isLost &&
        act.message?.from === send.message?.to &&
        act.message?.to === send.participant &&
        timeOf(act.partner) > timeOf(send),
    );
    if (other) return timeOf(other) < timeOf(send) ? [other, send] : [send, other];
  }
  return undefined;
}

function drawCrossing(crossing: readonly Act[], { chart }: StuckContext): string {
  if (chart.idioms?.hasDelay !== true) return 'add a branch in which the two messages cross';
  const arrows = crossing.map(({ participant, message, label }) => asCode(`${participant}->>${message?.to}: ${label}`));
  return `add a branch with the steps of this run, in which they cross: ${listOf([instruction(chart, 'delay 1'), ...arrows])}`;
}

/** The second remedy is an `ignore` line, if the message is a repeat, or all that keeps the run from ending. */
function takeOrIgnore(
  { message }: Act,
  { machine, end, acts, leftOver }: Run,
  { chart, isMerged }: StuckContext,
): string[] {
  const receiver = machine.processOf(message?.to);
  if (!message || !receiver) return [];
  const state = machine.stateOf(receiver, end);
  const isRepeat = acts.some((act) => act.action === 'receive' && act.message === message);
  const isAllThatIsLeft =
    leftOver.length === 1 && machine.processes.every((each) => machine.stateOf(each, end).accepts);
  const place = (isMerged && inState(state)) || ' at that point';
  return [
    `add a ${isMerged ? 'scenario' : 'branch'} in which ${message.to} takes ${labelOf(message)}${place}`,
    ...(listens(state) && (isRepeat || isAllThatIsLeft)
      ? [`let ${message.to} drop it with ${ignoreLine(chart, message)}`]
      : []),
  ];
}
