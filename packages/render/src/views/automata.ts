import { type Automaton, counted, type Implementation, listOf, quoted } from '@msclint/core';
import { type Naming, namingOf } from '../caption/naming.ts';
import { LayoutBudget } from '../graph/network.ts';
import type { FigureOptions } from '../options.ts';
import type { Picture } from '../svg/shapes.ts';
import { fitting } from './diagram.ts';
import { drawMachine, farReturns, type MachineStyle } from './draw-machine.ts';
import { type Machine, machineOf, moveWords } from './machine.ts';
import type { DrawnView, View } from './view.ts';

/** Past these, nobody could follow the drawing. */
const MOST_STATES = 60;
const MOST_ARROWS = 150;
/** The widths at which labels wrap: as they read best, and where room is short. */
const [LOOSE, TIGHT] = [240, 130];

function description({ states, moves }: Machine, nameOf: Naming): string {
  const nameAt = (index: number): string => `${states[index]?.isNamed ? '' : 'state '}${states[index]?.label}`;
  const ends = states.flatMap(({ accepts }, index) => (accepts ? nameAt(index) : []));
  const stops = ends.length > 0 ? `may stop in ${listOf(ends, 'or')}` : 'never stops';
  const steps = moves.map((move) => {
    const words = moveWords(move, nameOf).map(({ text }) => text);
    return `From ${nameAt(move.from)} to ${nameAt(move.to)}: ${words.join(', ')}.`;
  });
  return [`${counted(states.length, 'state')}. It starts in ${nameAt(0)}, and ${stops}.`, ...steps].join(' ');
}

/** The one participant with which it exchanges messages, if there is just one. */
function solePeer({ participant, states }: Automaton): string | undefined {
  const messages = states.flatMap(({ transitions }) => transitions.flatMap(({ letter }) => letter.message ?? []));
  const peers = new Set(messages.map(({ from, to }) => (from === participant ? to : from)));
  return peers.size === 1 ? [...peers][0] : undefined;
}

function ignoredBy({ participant }: Automaton, { messages }: Implementation, nameOf: Naming): string[] {
  const ignored = messages.filter(({ to, isIgnored }) => isIgnored && to === participant);
  const names = [...new Set(ignored.map(({ label, from }) => `${quoted(label)} from ${nameOf(from)}`))];
  if (names.length === 0) return [];
  return [
    `${nameOf(participant)} ignores ${listOf(names)} where it does not expect ${names.length > 1 ? 'them' : 'it'}.`,
  ];
}

interface Setting {
  readonly nameOf: Naming;
  readonly options: Partial<FigureOptions>;
  readonly budget: LayoutBudget;
  /** It is one of several, so it needs a heading. */
  readonly hasCompany: boolean;
}

function drawAutomaton(automaton: Automaton, { nameOf, options, budget, hasCompany }: Setting): DrawnView {
  const who = nameOf(automaton.participant);
  const machine = machineOf(automaton);
  const { states, moves } = machine;
  if (states.length > MOST_STATES || moves.length > MOST_ARROWS) {
    const size = `${counted(states.length, 'state')} and ${counted(moves.length, 'arrow')}`;
    return {
      panels: [],
      notes: [`${who} has ${size}. At most ${MOST_STATES} states and ${MOST_ARROWS} arrows are drawn.`],
    };
  }
  const arrangement = budget.take(states.length + moves.length + 2) ? 'TB' : 'column';
  const peer = solePeer(automaton);
  const attempt = (style: Partial<MachineStyle>) => (): Picture & { readonly omitsPeer: boolean } => {
    const whole: MachineStyle = { heading: hasCompany ? who : '', arrangement, limit: LOOSE, nameOf, ...style };
    return { ...drawMachine(machine, whole, options), omitsPeer: !whole.nameOf };
  };
  const brief = peer === undefined ? {} : { nameOf: undefined };
  const picture = fitting(
    attempt({}),
    ...(peer === undefined ? [] : [attempt(brief)]),
    attempt({ ...brief, limit: TIGHT }),
  );
  const panel = {
    ...picture,
    name: `The state machine of ${who}`,
    description: description(machine, nameOf),
  };
  const notes = [
    ...(farReturns(machine).size > 0 ? ['A dashed state is the first one again.'] : []),
    ...(picture.omitsPeer && peer !== undefined ? [`All of ${who}'s messages are to or from ${nameOf(peer)}.`] : []),
  ];
  return { panels: [panel], notes };
}

/** Undefined where no implementation can be derived. */
export function drawAutomata(
  { results, participants, participant }: View,
  options: Partial<FigureOptions>,
): DrawnView | undefined {
  const implementation = results[0].derived.implementation();
  if (!implementation) return undefined;
  const nameOf = namingOf(participants);
  const automata = implementation.automata.filter((each) => each.participant === (participant ?? each.participant));
  if (automata.length === 0)
    return {
      panels: [],
      notes: [`${participant === undefined ? 'Nobody does anything' : `${nameOf(participant)} does nothing`} here.`],
    };
  const setting = { nameOf, options, budget: new LayoutBudget(), hasCompany: automata.length > 1 };
  const drawn = automata.map((automaton) => drawAutomaton(automaton, setting));
  const panels = drawn.flatMap((each) => each.panels);
  const key = `${setting.hasCompany ? 'Each' : 'It'} starts at the dot, and may stop in a state with a double outline.`;
  const remarks = new Set([...(panels.length > 0 ? [key] : []), ...drawn.flatMap((each) => each.notes)]);
  const ignored = automata.flatMap((automaton) => ignoredBy(automaton, implementation, nameOf));
  return { panels, notes: [[...remarks].join(' '), ...ignored] };
}
