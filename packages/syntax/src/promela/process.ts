import { type Automaton, listOf, type MessageType, quoted } from '@msclint/core';
import type { Model } from './model.ts';
import { countingOf } from './never.ts';
import { type Arrival, isForced, receptionChecks, type Step, stepsOf, stepTaking } from './steps.ts';
import { atomically, comment, commented, conditional } from './text.ts';

const IF_RECEPTIONS = '#ifdef RECEPTIONS';

function arrivalsAt(participant: string, model: Model): Map<MessageType, Arrival> {
  const arrivals = new Map<MessageType, Arrival>();
  for (const letter of model.implementation.letters) {
    if (letter.kind !== 'send' || letter.message.to !== participant || letter.message.fate === 'lost') continue;
    const { message } = letter;
    const queue = model.queues.get(message.channel);
    if (queue)
      arrivals.set(message, { queue, message, countingOfSend: queue.isHandshake ? countingOf(letter, model) : [] });
  }
  return arrivals;
}

/** Tells Spin which ends of queues are this participant's alone, so that it need not try every order of steps. */
function claimsOf(participant: string, model: Model): string[] {
  const claims = [...model.queues.values()]
    .filter((queue) => model.isClaimable(queue))
    .flatMap(({ name, channel, messages }) => [
      ...(channel.to === participant ? [`  xr ${name};`] : []),
      ...(messages.every(({ from }) => from === participant) ? [`  xs ${name};`] : []),
    ]);
  return model.isBounded ? conditional('#ifndef OVERFLOW', claims) : claims;
}

export function processText({ participant, states }: Automaton, model: Model): string[] {
  const arrivals = arrivalsAt(participant, model);
  const labelOf = (state: number): string => `${states[state]?.accepts ? 'end_' : ''}s${state}`;
  const choice = (here: string, steps: readonly Step[], checks: readonly Step[]): string[] => {
    const option = ({ statements, to, remark }: Step): string => {
      const target = typeof to === 'number' ? labelOf(to) : to === 'here' ? here : to;
      return commented(`  :: ${atomically(statements)} -> goto ${target}`, remark);
    };
    if (steps.length + checks.length === 0) return ['  false;'];
    const options = steps.length > 0 ? steps.map(option) : ['  :: false'];
    return ['  if', ...options, ...conditional(IF_RECEPTIONS, checks.map(option)), '  fi;'];
  };

  const stepsByState = states.map((state) => stepsOf(state, arrivals, model));
  const body = states.flatMap((state, index) => {
    const label = labelOf(index);
    const heading =
      state.names.length > 0 ? commented(`${label}:`, listOf(state.names.map(quoted), 'or')) : `${label}:`;
    const checks = receptionChecks(state, [...arrivals.values()], model);
    return [heading, ...choice(label, stepsByState[index] ?? [], checks)];
  });
  const vanishing = [...arrivals.values()]
    .filter(isForced)
    .map((arrival) => stepTaking(arrival, 'misses', 'here', model));
  const stopped = [
    commented('stopped:', 'by a message that it was not ready for'),
    ...conditional(IF_RECEPTIONS, model.implementation.isMerged ? ['  assert(false);'] : []),
    ...choice('stopped', vanishing, []),
  ];

  const active = model.implementation.parts.length > 1 ? '' : 'active ';
  const provided = model.hasTiedParts ? ` provided (turn == ${model.partOf(participant)})` : '';
  return [
    comment(quoted(participant)),
    `${active}proctype ${model.processOf(participant)}()${provided} {`,
    ...claimsOf(participant, model),
    ...body,
    ...(stepsByState.flat().some(({ to }) => to === 'stopped') ? stopped : []),
    '}',
  ];
}
