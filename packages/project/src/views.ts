import {
  asCode,
  breadthFirst,
  type Chart,
  type ChartResult,
  type Finding,
  foldSpace,
  fragmentsOfKind,
  inputError,
  type Participant,
  quoted,
  remembered,
  suggestOneOf,
} from '@msclint/core';
import type { PagePart } from '@msclint/syntax';

type Repeat = Extract<PagePart, { kind: 'repeat' }>;
type ViewRequest = NonNullable<Repeat['view']>;

/** A view that a page asks for, with all that it is derived from. */
export interface PageView extends ViewRequest {
  readonly file: string;
  readonly title: string | undefined;
  /** The id or the protocol that it is of. */
  readonly subject: string;
  /** The chart or the protocol's scenarios, and then all that they refer to. */
  readonly results: readonly [ChartResult, ...ChartResult[]];
  readonly participants: readonly Participant[];
}

function isComplete({ chart: { body }, targets }: ChartResult): boolean {
  return body !== undefined && fragmentsOfKind(body, 'reference').length === targets.size;
}

function unknownParticipant({ id, range }: Repeat, wanted: string, participants: readonly Participant[]): Finding {
  const names = participants.map(({ name }) => name);
  const remedy = names.length > 0 ? suggestOneOf(wanted, names) : 'remove `participant`.';
  return inputError('settings', range, `${quoted(id)} has no participant ${asCode(wanted)}.`, remedy);
}

/** Undefined if the part asks for no view, or for a participant that is not there, which is added to `problems`. */
export function viewOf(
  part: Repeat,
  scenarios: readonly ChartResult[],
  resultsOf: (charts: readonly Chart[]) => ChartResult[],
  problems: Finding[],
): PageView | undefined {
  const { view, id, title, range } = part;
  if (!view) return undefined;
  const [first, ...others] = breadthFirst(scenarios, ({ targets }) => resultsOf([...targets.values()])).keys();
  if (!first) return undefined;
  const results = [first, ...others] as const;
  const byName = new Map<string, Participant>();
  for (const each of results.flatMap(({ chart }) => chart.participants)) remembered(byName, each.name, () => each);
  const participants = [...byName.values()];

  const wanted = view.participant;
  const found =
    wanted === undefined
      ? undefined
      : (byName.get(wanted) ?? participants.find(({ label }) => foldSpace(label) === wanted));
  // Where a chart is broken or missing, the participant may well be in it.
  if (wanted !== undefined && !found && results.every(isComplete)) {
    problems.push(unknownParticipant(part, wanted, participants));
    return undefined;
  }
  return { ...view, participant: found?.name ?? wanted, file: range.file, title, subject: id, results, participants };
}
