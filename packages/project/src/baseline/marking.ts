import { type ChartResult, type Finding, type JudgedFinding, remembered } from '@msclint/core';
import type { PageView } from '../views.ts';

/** Gives known findings their status, and leaves the verdicts alone. Each object has one copy, however often it is asked for. */
export class Marking {
  readonly #known: ReadonlySet<Finding>;
  readonly #findings = new Map<JudgedFinding, JudgedFinding>();
  readonly #results = new Map<ChartResult, ChartResult>();

  constructor(known: ReadonlySet<Finding> = new Set()) {
    this.#known = known;
  }

  finding(finding: JudgedFinding): JudgedFinding {
    if (!this.#known.has(finding)) return finding;
    return remembered(this.#findings, finding, () => ({ ...finding, status: 'baselined' }));
  }

  results(results: readonly ChartResult[]): ChartResult[] {
    return results.map((result) => this.#result(result));
  }

  view(view: PageView): PageView {
    const [first, ...others] = view.results;
    return { ...view, results: [this.#result(first), ...this.results(others)] };
  }

  #result(result: ChartResult): ChartResult {
    if (!result.findings.some((finding) => this.#known.has(finding))) return result;
    return remembered(this.#results, result, () => ({
      ...result,
      findings: result.findings.map((finding) => this.finding(finding)),
    }));
  }
}
