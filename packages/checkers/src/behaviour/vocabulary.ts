import {
  asCode,
  type ChartEvent,
  type Finding,
  foldSpace,
  inputError,
  type Letter,
  likelyMeant,
  listOf,
  type NamedEvent,
  type Participant,
  quoted,
  type Range,
  statesIn,
  suggestOneOf,
} from '@msclint/core';
import { conditionsOf, eventsOf } from '../analyses/contents.ts';
import { type ChartUse, inputFaults, rootsAbove, withParts } from '../uses.ts';

const TIMER_NOTES = { start: 'start timer', stop: 'stop timer', timeout: 'timeout' };

function nameOfStep(participant: string, kind: Letter['kind'], label: string): NamedEvent {
  if (kind === 'send') return { participant, verb: 'sends', label };
  if (kind === 'receive' || kind === 'found') return { participant, verb: 'receives', label };
  return { participant, verb: 'does', label: kind === 'action' ? label : `${TIMER_NOTES[kind]}: ${label}` };
}

function nameOfEvent(event: ChartEvent): NamedEvent {
  if (event.kind === 'timer') return nameOfStep(event.participant, event.operation, event.timer);
  return nameOfStep(
    event.participant,
    event.kind,
    event.kind === 'action' ? foldSpace(event.label) : event.message.type,
  );
}

export function namesLetter(named: NamedEvent, letter: Letter): boolean {
  const { participant, verb, label } = nameOfStep(letter.participant, letter.kind, letter.label);
  return named.participant === participant && named.verb === verb && named.label === label;
}

/** The `never`, `ignore` and `final` of a chart that name nothing in any root that has it. A slip would pass for a proof. */
export function unknownNames(use: ChartUse): Finding[] {
  const { never = [], ignore = [], final = [], protocol } = use.chart.settings;
  if (never.length + ignore.length + final.length === 0) return [];
  const uses = [...new Set(use.siblings.flatMap(rootsAbove).flatMap(withParts))];
  if (uses.some((each) => inputFaults(each).length > 0)) return [];
  const known = uses.flatMap(({ chart }) => eventsOf(chart).map(nameOfEvent));
  const states = [...new Set(uses.flatMap(({ chart }) => conditionsOf(chart).flatMap(statesIn)))];
  const participants = uses.flatMap(({ chart }) => chart.participants);
  // The rest of a line may only be unknown because a label was cut in two.
  const firstUnknown = (events: readonly NamedEvent[], range: Range): Finding[] =>
    events.flatMap((event) => unknownEvent(event, { known, participants }, range)).slice(0, 1);
  return [
    ...never.flatMap(({ events, range }) => firstUnknown(events, range)),
    ...ignore.flatMap(({ participant, labels, range }) =>
      firstUnknown(
        labels.map((label) => ({ participant, verb: 'receives', label })),
        range,
      ),
    ),
    ...final.flatMap(({ name, range }) => {
      if (protocol === undefined || states.length === 0) {
        const remedy = protocol === undefined ? 'give the chart a `protocol`' : 'add `state:` notes';
        const message = '`final` has no effect, except in a protocol with `state:` notes.';
        return inputError('settings', range, message, `${remedy}, or remove \`final\`.`);
      }
      if (states.includes(name)) return [];
      return inputError('settings', range, `This protocol has no state ${quoted(name)}.`, suggestOneOf(name, states));
    }),
  ];
}

const MOST_LISTED = 8;

interface Vocabulary {
  readonly known: readonly NamedEvent[];
  readonly participants: readonly Participant[];
}

function unknownEvent(
  { participant, verb, label }: NamedEvent,
  { known, participants }: Vocabulary,
  range: Range,
): Finding[] {
  const own = known.filter((event) => event.participant === participant);
  const labels = [...new Set(own.filter((event) => event.verb === verb).map((event) => event.label))];
  if (labels.includes(label)) return [];
  if (own.length === 0) {
    const names = [...new Set(known.map((event) => event.participant))];
    const remedy =
      names.length > 0
        ? suggestOneOf(participants.find((each) => each.label === participant)?.name ?? participant, names)
        : 'remove the line.';
    return [inputError('settings', range, `No participant with any event is named ${asCode(participant)}.`, remedy)];
  }
  const otherVerb = own.find((event) => event.label === label)?.verb;
  const meant =
    labels.find((each) => ['(', ',', ' then '].some((rest) => each.startsWith(label + rest))) ??
    (label.length > 2 ? likelyMeant(label, labels) : undefined);
  const choices = [...labels.slice(0, MOST_LISTED).map(quoted), ...(labels.length > MOST_LISTED ? ['another'] : [])];
  let remedy = labels.length > 0 ? `name one that it ${verb}: ${listOf(choices, 'or')}.` : 'remove it from this line.';
  if (otherVerb) remedy = `mind the direction: ${participant} ${otherVerb} it.`;
  else if (meant !== undefined) remedy = `write ${asCode(/,| then /.test(meant) ? `"${meant}"` : meant)}.`;
  return [
    inputError('settings', range, `${participant} ${verb} ${quoted(label)} nowhere in this specification.`, remedy),
  ];
}
