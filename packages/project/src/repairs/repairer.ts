import { check, type CheckOptions, RULES } from '@msclint/checkers';
import {
  breadthFirst,
  type Chart,
  type ChartResult,
  type Finding,
  link,
  placeKey,
  type Range,
  remembered,
  type Repair,
  startsWithin,
} from '@msclint/core';
import { choiceRevisions } from './choice-revisions.ts';
import { raceRevisions } from './race-revisions.ts';
import { ChartText, type Revision } from './revision.ts';

/** Every attempt reads the chart again, so longer ones get no repairs. */
const LONGEST_CHART = 500;
const MOST_CONNECTED = 200;
/** A repair changes what the later findings of its chart need, so only the first few get any. */
const MOST_FINDINGS = 3;

const RACE_RULES = new Set(['race', 'possible-race']);
const RUN_RULES = new Set(['deadlock', 'implied-scenario']);
/** The rules up to `race`. They are quick, and most attempts fail on them. */
const FIRST_RULES = RULES.slice(
  0,
  RULES.findIndex(({ name }) => name === 'deadlock'),
);

type Placed = Finding & { readonly chart?: Chart };

/** Works out repairs, and offers only those after which a new check has lost the finding and gained none. */
export class Repairer {
  readonly #results: ReadonlyMap<Chart, ChartResult>;
  readonly #options: CheckOptions;
  readonly #linesOf: (file: string) => readonly string[];
  readonly #repairs = new Map<string, readonly Repair[]>();
  #neighbours: Map<Chart | string, (Chart | string)[]> | undefined;

  constructor(results: Iterable<ChartResult>, options: CheckOptions, linesOf: (file: string) => readonly string[]) {
    this.#results = new Map([...results].map((result) => [result.chart, result]));
    this.#options = { ...options, onProgress: undefined };
    this.#linesOf = linesOf;
  }

  /** Smallest first. */
  repairsOf(finding: Placed): readonly Repair[] {
    if (finding.correction) return [finding.correction];
    const { chart } = finding;
    const keyOf = ({ rule, kind, range, message }: Finding): string =>
      [rule, kind, placeKey(range), message].join('\n');
    const own =
      chart &&
      this.#results.get(chart)?.findings.filter((each) => each.status === 'reported' && isRepairable(each, chart));
    const isAmongFirst = (severity: string): boolean =>
      own
        ?.filter((each) => each.severity === severity)
        .slice(0, MOST_FINDINGS)
        .some((each) => keyOf(each) === keyOf(finding)) === true;
    if (!chart || !isAmongFirst(finding.severity)) return [];
    return remembered(this.#repairs, keyOf(finding), () => this.#search(finding, chart));
  }

  #search(finding: Finding, chart: Chart): Repair[] {
    const text = ChartText.of(chart);
    const others = this.connectedTo(chart).filter((each) => each !== chart);
    if (!text || text.length > LONGEST_CHART || others.length > MOST_CONNECTED) return [];
    const before = [chart, ...others].flatMap((each) => this.#results.get(each)?.findings ?? []).filter(isFault);
    // A race can stand for others with the same cause, which are related to it after the earlier event.
    const placesOf = ({ rule, range, related }: Finding): Range[] => [
      range,
      ...(RACE_RULES.has(rule) ? related.slice(1).map((place) => place.range) : []),
    ];
    const known = new Set(before.flatMap((each) => placesOf(each).map(({ line }) => identityOf(each, line))));
    const target = identityOf(finding, finding.range.line);
    // One line can hold two messages, and each may have this finding.
    const count = (identities: readonly string[]): number =>
      identities.filter((identity) => identity === target).length;
    const targets = count([...new Set(before)].map((each) => identityOf(each, each.range.line)));

    const mends = (revision: Revision): boolean => {
      const revised = text.read(revision);
      if (revised?.chart.participants.length !== chart.participants.length) return false;
      const specification = link([revised.chart, ...others]);
      return [FIRST_RULES, RULES].every((rules) => {
        if (rules === FIRST_RULES && (!RACE_RULES.has(finding.rule) || [chart, ...others].some(namesRules)))
          return true;
        const after = check(specification, this.#options, rules)
          .entries.filter((entry) => isFault(entry.finding))
          .map(({ finding: each, charts: [home] }) =>
            identityOf(each, home === revised.chart ? revised.originOf(each.range.line) : each.range.line),
          );
        return count(after) < targets && after.every((identity) => known.has(identity));
      });
    };
    const kinds = RACE_RULES.has(finding.rule) ? raceRevisions(finding, chart) : choiceRevisions(finding, chart, text);
    const found = kinds.flatMap((revisions) => {
      for (const revision of revisions) {
        const edits = text.edits(revision, this.#linesOf(chart.range.file));
        if (edits && mends(revision)) return { size: revision.changes.length, title: revision.title, edits };
      }
      return [];
    });
    return found.toSorted((a, b) => a.size - b.size).map(({ title, edits }) => ({ title, keepsMeaning: false, edits }));
  }

  /** The charts whose verdicts can depend on each other's. */
  connectedTo(chart: Chart): Chart[] {
    if (!this.#neighbours) {
      const neighbours = (this.#neighbours = new Map<Chart | string, (Chart | string)[]>());
      for (const { chart: each, targets } of this.#results.values()) {
        const { protocol } = each.settings;
        for (const other of [...targets.values(), ...(protocol === undefined ? [] : [protocol])]) {
          remembered(neighbours, each, () => []).push(other);
          remembered(neighbours, other, () => []).push(each);
        }
      }
    }
    const reached = breadthFirst<Chart | string>([chart], (each) => this.#neighbours?.get(each) ?? []);
    return [...reached.keys()].filter((each) => typeof each !== 'string');
  }
}

function isRepairable({ rule, kind, severity, range }: Finding, chart: Chart): boolean {
  return (
    severity !== 'info' &&
    (RACE_RULES.has(rule) || RUN_RULES.has(rule)) &&
    kind !== 'dead-end' &&
    startsWithin(range, chart.range)
  );
}

/** A rule that is left out would be unknown to such a chart. */
function namesRules({ settings, waivers }: Chart): boolean {
  return settings.expect !== undefined || settings.allow !== undefined || waivers.length > 0;
}

function isFault({ severity }: Finding): boolean {
  return severity !== 'info';
}

/** A race that turns into a possible one is the same fault. A run is known by its rule, since only the first is reported. */
function identityOf({ rule, kind, range }: Finding, line: number | undefined): string {
  return [RACE_RULES.has(rule) ? 'race' : rule, kind, ...(RUN_RULES.has(rule) ? [] : [range.file, line])].join('\n');
}
