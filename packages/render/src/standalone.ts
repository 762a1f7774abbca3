import type { ChartResult } from '@msclint/core';
import { accessibleDescription, accessibleName } from './caption/description.ts';
import { svgCaption } from './caption/svg-caption.ts';
import { compose } from './compose.ts';
import { element, textNode } from './elements.ts';
import type { FigureOptions } from './options.ts';
import { standaloneCss } from './styles/standalone-css.ts';
import { clamp, grown } from './svg/geometry.ts';
import { rootProperties } from './svg/root.ts';
import { placed, rectangle } from './svg/shapes.ts';
import { toXml } from './svg/xml.ts';

const MARGIN = 16;
const STYLE = element('style', {}, [textNode(standaloneCss())]);

/** An SVG document that needs nothing else: it has its own styles, background and caption. */
export function renderSvg(result: ChartResult, options: Partial<FigureOptions> = {}): string {
  const { picture = { width: 0, height: 0, content: [] }, caption, hasLinks } = compose(result, options);
  const below = svgCaption(caption, clamp(picture.width, 440, 720));
  const captionTop = picture.height + (below.height > 0 ? MARGIN : 0);
  const whole = { x: 0, y: 0, width: Math.max(picture.width, below.width), height: captionTop + below.height };
  const svg = element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...rootProperties(whole, MARGIN, hasLinks) }, [
    element('title', {}, [textNode(accessibleName(result, caption.title))]),
    element('desc', {}, [textNode(accessibleDescription(result))]),
    STYLE,
    rectangle(grown(whole, MARGIN + 1), 0, 'paper'),
    placed(picture.content, { x: (whole.width - picture.width) / 2, y: 0 }),
    placed(below.content, { x: 0, y: captionTop }),
  ]);
  return `${toXml(svg)}\n`;
}
