import { check, type Checked, type CheckOptions } from '@msclint/checkers';
import {
  type Chart,
  type ChartResult,
  compareRanges,
  type Finding,
  type JudgedFinding,
  link,
  remembered,
} from '@msclint/core';
import type { PagePart } from '@msclint/syntax';
import type { Page } from './page.ts';

/** A finding that is reported. */
export interface Diagnostic extends JudgedFinding {
  /** The chart in which it stands. Absent for one about the page, such as a broken link. */
  readonly chart?: Chart;
}

/** Where a chart's figure is. */
export interface Home {
  readonly file: string;
  /** Unique in that file. */
  readonly anchor: string;
}

export interface PageResult {
  readonly page: Page;
  /** For each part, the charts that it holds, repeats or links to. */
  readonly shown: readonly (readonly ChartResult[])[];
  /** Its own charts. */
  readonly results: readonly ChartResult[];
  /** Those that stand on this page, or arise from how its charts combine others. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Some pages, linked and checked together. */
export class Analysis {
  readonly pages = new Map<string, PageResult>();
  readonly channelBoundsOf: Checked['channelBoundsOf'];
  readonly #homes = new Map<Chart, Home>();
  readonly #texts = new Map<string, string>();

  constructor(given: readonly Page[], options: CheckOptions) {
    // A chart file that a page shows is checked there, under that page's settings.
    const included = new Set(given.flatMap(({ file, texts }) => [...texts.keys()].filter((other) => other !== file)));
    const pages = given.filter(({ file }) => !included.has(file));
    const specification = link(pages.flatMap(({ charts }) => charts.flat()));
    const { results, entries, channelBoundsOf } = check(specification, options);
    this.channelBoundsOf = channelBoundsOf;
    const resultsOf = (charts: readonly Chart[]): ChartResult[] => charts.flatMap((chart) => results.get(chart) ?? []);

    const diagnosticsByFile = new Map<string | undefined, Diagnostic[]>();
    for (const { file, charts, texts } of pages) {
      const own = resultsOf(charts.flat());
      const anchors = anchorsOf(own);
      for (const [index, { chart }] of own.entries()) this.#homes.set(chart, { file, anchor: anchors[index] ?? '' });
      for (const [name, text] of texts) this.#texts.set(name, text);
    }
    for (const { finding, charts } of entries.filter((entry) => entry.finding.status === 'reported')) {
      const diagnostic = { ...finding, chart: charts[0] };
      for (const file of new Set(charts.map((chart) => this.homeOf(chart)?.file))) {
        remembered(diagnosticsByFile, file, () => []).push(diagnostic);
      }
    }

    for (const page of pages) {
      const problems: Finding[] = [...page.problems];
      const named = (part: PagePart): Chart[] | undefined => {
        if (part.kind !== 'link' && part.kind !== 'repeat') return undefined;
        const resolution = specification.index.resolve(part.id, part.range);
        if ('fault' in resolution) problems.push(resolution.fault);
        return 'chart' in resolution ? [resolution.chart] : [];
      };
      const shown = page.parts.map((part, index) => resultsOf(named(part) ?? page.charts[index] ?? []));
      const diagnostics = [
        ...(diagnosticsByFile.get(page.file) ?? []),
        ...problems.map((problem): Diagnostic => ({ ...problem, status: 'reported' })),
      ];
      this.pages.set(page.file, {
        page,
        shown,
        results: resultsOf(page.charts.flat()),
        diagnostics: inOrder(diagnostics),
      });
    }
  }

  homeOf(chart: Chart): Home | undefined {
    return this.#homes.get(chart);
  }

  textOf(file: string): string | undefined {
    return this.#texts.get(file);
  }

  /** The charts and diagnostics of some files, or of all. Each diagnostic comes once. */
  outcome(files?: Iterable<string>): Outcome {
    const wanted = files && new Set(files);
    const pages = [...this.pages.values()].filter(
      ({ page }) => !wanted || [page.file, ...page.texts.keys()].some((file) => wanted.has(file)),
    );
    return {
      results: pages.flatMap(({ results }) => results),
      diagnostics: inOrder([...new Set(pages.flatMap(({ diagnostics }) => diagnostics))]),
    };
  }
}

/** What a report needs to know of the files behind its findings. */
export type Sources = Pick<Analysis, 'textOf' | 'homeOf' | 'channelBoundsOf'>;

/** The files of several analyses, as one. */
export function combined(parts: readonly { readonly analysis: Analysis; readonly outcome: Outcome }[]): {
  sources: Sources;
  outcome: Outcome;
} {
  const first = <Value>(ask: (analysis: Analysis) => Value | undefined): Value | undefined =>
    parts.reduce((found: Value | undefined, { analysis }) => found ?? ask(analysis), undefined);
  return {
    sources: {
      textOf: (file) => first((analysis) => analysis.textOf(file)),
      homeOf: (chart) => first((analysis) => analysis.homeOf(chart)),
      channelBoundsOf: (chart) => first((analysis) => analysis.channelBoundsOf(chart)),
    },
    outcome: {
      results: parts.flatMap(({ outcome }) => outcome.results),
      diagnostics: inOrder(parts.flatMap(({ outcome }) => outcome.diagnostics)),
    },
  };
}

export interface Outcome {
  readonly results: readonly ChartResult[];
  readonly diagnostics: readonly Diagnostic[];
}

function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => compareRanges(a.range, b.range));
}

const LONGEST_ANCHOR = 60;

/** `msc-` and the id, or else the chart's number on its page. They differ even where letter case does not count. */
function anchorsOf(results: readonly ChartResult[]): string[] {
  const taken = new Set<string>();
  return results.map(({ chart }, index) => {
    const name = chart.settings.id?.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, '-') ?? String(index + 1);
    let anchor = `msc-${Array.from(name).slice(0, LONGEST_ANCHOR).join('')}`;
    while (taken.has(anchor)) anchor += `-${index + 1}`;
    taken.add(anchor);
    return anchor;
  });
}
