import { type Chart, compareRanges, placeKey, type RuleMention } from '@msclint/core';
import type { ChartUse } from '../uses.ts';

/** Charts that inherit an `allow` from one place have equal keys for it. */
function keyOf({ name, range }: RuleMention): string {
  return `${name} ${placeKey(range)}`;
}

function allowsIn({ settings, waivers }: Chart): RuleMention[] {
  return [...(settings.allow ?? []), ...waivers.flatMap(({ rules }) => rules)];
}

/** Keeps track of which rules in an `allow` waive something. */
export class WaiverUsage {
  readonly #needed = new Set<string>();
  readonly #firstHolders = new Map<string, Chart>();

  markUsed(mentions: readonly RuleMention[]): void {
    for (const mention of mentions) this.#needed.add(keyOf(mention));
  }

  /** Enters the waivers of a group. Where some faults of a rule may have been missed, its waivers may be needed. */
  enter(uses: readonly ChartUse[], areAllFaultsKnown: (name: string) => boolean): void {
    for (const { chart } of uses) {
      for (const mention of allowsIn(chart)) {
        const key = keyOf(mention);
        const first = this.#firstHolders.get(key);
        if (!first || compareRanges(chart.range, first.range) < 0) this.#firstHolders.set(key, chart);
        if (!areAllFaultsKnown(mention.name)) this.#needed.add(key);
      }
    }
  }

  /** One that several charts inherit is listed for the first of them. */
  unusedIn(chart: Chart): RuleMention[] {
    return allowsIn(chart).filter(
      (mention) => !this.#needed.has(keyOf(mention)) && this.#firstHolders.get(keyOf(mention)) === chart,
    );
  }
}
