import {
  type Chart,
  type ForbiddenScenario,
  isBusy,
  isReception,
  isUnspecified,
  listens,
  type Transition,
} from '@msclint/core';
import { type Monitor, STRAYED } from '../monitor.ts';
import type { Act, Run } from '../run.ts';
import { conflictIn, describeConflict, settlingPlace, tellTheChoice } from './conflict.ts';
import { does, ignoreLine, inState, labelOf, toDo, waits } from './phrases.ts';
import type { Account } from './stuck.ts';

const UNNOTICED = 'Each participant follows some scenario, so none can notice that they follow different ones.';

export function accountOfImplied(run: Run, monitor: Monitor): Account {
  const conflict = conflictIn(run.acts, () => monitor);
  const draw = 'or add this run to the specification if it is acceptable.';
  if (conflict) {
    return {
      message: `A run can happen that no scenario has: ${describeConflict(conflict)}.`,
      event: conflict.straying.event,
      label: `${conflict.straying.participant} takes this way`,
      related: [settlingPlace(conflict)],
      cause: UNNOTICED,
      remedy: `${tellTheChoice(conflict)}, ${draw}`,
    };
  }
  const omitted = omittedStep(run, monitor);
  const { participant = 'a participant' } = omitted?.letter ?? {};
  const last = run.acts.findLast((act) => act.isChosen && act.participant !== participant);
  const others = last ? `${last.participant} ${does(last)}, but ${participant} cannot know that and` : participant;
  return {
    message: `A run can end that no scenario has: ${others} stops${omitted ? ` where it should ${toDo(omitted.letter)}` : ' early'}.`,
    event: omitted?.events[0] ?? run.acts.at(-1)?.event,
    label: `${participant} can leave this out`,
    related: last ? [{ range: last.event.range, label: `${last.participant} goes on with this` }] : [],
    cause: UNNOTICED,
    remedy: `have ${participant} wait for a message that tells it whether to go on, ${draw}`,
    remarks: new Map(omitted ? [[participant, 'stops here']] : []),
  };
}

/** A step that the scenario of the run still has, and that needs no message. */
function omittedStep({ machine, acts, end }: Run, monitor: Monitor): Transition | undefined {
  const state = acts.reduce((at, { letter }) => (letter ? monitor.next(at, letter) : at), monitor.start);
  const counts = new Map<string, number>();
  for (const { participant } of acts) counts.set(participant, (counts.get(participant) ?? 0) + 1);
  return machine.processes
    .flatMap((process) => machine.stateOf(process, end).transitions)
    .filter(({ letter }) => letter.kind !== 'receive' && monitor.next(state, letter) !== STRAYED)
    .toSorted((a, b) => (counts.get(a.letter.participant) ?? 0) - (counts.get(b.letter.participant) ?? 0))[0];
}

/** `send` is first in its channel at the end of the run. Undefined if its receiver is ready for it. */
export function accountOfReception({ machine, end }: Run, send: Act, chart: Chart): Account | undefined {
  const { message } = send;
  const receiver = machine.processOf(message?.to);
  if (!message || !receiver) return undefined;
  const { from, to } = message;
  const state = machine.stateOf(receiver, end);
  if (!isUnspecified(state, message)) return undefined;
  const doing = state.transitions.length === 0 ? 'has finished' : waits(state, true);
  const hasNotes = receiver.automaton.states.some(({ names }) => names.length > 0);
  const remedies = [
    `add a scenario in which ${to} takes ${labelOf(message)} there`,
    hasNotes ? `have ${from} wait until ${to} is ready` : `give ${to} \`state:\` notes, if it serves more than once`,
    ...(listens(state) ? [`let ${to} drop it with ${ignoreLine(chart, message)}`] : []),
  ];
  const [expected] = state.transitions.filter(({ letter }) => isReception(letter) || isBusy(state));
  return {
    message: `${to} can get ${labelOf(message)} from ${from}${inState(state)}${state.names.length > 0 ? ', where' : ' when'} it ${doing}, and no scenario says what it does then.`,
    event: send.event,
    label: `can arrive when ${to} does not expect it`,
    related: expected ? [{ range: expected.events[0].range, label: `${to} is at this point` }] : [],
    cause:
      'A participant goes on from a state with any chart that has it, without waiting for the others to get there.',
    remedy: `${remedies.join('; or ')}.`,
    remarks: new Map([[to, state.transitions.length === 0 ? doing : waits(state, false)]]),
  };
}

export function accountOfForbidden({ acts }: Run, { events, range }: ForbiddenScenario): Account {
  const culprits: Act[] = [];
  for (const act of acts) if (act.letter && events[culprits.length]?.includes(act.letter)) culprits.push(act);
  const last = culprits.at(-1);
  return {
    message: `A run has what a \`never\` line forbids: ${culprits.map((act) => `${act.participant} ${does(act)}`).join(', and then ')}.`,
    event: last?.event,
    label: culprits.length > 1 ? 'happens after it' : 'can happen',
    related: [
      { range, label: 'forbids it' },
      ...culprits
        .slice(0, -1)
        .map(({ event }, index) => ({ range: event.range, label: index === 0 ? 'happens first' : 'happens next' })),
    ].filter((place) => place.range !== last?.event.range),
    remedy: `change what ${last?.participant} does at the end of this run, or the \`never\` line if the run is acceptable.`,
  };
}
