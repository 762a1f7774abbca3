import type { Chart, ChartResult } from '@msclint/core';
import { accessibleDescription, accessibleName } from './caption/description.ts';
import { entriesOf } from './caption/entries.ts';
import { verdictLine } from './caption/verdicts.ts';
import { type Composition, headed, type Panel } from './composition.ts';
import type { DrawingContext } from './drawing-context.ts';
import { chartMarks, Marks } from './findings/marks.ts';
import { runPanels } from './findings/runs.ts';
import { drawGraph } from './graph/draw-graph.ts';
import type { FigureOptions } from './options.ts';
import { drawSequence } from './sequence/draw-sequence.ts';

export function titleOf(chart: Chart): string | undefined {
  return chart.settings.title ?? chart.title;
}

/** A chart, the runs that show its faults, and its caption. */
export function compose(result: ChartResult, options: Partial<FigureOptions>): Composition {
  const { chart, findings, assumptions } = result;
  const { body, range, settings } = chart;
  const marks = new Marks(chartMarks(result));
  let hasLinks = false;
  const context: DrawingContext = {
    marks,
    hrefOf(reference) {
      const target = result.targets.get(reference);
      const href = target && options.hrefOf?.(target);
      hasLinks ||= href !== undefined;
      return href;
    },
  };
  const picture =
    body && (body.kind === 'graph' ? drawGraph(body, context) : drawSequence(chart, body, context, findings));
  const title = options.title ?? titleOf(chart);
  const name = accessibleName(result, title);
  const panels: Panel[] = runPanels(result, options);
  if (picture) {
    const own = panels.length > 0 ? headed(picture, { text: 'As specified' }) : picture;
    panels.unshift({ ...own, name, description: accessibleDescription(result), hasLinks });
  }
  const caption = {
    title,
    notes: (settings.never ?? []).map(({ text }) => `Must never happen: ${text}.`),
    verdicts: body ? verdictLine(result) : '',
    assumptions,
    entries: entriesOf(findings, options, body && { marks, range }),
  };
  return { name, panels, caption };
}
