import type { Chart, RuleLevels } from '@msclint/core';
import type { Entry } from './ledger.ts';
import type { Rule } from './rule.ts';
import type { ChartUse } from './uses.ts';

/** Applies the config's `rules`. A rule that is off still shows where a chart expects it. */
export class Levels {
  readonly #levels: Map<string, RuleLevels[string]>;

  constructor(rules: readonly Rule[], given: RuleLevels = {}) {
    this.#levels = new Map([
      ...rules.filter(({ isOptional }) => isOptional).map(({ name }) => [name, 'off'] as const),
      ...Object.entries(given),
    ]);
  }

  isOn({ name }: Rule, { settings }: Chart): boolean {
    return this.#levels.get(name) !== 'off' || settings.expect?.some((mention) => mention.name === name) === true;
  }

  /** Other rules rely on what the usual ones find, so those run even when they are off. */
  runs(rule: Rule, uses: readonly ChartUse[]): boolean {
    return !rule.isOptional || uses.some(({ chart }) => this.isOn(rule, chart));
  }

  apply(entries: readonly Entry[]): Entry[] {
    return entries.flatMap((entry) => {
      const { finding } = entry;
      const severity = this.#levels.get(finding.rule);
      if (severity === 'off') return finding.status === 'expected' ? entry : [];
      return severity && !finding.isCovered ? { ...entry, finding: { ...finding, severity } } : entry;
    });
  }
}
