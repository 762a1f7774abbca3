import { foldSpace, listOf, type Participant } from '@msclint/core';

const MOST_NAMED = 8;

export function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listOf(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

/** What a sentence calls the participant of a name. */
export type Naming = (name: string) => string;

/** A reader sees the labels on the lifelines, and never the names behind them. */
export function namingOf(participants: readonly Participant[]): Naming {
  const labels = new Map(participants.map(({ name, label }) => [name, foldSpace(label)]));
  return (name) => labels.get(name) || name;
}
