import { type Chart, type Finding, RULE_LEVELS, type RuleLevel, type RuleLevels } from '@msclint/core';
import type { Entry } from './ledger.ts';
import type { Rule } from './rule.ts';
import type { ChartUse } from './uses.ts';

/** The finding at the level that the config gives its rule. Undefined if that is off. */
export function atLevel<Found extends Finding>(finding: Found, level: RuleLevel | undefined): Found | undefined {
  if (level === 'off') return undefined;
  return level && !finding.isCovered ? { ...finding, severity: level } : finding;
}

/** Applies the config's `rules`. A rule that is off still shows where a chart expects it. */
export class Levels {
  readonly #optional: ReadonlySet<string>;
  readonly #givenFor: (chart: Chart) => RuleLevels | undefined;

  constructor(rules: readonly Rule[], givenFor: (chart: Chart) => RuleLevels | undefined) {
    this.#optional = new Set(rules.filter(({ isOptional }) => isOptional).map(({ name }) => name));
    this.#givenFor = givenFor;
  }

  isOn({ name }: Rule, chart: Chart): boolean {
    return (
      this.#levelOf(name, chart) !== 'off' || chart.settings.expect?.some((mention) => mention.name === name) === true
    );
  }

  /** Other rules rely on what the usual ones find, so those run even when they are off. */
  runs(rule: Rule, uses: readonly ChartUse[]): boolean {
    return !rule.isOptional || uses.some(({ chart }) => this.isOn(rule, chart));
  }

  /** A finding that arises in several charts takes the gravest of their levels. */
  apply(entries: readonly Entry[]): Entry[] {
    return entries.flatMap((entry) => {
      const { rule, severity, status } = entry.finding;
      const levels = new Set(entry.origins.map((chart) => this.#levelOf(rule, chart) ?? severity));
      const finding = atLevel(
        entry.finding,
        RULE_LEVELS.findLast((level) => levels.has(level)),
      );
      return finding ? { ...entry, finding } : status === 'expected' ? entry : [];
    });
  }

  #levelOf(rule: string, chart: Chart): RuleLevel | undefined {
    return this.#givenFor(chart)?.[rule] ?? (this.#optional.has(rule) ? 'off' : undefined);
  }
}
