import {
  type Automaton,
  isReception,
  type Letter,
  type LocalState,
  quoted,
  remembered,
  reversePostorder,
  type Transition,
} from '@msclint/core';
import type { Naming } from '../caption/naming.ts';

export interface MachineState {
  /** Its names, or else a number. */
  readonly label: string;
  readonly isNamed: boolean;
  readonly accepts: boolean;
}

/** All the ways from one state to another. */
export interface Move {
  readonly from: number;
  readonly to: number;
  /** Each is one or more steps in a row. */
  readonly ways: Transition[][];
}

/** An automaton as it is shown. It starts in its first state. */
export interface Machine {
  readonly states: readonly MachineState[];
  readonly moves: readonly Move[];
}

const MOST_STEPS = 4;

/** A state in which the participant neither waits, chooses nor stops, and which the author has not named. */
function onlyStep({ accepts, names, transitions }: LocalState): Transition | undefined {
  const [step] = transitions;
  if (!step || accepts || names.length > 0 || transitions.length > 1) return undefined;
  return isReception(step.letter) || step.letter.kind === 'timeout' ? undefined : step;
}

/** Puts what follows a step at once on that step's arrow, as the state diagrams of RFCs do. */
export function machineOf({ states }: Automaton): Machine {
  const entrances = new Map([[0, 1]]);
  for (const { to } of states.flatMap(({ transitions }) => transitions))
    entrances.set(to, (entrances.get(to) ?? 0) + 1);
  const stepAfter = ({ to }: Transition): Transition | undefined =>
    entrances.get(to) === 1 && states[to] ? onlyStep(states[to]) : undefined;

  const shown = new Map([[0, 0]]);
  const moves = new Map<string, Move>();
  for (const [state, from] of shown) {
    for (let last of states[state]?.transitions ?? []) {
      const way = [last];
      for (let next = stepAfter(last); next && way.length < MOST_STEPS; next = stepAfter(last)) way.push((last = next));
      const to = remembered(shown, last.to, () => shown.size);
      remembered(moves, `${from} ${to}`, () => ({ from, to, ways: [] })).ways.push(way);
    }
  }
  const kept = [...shown.keys()].flatMap((index) => states[index] ?? []);
  const targets = new Map<number, number[]>();
  for (const { from, to } of moves.values()) remembered(targets, from, () => []).push(to);
  // In this order, the numbers rise along the arrows.
  const unnamed = reversePostorder(0, (state) => targets.get(state) ?? []).filter(
    (state) => kept[state]?.names.length === 0,
  );
  const numbers = new Map(unnamed.map((state, index) => [state, String(index + 1)]));
  return {
    states: kept.map(({ names, accepts }, state) => ({
      label: numbers.get(state) ?? names.join(' / '),
      isNamed: !numbers.has(state),
      accepts,
    })),
    moves: [...moves.values()],
  };
}

/** Without `nameOf`, the other end of a message is left out. */
function letterWords(letter: Letter, nameOf: Naming | undefined): string {
  const label = quoted(letter.label);
  switch (letter.kind) {
    case 'send':
      return `send ${label}${nameOf ? ` to ${nameOf(letter.message.to)}` : ''}`;
    case 'receive':
      return `receive ${label}${nameOf ? ` from ${nameOf(letter.message.from)}` : ''}`;
    case 'found':
      return `receive ${label} from outside`;
    case 'action':
      return `do ${label}`;
    case 'start':
    case 'stop':
      return `${letter.kind} timer ${label}`;
    case 'timeout':
      return `timer ${label} expires`;
  }
}

export interface StepWords {
  readonly text: string;
  readonly step: Transition;
  /** It starts another way. Without a gap above it, "or" and "then" could be read in two ways. */
  readonly standsApart: boolean;
}

/** A line of plain words for each step of a move. */
export function moveWords({ ways }: Move, nameOf: Naming | undefined): StepWords[] {
  const hasChains = ways.some((way) => way.length > 1);
  return ways.flatMap((way, rank) =>
    way.map((step, index) => {
      const isOther = index === 0 && rank > 0;
      const lead = index > 0 ? 'then ' : isOther ? 'or ' : '';
      return { text: lead + letterWords(step.letter, nameOf), step, standsApart: isOther && hasChains };
    }),
  );
}
