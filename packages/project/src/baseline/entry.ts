import { type Chart, type Finding, foldSpace, fragmentsOfKind, placeKey, type Range } from '@msclint/core';

// What is worked out here is stored by users, and compared with what later releases work out. It must not change.

/** One known finding, without anything that tells where in its file it stands. */
export interface BaselineEntry {
  readonly file: string;
  readonly rule: string;
  readonly kind?: string;
  /** Its chart's participants, or the ids in its graph. */
  readonly chart?: string;
  readonly protocol?: string;
  /** The text at which it stands. Absent for a finding about a whole chart. */
  readonly at?: string;
  /** For the reader. It only decides between findings that are otherwise alike. */
  readonly message?: string;
}

/** An error or a warning that nothing in its page excuses. */
export interface OpenFinding {
  readonly finding: Finding;
  /** The chart in which it stands. */
  readonly chart?: Chart;
  /** The chart in which it arises. */
  readonly origin?: Chart;
  /** The pages that list it. */
  readonly pages: readonly string[];
}

/** An open finding at one of its places. */
export interface Sighting extends OpenFinding {
  readonly entry: BaselineEntry;
}

const LONGEST_TEXT = 200;

/** These stand at the end of one of several runs, or on one of a cycle's arrows. */
const PLACED_BY_WITNESS: ReadonlySet<string> = new Set([
  'causal-cycle',
  'deadlock/stuck',
  'implied-scenario',
  'livelock',
  'unspecified-reception',
]);

export function isPlacedByWitness({ rule, kind }: Pick<BaselineEntry, 'rule' | 'kind'>): boolean {
  return PLACED_BY_WITNESS.has(rule) || PLACED_BY_WITNESS.has(`${rule}/${kind}`);
}

/** A finding that speaks for several places has one for each, so that a further place is new. */
export function sightingsOf(open: OpenFinding, linesOf: (file: string) => readonly string[]): Sighting[] {
  const { rule, kind, range, related, message } = open.finding;
  const isByWitness = isPlacedByWitness(open.finding);
  const chart = isByWitness || rule === 'forbidden' ? open.origin : open.chart;
  // The `never` line stays the same, whichever run breaks it.
  const first = (rule === 'forbidden' && related[0]?.range) || range;
  return [first, ...related.flatMap((place) => (place.isRepeat ? place.range : []))].map((place) => ({
    ...open,
    entry: {
      file: (chart ?? open.finding).range.file,
      rule,
      kind,
      chart: chart && shortened(namesIn(chart).toSorted().join(', ')),
      protocol: isByWitness ? chart?.settings.protocol : undefined,
      at: shortened(textAt(place, open.chart, linesOf(place.file)[place.line - 1] ?? '')),
      message: message.replace(/ \(line \d+\)| on line \d+/g, ''),
    },
  }));
}

function namesIn({ kind, participants, body }: Chart): string[] {
  if (kind === 'sequence' || !body) return participants.map(({ name }) => name);
  return [...new Set(fragmentsOfKind(body, 'reference').map(({ id }) => id))];
}

function textAt(place: Range, chart: Chart | undefined, line: string): string {
  if (chart && placeKey(place) === placeKey(chart.opening)) return '';
  // Within a chart it is the whole line, since a release may underline another part. Elsewhere prose shares the line.
  const isInChart = chart !== undefined && (place.file !== chart.range.file || place.line > (chart.fenceLine ?? 0));
  if (isInChart) return line.replace(/^[\s>]+/, '');
  return line.slice(place.column - 1, place.endLine === place.line ? place.endColumn - 1 : undefined);
}

function shortened(text: string): string | undefined {
  return Array.from(foldSpace(text).normalize()).slice(0, LONGEST_TEXT).join('') || undefined;
}
