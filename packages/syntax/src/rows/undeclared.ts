import { asCode, type Finding, listOf, type Participant, type Range, remembered } from '@msclint/core';
import type { SourceText } from '../source-text.ts';
import { type Guess, guessOf } from './name-guesses.ts';

const MOST_SUGGESTIONS = 3;

export interface Mention {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** `introduces` is for a participant that must be named on the spot, as by `create`. */
  readonly role: 'declares' | 'introduces' | 'uses';
}

export interface Naming {
  /** In the order of the text. */
  readonly mentions: readonly Mention[];
  /** Whether writing `to` at each mention of `from` is all that it takes to make the two one. */
  readonly canRename: (from: string, to: string) => boolean;
}

/** One finding for each name that is used and not declared, in a chart that declares others. */
export function undeclaredParticipants(
  { mentions, canRename }: Naming,
  participants: readonly Participant[],
  source: SourceText,
): Finding[] {
  const declarations = new Map(mentions.filter(({ role }) => role !== 'uses').map((each) => [each.name, each]));
  if (declarations.size === 0) return [];
  const uses = new Map<string, Mention[]>();
  for (const mention of mentions) if (mention.role === 'uses') remembered(uses, mention.name, () => []).push(mention);
  const undeclared = [...uses].filter(([name]) => !declarations.has(name));
  const declared = participants.filter(({ name }) => declarations.has(name));
  const guesses = undeclared.map(([name]) => guessOf(name, declared));
  const idle = declared
    .map(({ name }) => name)
    .filter((name) => !uses.has(name) && !guesses.some((guess) => guess?.meant === name))
    .slice(0, MOST_SUGGESTIONS);
  // Many authors declare only the few participants that need a label or a shape.
  const declaresAsARule = mentions.filter(({ role }) => role === 'declares').length > undeclared.length;
  const rangeOf = ({ start, end }: Mention): Range => source.range(start, end);

  return undeclared.flatMap(([name, places], index): Finding | [] => {
    const [first, guess] = [places[0], guesses[index]];
    if (!first || (!guess && !declaresAsARule)) return [];
    const hasLifeline = participants.some((participant) => participant.name === name);
    const effect = hasLifeline ? 'it gets a lifeline of its own' : 'this line applies to no lifeline';
    const { relation, remedy } = wording(name, guess, idle);
    const edits = guess?.isCertain && places.map((place) => ({ range: rangeOf(place), text: guess.meant }));
    return {
      rule: 'undeclared-participant',
      kind: guess?.kind ?? 'unknown',
      severity: 'warning',
      message: `${asCode(name)} ${relation}, so ${effect}.`,
      range: rangeOf(first),
      label: places.length > 1 ? `the first of ${places.length} uses` : 'its only use',
      related: (guess ? [guess.meant] : idle)
        .flatMap((other) => declarations.get(other) ?? [])
        .map((place) => ({ range: rangeOf(place), label: guess ? 'declared here' : 'declared, and never used' })),
      remedy,
      correction:
        edits && canRename(name, guess.meant)
          ? { title: `Write ${asCode(guess.meant)} for ${asCode(name)}`, keepsMeaning: true, edits }
          : undefined,
    };
  });
}

function wording(
  name: string,
  guess: Guess | undefined,
  idle: readonly string[],
): { relation: string; remedy: string } {
  const candidates = listOf((guess ? [guess.meant] : idle).map(asCode), 'or');
  const declaring = 'declare it with a `participant` line';
  const remedy = guess?.isCertain
    ? `write ${candidates}.`
    : candidates
      ? `write ${candidates} if that is meant, or ${declaring}.`
      : `${declaring}, or write a declared name.`;
  switch (guess?.kind) {
    case 'label':
      return { relation: `is ${guess.isCertain ? '' : 'part of '}the label of ${candidates} and not its name`, remedy };
    case 'case':
      return { relation: `differs from the declared ${candidates} in letter case`, remedy };
    case 'spelling':
      return { relation: `is close to the declared ${candidates} but not the same`, remedy };
    case 'alias':
      return {
        relation: `is not declared: a name with a space cannot have an \`as\`, and the declared one is all of ${candidates}`,
        remedy: `use a name without spaces, such as ${asCode(name.replace(/\s+/g, '_'))}, in the declaration and at each use.`,
      };
    case undefined:
      return { relation: 'is not among the declared participants', remedy };
  }
}
