import { remembered } from '@msclint/core';
import type { Fault, Group, Outcome } from '../rule.ts';
import { type ChartUse, rootsAbove, withParts } from '../uses.ts';
import { Root } from './root.ts';

export class Roots {
  readonly #group: Group;
  readonly #roots = new Map<ChartUse, Root>();

  constructor(group: Group) {
    this.#group = group;
  }

  /** The root of which the chart is a scenario, or else the chart as if it were one. */
  of(use: ChartUse): Root {
    const [first = use] = use.scenarios;
    return remembered(
      this.#roots,
      first,
      () => new Root(first, use.scenarios.length > 0 ? use.scenarios : [use], this.#group),
    );
  }

  /** Those in whose runs the chart takes part. */
  above(use: ChartUse): Root[] {
    return rootsAbove(use).flatMap((scenarios) => scenarios.slice(0, 1).map((first) => this.of(first)));
  }

  /** All scenarios of a protocol share its verdict, but a finding belongs only to the first that holds its place. */
  outcomeFor(use: ChartUse, ask: (root: Root) => Outcome): Outcome {
    if (use.scenarios.length === 0) return [];
    const outcome = ask(this.of(use));
    if (typeof outcome === 'string' || use.scenarios.length === 1) return outcome;
    const homeOf = ({ chart }: Fault): ChartUse | undefined =>
      use.scenarios.find((each) => each.chart === chart) ??
      use.scenarios.find((each) => withParts([each]).some((part) => part.chart === chart));
    return outcome.map((fault) => (homeOf(fault) === use ? fault : { ...fault, isSilent: true }));
  }
}

/** Its implementation is checked. */
export function isRoot({ scenarios, chart }: ChartUse): boolean {
  return scenarios.length > 0 && chart.reading === 'strict';
}
