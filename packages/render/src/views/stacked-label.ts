import type { Element, Properties } from 'hast';
import { element, textNode } from '../elements.ts';
import type { EdgeLabel } from '../graph/edges.ts';
import { drawLabel, measureLabel } from '../text/label.ts';

export interface LabelRow {
  readonly text: string;
  readonly tooltip: string;
  /** The line of the specification that it comes from. */
  readonly line?: number;
  readonly standsApart?: boolean;
}

const GAP = 7;

function withTooltip(tooltip: string, line: number | undefined, content: Element[]): Element {
  const properties: Properties = line === undefined ? {} : { dataLine: String(line) };
  return element('g', properties, [element('title', {}, [textNode(tooltip)]), ...content]);
}

/** The label of an arrow that stands for several things, each in a row with its own tooltip. */
export function stackedLabel(rows: readonly LabelRow[], limit: number): EdgeLabel {
  const measured = rows.map((row) => ({
    ...row,
    gap: row.standsApart ? GAP : 0,
    label: measureLabel(row.text, limit, { flushLeft: false }),
  }));
  const width = measured.reduce((most, { label }) => Math.max(most, label.width), 0);
  const height = measured.reduce((sum, { gap, label }) => sum + gap + label.height, 0);
  const draw: EdgeLabel['draw'] = (arrow, corner) => {
    let { y } = corner;
    const texts = measured.map(({ gap, label, tooltip, line }) => {
      y += gap;
      const written = drawLabel(label, { x: corner.x + (width - label.width) / 2, y });
      y += label.height;
      return rows.length > 1 ? [withTooltip(tooltip, line, written)] : written;
    });
    if (rows.length === 0) return element('g', {}, arrow);
    return withTooltip(rows.map(({ tooltip }) => tooltip).join('\n'), rows[0]?.line, [...arrow, ...texts.flat()]);
  };
  return { width, height, draw };
}
