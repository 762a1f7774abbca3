import type { Element } from 'hast';
import { badgeWidth, drawBadge } from '../findings/badge.ts';
import type { Picture } from '../svg/shapes.ts';
import { drawLabel, type LabelStyle, measureLabel } from '../text/label.ts';
import { withoutCodeSpans } from './code-spans.ts';
import { assumptionSentence, type Caption } from './caption.ts';

/** The caption as a picture, for a file that stands alone. */
export function svgCaption(caption: Caption, limit: number): Picture {
  const { title, notes, verdicts = '', assumptions = [], entries = [] } = caption;
  const drawn: Element[][] = [];
  let [width, y] = [0, 0];
  const write = (text: string, x: number, style: LabelStyle): void => {
    const label = measureLabel(text, limit - x, { ...style, flushLeft: true });
    if (label.height === 0) return;
    drawn.push(drawLabel(label, { x, y }));
    width = Math.max(width, x + label.width);
    y += label.height + 3;
  };
  write(title ?? '', 0, { bold: true });
  for (const note of notes) write(note, 0, {});
  write(verdicts, 0, { quiet: true });
  for (const assumption of assumptions)
    write(`Assumes ${withoutCodeSpans(assumptionSentence(assumption))}`, 0, { quiet: true });
  const indent = entries.reduce((most, { mark }) => Math.max(most, badgeWidth(mark)), 0) + 8;
  for (const { mark, standing, message, details } of entries) {
    y += 8;
    drawn.push([drawBadge(mark, { x: 0, y: y - 1 })]);
    write(`${standing} (${mark.finding.rule})`, indent, { bold: true });
    write(withoutCodeSpans(message), indent, {});
    write(details.map(withoutCodeSpans).join('\n'), indent, { quiet: true });
  }
  return { width, height: y, content: drawn.flat() };
}
