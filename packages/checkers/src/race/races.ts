import { type Assumption, type Chart, compareRanges, remembered } from '@msclint/core';
import type { Group } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { OVERTAKE_ASSUMPTIONS, SENDS_COME_FIRST } from './assumptions.ts';
import type { Overflow, Race } from './obligation.ts';
import { Roles } from './roles.ts';
import { RaceSearch } from './search.ts';

/** The races that arise in one chart, sorted by how they are read. */
export interface SortedRaces {
  /** Those that stand in a strict chart. */
  readonly strict: readonly Race[];
  /** Those in an informal chart that no assumption explains. */
  readonly unexplained: readonly Race[];
  readonly assumed: readonly Race[];
  /** Enough to explain `assumed`, and none that could be left out. */
  readonly assumptions: readonly Assumption[];
  /** No race is missing from these. */
  readonly isComplete: boolean;
}

interface Question {
  readonly assumed: readonly Assumption[];
  readonly receivers?: readonly string[];
}

interface Found {
  readonly races: readonly Race[];
  readonly isComplete: boolean;
}

const isInformal = ({ laterUse }: Race): boolean => laterUse.chart.reading === 'informal';
const isOvertake = ({ watch }: Race): boolean => watch.event.kind === 'receive';

export class Races {
  readonly #group: Group;
  readonly #searches = new Map<string, RaceSearch>();
  readonly #roles = new Map<Chart, Roles>();

  constructor(group: Group) {
    this.#group = group;
  }

  of(use: ChartUse): SortedRaces {
    const exact = this.#find(use, { assumed: [] });
    const strict = exact.races.filter((race) => !isInformal(race));
    const informal = exact.races.filter(isInformal);

    // The same search again, with the orders that the assumptions add. Then each is left out if it makes no difference.
    const receivers = [...new Set(informal.filter(isOvertake).map(({ later }) => later.participant))];
    const remainingUnder = (assumed: readonly Assumption[]): Found => {
      const { races, isComplete } = this.#find(use, { assumed, receivers });
      return { races: races.filter(isInformal), isComplete };
    };
    const remaining = informal.some(isOvertake)
      ? remainingUnder(OVERTAKE_ASSUMPTIONS)
      : { races: [], isComplete: true };
    const unexplained = new Set(remaining.races.map(({ later }) => later));
    const assumed = informal.filter((race) => !isOvertake(race) || !unexplained.has(race.later));
    let assumptions = assumed.some(isOvertake) ? OVERTAKE_ASSUMPTIONS : [];
    for (const candidate of assumptions.toReversed()) {
      const others = assumptions.filter((assumption) => assumption !== candidate);
      const without = remainingUnder(others);
      if (without.isComplete && without.races.every(({ later }) => unexplained.has(later))) assumptions = others;
    }
    return {
      strict,
      unexplained: remaining.races,
      assumed: assumed.toSorted((a, b) => compareRanges(a.later.range, b.later.range)),
      assumptions: assumed.every(isOvertake) ? assumptions : [...assumptions, SENDS_COME_FIRST],
      isComplete: exact.isComplete && remaining.isComplete,
    };
  }

  /** Past the budget, the races found are real. They are all there are if a search that misses none finds no more. */
  #find(use: ChartUse, question: Question): Found {
    const real = this.#search('drop', question).racesOf(use);
    const isComplete =
      real.isExact ||
      this.#search('merge', question)
        .racesOf(use)
        .list()
        .every((race) => real.has(race));
    return { races: real.list(), isComplete };
  }

  #search(overflow: Overflow, { assumed, receivers }: Question): RaceSearch {
    const key = JSON.stringify([overflow, assumed.map(({ name }) => name), receivers]);
    const rolesOf = (chart: Chart): Roles => remembered(this.#roles, chart, () => new Roles(chart));
    return remembered(
      this.#searches,
      key,
      () =>
        new RaceSearch(this.#group, {
          overflow,
          assumed: new Set(assumed),
          receivers: receivers && new Set(receivers),
          rolesOf,
        }),
    );
  }
}
