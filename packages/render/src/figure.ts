import type { ChartResult, JudgedFinding } from '@msclint/core';
import type { Element } from 'hast';
import { accessibleDescription, accessibleName } from './caption/description.ts';
import { entriesOf } from './caption/entries.ts';
import { findingList, htmlCaption } from './caption/html-caption.ts';
import { compose } from './compose.ts';
import { classes, element, textNode, writable } from './elements.ts';
import type { FigureOptions } from './options.ts';
import { rootProperties } from './svg/root.ts';

/** A drawing shrinks to fit its page, down to this scale. After that it scrolls. */
const SMALLEST_SCALE = 0.75;
/** A drawing that can be as narrow as this fits every screen. */
const NARROWEST_PAGE = 280;

/** `not-content` keeps Starlight's styles for Markdown away. */
export function outermost(tagName: string, children: Element[]): Element {
  return element(tagName, { className: ['msc', 'not-content'] }, children);
}

/** A chart's drawing, its verdicts and its findings. The page needs `figureStyles` once. */
export function renderFigure(result: ChartResult, options: FigureOptions): Element {
  const { picture, caption, hasLinks } = compose(result, options);
  const figure = outermost('figure', htmlCaption(caption));
  figure.properties.id = writable(options.anchor);
  if (!picture) return figure;

  const leastWidth = Math.round(picture.width * SMALLEST_SCALE);
  const svg = element(
    'svg',
    {
      ...rootProperties(picture, 3, hasLinks),
      ariaLabel: writable(accessibleName(result, caption.title)),
      style: `min-width:${leastWidth}px`,
    },
    [element('desc', {}, [textNode(accessibleDescription(result))]), ...picture.content],
  );
  // What can scroll must take the focus, or a keyboard cannot scroll it.
  const focus = leastWidth > NARROWEST_PAGE ? { tabIndex: 0 } : {};
  figure.children.unshift(element('div', { ...classes('scroll'), ...focus }, [svg]));
  return figure;
}

/** A box for findings that belong to no chart. */
export function renderFindings(findings: readonly JudgedFinding[], options: Partial<FigureOptions> = {}): Element {
  return outermost('div', [findingList(entriesOf(findings, options))]);
}
