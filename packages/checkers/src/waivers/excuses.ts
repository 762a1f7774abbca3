import { type Chart, type JudgedFinding, remembered, type RuleMention, type StatementWaiver } from '@msclint/core';
import type { Fault } from '../rule.ts';
import type { ChartUse } from '../uses.ts';
import { mentionsOf, waiversAt, waiversOn } from './scope.ts';

export type Excuse = Pick<JudgedFinding, 'status' | 'reason'>;

/** What some places say of a fault. */
export interface Judgement {
  /** Absent when the fault is to be reported. */
  readonly excuse?: Excuse;
  /** Each `allow` that applies on some way to the fault, whether or not it settles the matter. */
  readonly allows: readonly RuleMention[];
}

const SILENCE: Judgement = { allows: [] };

/** Finds the `expect` and `allow` that apply to the faults that go by some names. */
export class Excuses {
  readonly #names: readonly string[];
  readonly #fromAbove = new Map<ChartUse, Judgement>();
  readonly #hasWaivedReference = new Map<ChartUse, boolean>();

  constructor(names: readonly string[]) {
    this.#names = names;
  }

  judge({ finding, chart, via = [] }: Fault, use: ChartUse): Judgement {
    const home = chart ?? use.chart;
    // A run belongs to all the scenarios of its protocol.
    const tops = finding.witness?.drawing && use.scenarios.length > 0 ? use.scenarios : [use];
    return anyOf([
      this.#byWaivers(waiversAt(home, finding.range, this.#names)),
      ...via.map((passed) => this.#byChart(passed)),
      this.#onWaysDown(tops, home),
      this.#above(use),
    ]);
  }

  #byWaivers(waivers: readonly StatementWaiver[]): Judgement {
    return anyOf(waivers.map(({ rules, reason }) => this.#byAllow(rules, reason)));
  }

  #byAllow(rules: readonly RuleMention[] | undefined, reason: string | undefined): Judgement {
    const allows = mentionsOf(rules, this.#names);
    return allows.length > 0 ? { excuse: { status: 'waived', reason }, allows } : SILENCE;
  }

  #byChart({ settings: { expect, allow, reason } }: Chart): Judgement {
    const allowed = this.#byAllow(allow, reason);
    return mentionsOf(expect, this.#names).length > 0 ? { ...allowed, excuse: { status: 'expected' } } : allowed;
  }

  /** What the waivers on each of a chart's references say, with the chart that it leads to. */
  #references({ chart, targets }: ChartUse): [Judgement, ChartUse][] {
    return [...targets].map(([reference, target]) => [
      this.#byWaivers(waiversOn(chart, reference, this.#names)),
      target,
    ]);
  }

  /** The chart's own excuse, or one that every path down to it has. */
  #above(use: ChartUse): Judgement {
    return remembered(this.#fromAbove, use, () => {
      const ways = use.referrers.map((referrer) => {
        const references = referrer.chart.waivers.length > 0 ? this.#references(referrer) : [];
        const here = allOf(references.flatMap(([judgement, target]) => (target === use ? judgement : [])));
        return anyOf([here, this.#above(referrer)]);
      });
      return anyOf([this.#byChart(use.chart), allOf(ways)]);
    });
  }

  /** For a fault that stands in a part, and arises only where that is used: the waivers on the references to it. */
  #onWaysDown(tops: readonly ChartUse[], home: Chart): Judgement {
    if (!tops.some((top) => this.#leadsToWaivedReference(top))) return SILENCE;
    const known = new Map<ChartUse, Judgement[]>();
    const waysFrom = (use: ChartUse): Judgement[] =>
      remembered(known, use, () => {
        if (use.chart === home) return [SILENCE];
        const ways = this.#references(use).flatMap(([here, target]) => waysFrom(target).map((on) => anyOf([here, on])));
        return ways.length > 0 ? [allOf(ways)] : [];
      });
    return allOf(tops.flatMap(waysFrom));
  }

  #leadsToWaivedReference(use: ChartUse): boolean {
    return remembered(this.#hasWaivedReference, use, () =>
      this.#references(use).some(
        ([{ excuse }, target]) => excuse !== undefined || this.#leadsToWaivedReference(target),
      ),
    );
  }
}

function allowsOf(judgements: readonly Judgement[]): RuleMention[] {
  return [...new Set(judgements.flatMap(({ allows }) => allows))];
}

/** The first excuse wins. */
function anyOf(judgements: readonly Judgement[]): Judgement {
  return { excuse: judgements.find(({ excuse }) => excuse)?.excuse, allows: allowsOf(judgements) };
}

/** One way without an excuse is enough to report the fault. */
function allOf(ways: readonly Judgement[]): Judgement {
  return { excuse: ways.every(({ excuse }) => excuse) ? ways[0]?.excuse : undefined, allows: allowsOf(ways) };
}
