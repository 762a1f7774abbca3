import type { ChartResult } from '@msclint/core';
import { svgCaption } from './caption/svg-caption.ts';
import { compose } from './compose.ts';
import type { Composition } from './composition.ts';
import { element, textNode } from './elements.ts';
import type { FigureOptions } from './options.ts';
import { standaloneCss } from './styles/standalone-css.ts';
import { clamp, grown } from './svg/geometry.ts';
import { rootProperties } from './svg/root.ts';
import { inRows } from './svg/rows.ts';
import { placed, rectangle } from './svg/shapes.ts';
import { toXml } from './svg/xml.ts';
import { composeView } from './views/compose-view.ts';
import type { View } from './views/view.ts';

const MARGIN = 16;
/** A file does not know its screen. This is about what a README shows at full size. */
const WIDEST_ROW = 960;
const STYLE = element('style', {}, [textNode(standaloneCss())]);

function documentOf({ name, panels, caption }: Composition): string {
  const picture = inRows(panels, WIDEST_ROW);
  const below = svgCaption(caption, clamp(picture.width, 440, 720));
  const captionTop = picture.height + (below.height > 0 ? MARGIN : 0);
  const whole = { x: 0, y: 0, width: Math.max(picture.width, below.width), height: captionTop + below.height };
  const hasLinks = panels.some((panel) => panel.hasLinks);
  const descriptions = panels.map((panel) => (panel.name === name ? '' : `${panel.name}. `) + panel.description);
  const svg = element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...rootProperties(whole, MARGIN, hasLinks) }, [
    element('title', {}, [textNode(name)]),
    element('desc', {}, [textNode(descriptions.join(' '))]),
    STYLE,
    rectangle(grown(whole, MARGIN + 1), 0, 'paper'),
    placed(picture.content, { x: (whole.width - picture.width) / 2, y: 0 }),
    placed(below.content, { x: 0, y: captionTop }),
  ]);
  return `${toXml(svg)}\n`;
}

/** An SVG document that needs nothing else: it has its own styles, background and caption. */
export function renderSvg(result: ChartResult, options: Partial<FigureOptions> = {}): string {
  return documentOf(compose(result, options));
}

export function renderViewSvg(view: View, options: Partial<FigureOptions> = {}): string {
  return documentOf(composeView(view, options));
}
