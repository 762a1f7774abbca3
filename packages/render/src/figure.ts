import type { ChartResult, JudgedFinding } from '@msclint/core';
import type { Element } from 'hast';
import { entriesOf } from './caption/entries.ts';
import { findingList, htmlCaption } from './caption/html-caption.ts';
import { compose } from './compose.ts';
import type { Composition, Panel } from './composition.ts';
import { classes, element, textNode, writable } from './elements.ts';
import type { FigureOptions } from './options.ts';
import { rootProperties } from './svg/root.ts';
import { composeView } from './views/compose-view.ts';
import type { View } from './views/view.ts';

/** A drawing shrinks to fit its page, down to this scale. After that it scrolls. */
const SMALLEST_SCALE = 0.75;
/** Drawings shrink to this scale to stay side by side. After that one goes below the other. */
const SMALLEST_BESIDE = 0.8;
/** A drawing that can be as narrow as this fits every screen. */
const NARROWEST_PAGE = 280;
const MARGIN = 3;

/** `not-content` keeps Starlight's styles for Markdown away. */
export function outermost(tagName: string, children: Element[]): Element {
  return element(tagName, { className: ['msc', 'not-content'] }, children);
}

function scrollingPanel(panel: Panel): Element {
  const leastWidth = Math.round(panel.width * SMALLEST_SCALE);
  const svg = element(
    'svg',
    {
      ...rootProperties(panel, MARGIN, panel.hasLinks),
      ariaLabel: writable(panel.name),
      style: `min-width:${leastWidth}px`,
    },
    [element('desc', {}, [textNode(panel.description)]), ...panel.content],
  );
  // What can scroll must take the focus, or a keyboard cannot scroll it.
  const focus = leastWidth > NARROWEST_PAGE ? { tabIndex: 0 } : {};
  return element('div', { ...classes('scroll'), ...focus }, [svg]);
}

/** Each grows in proportion to its width, so those in one row have one scale. */
function flexiblePanel(panel: Panel): Element {
  const width = panel.width + 2 * MARGIN;
  const scrolling = scrollingPanel(panel);
  scrolling.properties.style = `flex:${width} 1 ${Math.round(width * SMALLEST_BESIDE)}px;max-width:${width}px`;
  return scrolling;
}

function figureOf({ panels, caption }: Composition, anchor: string): Element {
  const drawings =
    panels.length > 1 ? [element('div', classes('panels'), panels.map(flexiblePanel))] : panels.map(scrollingPanel);
  const figure = outermost('figure', [...drawings, ...htmlCaption(caption)]);
  figure.properties.id = writable(anchor);
  return figure;
}

/** A chart's drawing, its verdicts and its findings. The page needs `figureStyles` once. */
export function renderFigure(result: ChartResult, options: FigureOptions): Element {
  return figureOf(compose(result, options), options.anchor);
}

export function renderView(view: View, options: FigureOptions): Element {
  return figureOf(composeView(view, options), options.anchor);
}

/** A box for findings that belong to no chart. */
export function renderFindings(findings: readonly JudgedFinding[], options: Partial<FigureOptions> = {}): Element {
  return outermost('div', [findingList(entriesOf(findings, options))]);
}
