import { atLevel, check, type CheckOptions } from '@msclint/checkers';
import {
  type Chart,
  type ChartResult,
  compareRanges,
  type Finding,
  type JudgedFinding,
  link,
  remembered,
  type Repair,
  startsWithin,
} from '@msclint/core';
import { LINE_END } from '@msclint/syntax';
import type { Comparison } from './baseline/comparison.ts';
import { type OpenFinding, type Sighting, sightingsOf } from './baseline/entry.ts';
import { Marking } from './baseline/marking.ts';
import { type Layout, layoutOf } from './layout.ts';
import type { Page } from './page.ts';
import { Repairer } from './repairs/repairer.ts';
import { Subjects } from './subjects.ts';
import type { PageView } from './views.ts';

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

export interface PageResult extends Omit<Layout, 'problems'> {
  /** Its own charts. */
  readonly results: readonly ChartResult[];
  /** Those that stand on this page, or arise from how its charts combine others. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Some pages, linked and checked together. */
export class Analysis {
  readonly pages = new Map<string, PageResult>();
  readonly #repairer: () => Repairer;
  readonly #homes = new Map<Chart, Home>();
  readonly #texts = new Map<string, string>();
  readonly #lines = new Map<string, readonly string[]>();
  readonly #listers = new Map<Finding, readonly Chart[]>();
  readonly #open: readonly OpenFinding[];
  /** Absent without a baseline. */
  readonly comparison: Comparison | undefined;

  /** `compare` holds the findings of these files against a baseline. */
  constructor(
    given: readonly Page[],
    options: CheckOptions,
    compare?: (sightings: readonly Sighting[], files: ReadonlySet<string>) => Comparison,
  ) {
    // A chart file that a page shows is checked there, under that page's settings.
    const included = new Set(given.flatMap(({ file, texts }) => [...texts.keys()].filter((other) => other !== file)));
    const pages = given.filter(({ file }) => !included.has(file));
    const specification = link(pages.flatMap(({ charts }) => charts.flat()));
    const { results, entries } = check(specification, options);
    // A result has the chart as it was checked, which may be the strict variant of the one that was given.
    const byChart = new Map([...results, ...[...results.values()].map((result) => [result.chart, result] as const)]);
    const resultsOf = (charts: readonly Chart[]): ChartResult[] => charts.flatMap((chart) => byChart.get(chart) ?? []);
    let repairer: Repairer | undefined;
    this.#repairer = () => (repairer ??= new Repairer(results.values(), options, (file) => this.linesOf(file)));
    const subjects = new Subjects(specification);

    for (const { file, charts, texts } of pages) {
      const own = resultsOf(charts.flat());
      const anchors = anchorsOf(own);
      for (const [index, { chart }] of own.entries()) this.#homes.set(chart, { file, anchor: anchors[index] ?? '' });
      for (const [name, text] of texts) this.#texts.set(name, text);
    }
    const layouts = pages.map((page) => layoutOf(page, subjects, resultsOf));

    const reported: OpenFinding[] = [
      ...entries
        .filter(({ finding }) => finding.status === 'reported')
        .map(({ finding, charts, origins }) => ({
          finding,
          chart: charts[0],
          origin: origins[0],
          pages: [...new Set(charts.flatMap((chart) => this.homeOf(chart)?.file ?? []))],
        })),
      ...layouts.flatMap(({ page: { file }, problems }) => {
        const { rules } = options.optionsFor?.(file) ?? options;
        const findings = problems.flatMap((problem) => atLevel(problem, rules?.[problem.rule]) ?? []);
        return findings.map((finding) => ({ finding, pages: [file] }));
      }),
    ];
    this.#open = reported.filter(({ finding }) => finding.severity !== 'info');
    this.comparison = compare?.(this.sightings(), filesOf(pages));
    const marking = new Marking(this.comparison?.known);
    for (const { finding, charts } of entries)
      if (finding.witness?.drawing) this.#listers.set(marking.finding(finding), charts);

    const diagnosticsByFile = new Map<string, Diagnostic[]>();
    for (const { finding, chart, pages: files } of reported.filter(
      (open) => !this.comparison?.known.has(open.finding),
    )) {
      const diagnostic: Diagnostic = { ...finding, status: 'reported', ...(chart && { chart }) };
      for (const file of files) remembered(diagnosticsByFile, file, () => []).push(diagnostic);
    }
    for (const { page, shown, views } of layouts) {
      this.pages.set(page.file, {
        page,
        shown: shown.map((each) => marking.results(each)),
        views: new Map([...views].map(([index, view]) => [index, marking.view(view)])),
        results: marking.results(resultsOf(page.charts.flat())),
        diagnostics: inOrder(diagnosticsByFile.get(page.file) ?? []),
      });
    }
  }

  /** The errors and warnings that a baseline would record. */
  sightings(): Sighting[] {
    return this.#open.flatMap((open) => sightingsOf(open, (file) => this.linesOf(file)));
  }

