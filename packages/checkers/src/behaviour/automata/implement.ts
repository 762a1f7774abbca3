import {
  type Automaton,
  breadthFirst,
  type ForbiddenScenario,
  type Implementation,
  type MessageType,
  remembered,
} from '@msclint/core';
import { type ChartUse, withParts } from '../../uses.ts';
import { Allowance } from '../budget.ts';
import { namesLetter } from '../vocabulary.ts';
import type { Alphabet } from './alphabet.ts';
import { mergedAutomaton } from './merging.ts';
import { determinise, Nodes } from './nfa.ts';
import { type Source, Unfolding } from './unfolding.ts';

/** Derives each participant's automaton. Throws `Undecided` when they outgrow the budget. */
export function implement(source: Source, isMerged: boolean): Implementation {
  const { alphabet, scenarios, isEndless, group } = source;
  const { channels, messages, letters } = alphabet;
  const charts = [...new Set(withParts(scenarios).map(({ chart }) => chart))];
  const names = [...source.parts.keys()];

  const nodes = new Nodes(new Allowance(group.budget, "The participants' automata"));
  const automata = names.map((participant): Automaton => {
    const start = isMerged
      ? mergedAutomaton(source, participant, nodes)
      : new Unfolding(source, [participant], 'label', nodes).alternatives();
    return { participant, states: determinise(start, nodes.allowance).states };
  });
  const forbidden = charts
    .flatMap(({ settings }) => settings.never ?? [])
    .map(
      ({ text, range, events }): ForbiddenScenario => ({
        text,
        range,
        events: events.map((event) => letters.filter((letter) => namesLetter(event, letter))),
      }),
    );
  const parts = [...new Set(source.parts.values())];
  return { automata, parts, channels, messages, letters, forbidden, isEndless, isMerged };
}

/** For each participant, in the order of their lifelines, those that messages connect it to. */
export function partsOf(uses: readonly ChartUse[], { letters, messages }: Alphabet): Source['parts'] {
  const declared = uses.flatMap(({ chart }) => chart.participants.map(({ name }) => name));
  const names = [...new Set([...declared, ...letters.map(({ participant }) => participant)])];
  const parts = joined(
    names,
    messages.filter(canArrive).map(({ from, to }) => [from, to]),
  );
  const partOf = new Map(parts.flatMap((part) => part.map((name) => [name, part] as const)));
  return new Map(names.map((name) => [name, partOf.get(name) ?? [name]]));
}

export function canArrive({ fate }: MessageType): boolean {
  return fate !== 'lost';
}

/** The members in the classes that the ties make, each class in the order of `members`. */
export function joined<Member>(members: readonly Member[], ties: Iterable<readonly Member[]>): Member[][] {
  const neighbours = new Map<Member, Set<Member>>();
  for (const [first, ...others] of ties) {
    if (first === undefined) continue;
    for (const other of others) {
      remembered(neighbours, first, () => new Set()).add(other);
      remembered(neighbours, other, () => new Set()).add(first);
    }
  }
  const classOf = new Map<Member, Member[]>();
  for (const member of members) {
    if (!classOf.has(member)) {
      const fresh: Member[] = [];
      for (const tied of breadthFirst([member], (each) => neighbours.get(each) ?? []).keys()) classOf.set(tied, fresh);
    }
    classOf.get(member)?.push(member);
  }
  return [...new Set(classOf.values())];
}
