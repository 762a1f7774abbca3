import type { Chart, ChartResult } from '@msclint/core';
import {
  type Analysis,
  type Diagnostic,
  isChartFile,
  type PageResult,
  placeOptions,
  type Project,
  sourceBehind,
} from '@msclint/project';
import {
  type FigureOptions,
  figureStyles,
  renderFigure,
  renderFindings,
  renderReport,
  renderView,
} from '@msclint/render';
import { findParts, mayHaveParts, type PagePart } from '@msclint/syntax';
import type { Element } from 'hast';
import type { Parents, Root, RootContent } from 'mdast';

/** What differs between the tools that build pages. */
export interface Host {
  readonly project: Project;
  /** Brings the project up to date, before a page relies on others. */
  readonly refresh: () => void;
  /** The address of the page `file`, as a link on the page `from`. */
  readonly pageUrl: (file: string, from: string) => string;
}

export interface Replacement {
  readonly node: RootContent;
  readonly parent: Parents;
  /** Undefined for a `:::msc`, which keeps its content, less its caption. */
  readonly element: Element | undefined;
}

export interface Publication {
  readonly analysis: Analysis;
  readonly diagnostics: readonly Diagnostic[];
  readonly replacements: readonly Replacement[];
  /** For the top of the page: the findings that no figure shows. */
  readonly banner: Element | undefined;
}

/** Checks a page that a host has parsed, and draws its figures. Undefined when it has nothing for msclint. */
export function publishPage(tree: Root, file: string, parsedText: string, host: Host): Publication | undefined {
  // Without text, the tree was made some other way, and only it can tell.
  if (parsedText !== '' && !mayHaveParts(parsedText)) return undefined;
  const source = sourceBehind(file, parsedText);
  const { nodes, ...content } = findParts(tree, source);
  if (nodes.length + content.problems.length === 0) return undefined;
  const analysis = host.project.analysePage(file, source.text, content, host.refresh);
  const result = analysis.pages.get(file);
  if (!result) return undefined;

  const drawer = new PageDrawer(analysis, result, host);
  const replacements = nodes.flatMap((place, index) => (place ? { ...place, element: drawer.draw(index) } : []));
  const banner = drawer.banner();
  const [firstBlock] = [
    banner,
    ...replacements.map(({ node, element }) => (node.type === 'textDirective' ? undefined : element)),
  ].filter(Boolean);
  firstBlock?.children.unshift(figureStyles());
  return { analysis, diagnostics: result.diagnostics, replacements, banner };
}

function tag(tagName: string, children: Element['children'], properties: Element['properties'] = {}): Element {
  return { type: 'element', tagName, properties, children };
}

class PageDrawer {
  readonly #analysis: Analysis;
  readonly #result: PageResult;
  readonly #host: Host;
  readonly #options: Omit<FigureOptions, 'anchor'>;

  constructor(analysis: Analysis, result: PageResult, host: Host) {
    this.#analysis = analysis;
    this.#result = result;
    this.#host = host;
    this.#options = {
      ...placeOptions(analysis),
      hrefOf: (chart) => this.#hrefOf(chart),
      // A run beside a chart that no page shows would never be seen.
      hostOf: (finding) => analysis.chartsListing(finding).find((chart) => this.#hrefOf(chart) !== undefined),
    };
  }

  draw(index: number): Element | undefined {
    const { page, shown, views } = this.#result;
    const part: PagePart = page.parts[index] ?? { kind: 'faulty' };
    const results = shown[index] ?? [];
    switch (part.kind) {
      case 'group':
        return undefined;
      case 'link': {
        const target = results[0]?.chart;
        const href = target && this.#hrefOf(target);
        return tag(href ? 'a' : 'span', [{ type: 'text', value: part.id }], { href, className: ['msc-link'] });
      }
      case 'report':
        return renderReport(this.#analysis.outcome().results, this.#options);
      case 'repeat': {
        const [view, anchor] = [views.get(index), `msc--repeat-${index + 1}`];
        if (view) return renderView(view, { ...this.#options, anchor, title: view.title });
        return this.#figures(results, (_, rank) => (rank > 0 ? `${anchor}-${rank + 1}` : anchor), part.title);
      }
      case 'chart':
      case 'include':
      case 'faulty':
        return this.#figures(results, (chart) => this.#analysis.homeOf(chart)?.anchor ?? '');
    }
  }

  banner(): Element | undefined {
    const homeless = this.#result.diagnostics.filter(({ chart }) => !chart);
    return homeless.length > 0 ? renderFindings(homeless, this.#options) : undefined;
  }

  #figures(results: readonly ChartResult[], anchorOf: (chart: Chart, rank: number) => string, title?: string): Element {
    const figures = results.map((result, rank) =>
      renderFigure(result, { ...this.#options, anchor: anchorOf(result.chart, rank), title }),
    );
    return figures.length === 1 && figures[0] ? figures[0] : tag('div', figures);
  }

  #hrefOf(chart: Chart): string | undefined {
    const home = this.#analysis.homeOf(chart);
    const { file } = this.#result.page;
    // A chart file that no page shows has no address, and nor has a chart without a figure.
    if (!home || chart.staysInPlace || isChartFile(home.file)) return undefined;
    return `${home.file === file ? '' : this.#host.pageUrl(home.file, file)}#${encodeURIComponent(home.anchor)}`;
  }
}