  /** The pages that hold some files, or all pages, with the chart files that they show. */
  scopeOf(files?: Iterable<string>): Set<string> {
    return filesOf(this.#pagesOf(files).map(({ page }) => page));
  }

  /** The proved repairs of a finding, smallest first. */
  repairsOf(diagnostic: Finding & Pick<Diagnostic, 'chart'>): readonly Repair[] {
    return this.#repairer().repairsOf(diagnostic);
  }

  chartsConnectedTo(chart: Chart): Chart[] {
    return this.#repairer().connectedTo(chart);
  }

  homeOf(chart: Chart): Home | undefined {
    return this.#homes.get(chart);
  }

  textOf(file: string): string | undefined {
    return this.#texts.get(file);
  }

  linesOf(file: string): readonly string[] {
    return remembered(this.#lines, file, () => this.textOf(file)?.split(LINE_END) ?? []);
  }

  /** The charts that list a finding with a run to draw: first the one in which it stands. */
  chartsListing(finding: Finding): Chart[] {
    const isHome = ({ range }: Chart): number => Number(startsWithin(finding.range, range));
    return (this.#listers.get(finding) ?? []).toSorted((a, b) => isHome(b) - isHome(a));
  }

  /** The charts and diagnostics of some files, or of all. Each diagnostic comes once. */
  outcome(files?: Iterable<string>): Outcome {
    const pages = this.#pagesOf(files);
    const scope = filesOf(pages.map(({ page }) => page));
    return {
      results: pages.flatMap(({ results }) => results),
      views: pages.flatMap(({ views }) => [...views.values()]),
      diagnostics: inOrder([...new Set(pages.flatMap(({ diagnostics }) => diagnostics))]),
      baselined: this.comparison?.countKnown(scope) ?? 0,
      staleBaseline: this.comparison?.stale(scope).length ?? 0,
    };
  }

  #pagesOf(files: Iterable<string> | undefined): PageResult[] {
    const wanted = files && new Set(files);
    return [...this.pages.values()].filter(
      ({ page }) => !wanted || [page.file, ...page.texts.keys()].some((file) => wanted.has(file)),
    );
  }
}

function filesOf(pages: readonly Page[]): Set<string> {
  return new Set(pages.flatMap(({ file, texts }) => [file, ...texts.keys()]));
}

/** What a report needs to know of the files behind its findings. */
export type Sources = Pick<
  Analysis,
  'textOf' | 'linesOf' | 'homeOf' | 'chartsListing' | 'repairsOf' | 'chartsConnectedTo'
>;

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
      linesOf: (file) =>
        first((analysis) => (analysis.textOf(file) === undefined ? undefined : analysis.linesOf(file))) ?? [],
      chartsListing: (finding) => parts.flatMap(({ analysis }) => analysis.chartsListing(finding)),
      repairsOf: (diagnostic) =>
        first((analysis) =>
          diagnostic.chart && !analysis.homeOf(diagnostic.chart) ? undefined : analysis.repairsOf(diagnostic),
        ) ?? [],
      chartsConnectedTo: (chart) =>
        first((analysis) => analysis.homeOf(chart) && analysis.chartsConnectedTo(chart)) ?? [],
      homeOf: (chart) => first((analysis) => analysis.homeOf(chart)),
    },
    outcome: {
      results: parts.flatMap(({ outcome }) => outcome.results),
      views: parts.flatMap(({ outcome }) => outcome.views),
      diagnostics: inOrder(parts.flatMap(({ outcome }) => outcome.diagnostics)),
      baselined: parts.reduce((sum, { outcome }) => sum + outcome.baselined, 0),
      staleBaseline: parts.reduce((sum, { outcome }) => sum + outcome.staleBaseline, 0),
    },
  };
}

export interface Outcome {
  readonly results: readonly ChartResult[];
  readonly views: readonly PageView[];
  readonly diagnostics: readonly Diagnostic[];
  /** How many findings the baseline keeps out of `diagnostics`. */
  readonly baselined: number;
  /** How many of its entries, for these files or deleted ones, match no finding. */
  readonly staleBaseline: number;
}

function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => compareRanges(a.range, b.range));
}

const LONGEST_SLUG = 60;

/** An author's name for something, made fit for an anchor or a file's name. */
export function slugOf(name: string): string {
  return Array.from(name.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, '-'))
    .slice(0, LONGEST_SLUG)
    .join('');
}

/** `msc-` and the id, or else the chart's number on its page. They differ even where letter case does not count. */
function anchorsOf(results: readonly ChartResult[]): string[] {
  const taken = new Set<string>();
  return results.map(({ chart }, index) => {
    let anchor = `msc-${slugOf(chart.settings.id ?? String(index + 1))}`;
    while (taken.has(anchor)) anchor += `-${index + 1}`;
    taken.add(anchor);
    return anchor;
  });
}
