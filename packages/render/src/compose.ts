import type { Chart, ChartResult } from '@msclint/core';
import type { Caption } from './caption/caption.ts';
import { entriesOf } from './caption/entries.ts';
import { verdictLine } from './caption/verdicts.ts';
import type { DrawingContext } from './drawing-context.ts';
import { Marks } from './findings/marks.ts';
import { drawGraph } from './graph/draw-graph.ts';
import type { FigureOptions } from './options.ts';
import { drawSequence } from './sequence/draw-sequence.ts';
import type { Picture } from './svg/shapes.ts';

/** The parts of a figure, whether it goes on a page or in a file. */
export interface Composition {
  /** Absent when the chart could not be read. */
  readonly picture: Picture | undefined;
  readonly caption: Caption;
  readonly hasLinks: boolean;
}

export function titleOf(chart: Chart): string | undefined {
  return chart.settings.title ?? chart.title;
}

export function compose(result: ChartResult, options: Partial<FigureOptions>): Composition {
  const { chart, findings, assumptions } = result;
  const { body, range } = chart;
  const marks = new Marks(result);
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
  const picture = body && (body.kind === 'graph' ? drawGraph(body, context) : drawSequence(result, body, context));
  const caption = {
    title: options.title ?? titleOf(chart),
    verdicts: body ? verdictLine(result) : '',
    assumptions,
    entries: entriesOf(findings, options, body && { marks, range }),
  };
  return { picture, caption, hasLinks };
}
