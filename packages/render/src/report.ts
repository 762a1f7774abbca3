import type { ChartResult } from '@msclint/core';
import type { Element, ElementContent } from 'hast';
import { assumptionSummary } from './caption/caption.ts';
import { boundSentences, testabilitySentence } from './caption/derived.ts';
import { namingOf } from './caption/naming.ts';
import { channelModels } from './caption/transport.ts';
import { protocolSentences, verdictSentences } from './caption/verdicts.ts';
import { titleOf } from './compose.ts';
import { classes, element, linked, textNode } from './elements.ts';
import { outermost } from './figure.ts';
import { type FigureOptions, placeName } from './options.ts';

function lines(sentences: readonly string[]): ElementContent[] {
  return sentences.map((sentence) => element('p', {}, [textNode(sentence)]));
}

/** The faults that do not fail the build, and why. */
function waivers({ findings }: ChartResult): string[] {
  const sentences = findings.flatMap(({ status, rule, reason }) => {
    if (status === 'reported') return [];
    const excuses = {
      expected: 'shown on purpose',
      waived: reason || 'no reason given',
      baselined: 'known, in the baseline',
    };
    return `${rule}: ${excuses[status]}`;
  });
  return [...new Set(sentences)];
}

function verdicts(result: ChartResult): string[] {
  const { chart, assumptions } = result;
  if (!chart.body) return ['Could not be read.'];
  const assumed = assumptions.length > 0 ? [assumptionSummary(assumptions)] : [];
  return [...protocolSentences(result), ...verdictSentences(result), ...assumed];
}

function channels(result: ChartResult): string[] {
  const bounds = result.derived.channelBounds() ?? [];
  return [channelModels(result), ...boundSentences(bounds, namingOf(result.chart.participants))];
}

function testing({ derived }: ChartResult): string[] {
  const testability = derived.testability();
  return testability ? [testabilitySentence(testability)] : [];
}

const COLUMNS = { Verdicts: verdicts, Waivers: waivers, Channels: channels, Testing: testing };

function rowHeading({ chart, reading }: ChartResult, options: Partial<FigureOptions>): Element {
  const name = titleOf(chart) ?? chart.settings.id ?? placeName(chart.opening, options);
  return element('th', { scope: 'row' }, [linked(options.hrefOf?.(chart), textNode(name)), ...lines([reading])]);
}

/** The table of `::msc-report`, with a row for each chart. */
export function renderReport(results: readonly ChartResult[], options: Partial<FigureOptions> = {}): Element {
  // A page is narrow, so an empty column gives its room to the others.
  const columns = Object.entries(COLUMNS)
    .map(([name, sentencesOf]) => ({ name, cells: results.map(sentencesOf) }))
    .filter(({ cells }) => cells.some((sentences) => sentences.length > 0));
  const headings = ['Chart', ...columns.map(({ name }) => name)].map((name) =>
    element('th', { scope: 'col' }, [textNode(name)]),
  );
  const rows = results.map((result, index) =>
    element('tr', {}, [
      rowHeading(result, options),
      ...columns.map(({ cells }) => element('td', {}, lines(cells[index] ?? []))),
    ]),
  );
  const table = element('table', classes('report'), [
    element('thead', {}, [element('tr', {}, headings)]),
    element('tbody', {}, rows),
  ]);
  return outermost('div', [element('div', { ...classes('scroll'), tabIndex: 0 }, [table])]);
}
