import type { ChartResult } from '@msclint/core';
import type { Element, ElementContent } from 'hast';
import { channelModels, verdictSentences } from './caption/verdicts.ts';
import { titleOf } from './compose.ts';
import { classes, element, linked, textNode } from './elements.ts';
import { outermost } from './figure.ts';
import { type FigureOptions, placeName } from './options.ts';

const COLUMNS = ['Chart', 'Verdicts', 'Waivers', 'Reading', 'Channels'];

function lines(sentences: readonly string[]): ElementContent[] {
  return sentences.map((sentence) => element('p', {}, [textNode(sentence)]));
}

/** The faults that do not fail the build, and why. */
function waivers({ findings }: ChartResult): string[] {
  const sentences = findings.flatMap(({ status, rule, reason }) => {
    if (status === 'reported') return [];
    return `${rule}: ${status === 'expected' ? 'shown on purpose' : reason || 'no reason given'}`;
  });
  return [...new Set(sentences)];
}

function row(result: ChartResult, options: Partial<FigureOptions>): Element {
  const { chart } = result;
  const name = titleOf(chart) ?? chart.settings.id ?? placeName(chart.opening, options);
  const verdicts = chart.body ? verdictSentences(result) : ['Could not be read.'];
  const cells = [verdicts, waivers(result), [result.reading], [channelModels(result)]];
  return element('tr', {}, [
    element('th', { scope: 'row' }, [linked(options.hrefOf?.(chart), textNode(name))]),
    ...cells.map((sentences) => element('td', {}, lines(sentences))),
  ]);
}

/** The table of `::msc-report`, with a row for each chart. */
export function renderReport(results: readonly ChartResult[], options: Partial<FigureOptions> = {}): Element {
  const headings = COLUMNS.map((name) => element('th', { scope: 'col' }, [textNode(name)]));
  const table = element('table', classes('report'), [
    element('thead', {}, [element('tr', {}, headings)]),
    element(
      'tbody',
      {},
      results.map((result) => row(result, options)),
    ),
  ]);
  return outermost('div', [element('div', { ...classes('scroll'), tabIndex: 0 }, [table])]);
}
