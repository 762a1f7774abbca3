import { FONT } from '../text/wrap.ts';

/** Each is a middle tone that shows on a light page and on a dark one. All else derives from the colour of text. */
export const PALETTE = { accent: '#5580e8', note: '#d9a514', error: '#e03c43', warning: '#d4830a' } as const;

export type Palette = Readonly<Record<keyof typeof PALETTE, string>>;

function shapesOf(group: string): string {
  return `${group} path,${group} rect,${group} circle`;
}

/**
 * Shapes paint with `currentColor` and translucent fills, so that they need not know the page's background.
 * The rules hold no `<`, `>`, `&` or quote, because JSX hosts escape those.
 */
export function drawingCss({ accent, note, error, warning }: Palette): string {
  const rules: [selectors: string, declarations: string][] = [
    ['path,rect,circle', 'fill:currentColor;fill-opacity:0;stroke:currentColor;stroke-linejoin:round'],
    ['text', 'fill:currentColor;text-anchor:middle'],
    ['a text', 'text-decoration:underline'],
    ['.msc-left', 'text-anchor:start'],
    ['.msc-bold,.msc-number', 'font-weight:700'],
    ['.msc-quiet,.msc-number', 'fill-opacity:.78'],
    ['.msc-solid', 'fill-opacity:1'],
    ['.msc-heavy', 'stroke-width:1.6'],
    ['.msc-dotted', 'stroke-dasharray:4 3'],
    ['.msc-ordering', 'stroke-dasharray:1 4;stroke-width:1.6;stroke-linecap:round'],
    ['.msc-lifeline', 'stroke-opacity:.3'],
    ['.msc-coregion', 'stroke-width:2;stroke-dasharray:4 3'],
    ['.msc-bar', `color:${accent};stroke-width:7;stroke-opacity:.55`],
    ['.msc-head', `color:${accent};fill-opacity:.13`],
    ['.msc-note', `color:${note};fill-opacity:.15;stroke-opacity:.7`],
    ['.msc-plain', 'fill-opacity:.05;stroke-opacity:.8'],
    ['.msc-frame', 'stroke-opacity:.45'],
    ['.msc-tab', 'fill-opacity:.07'],
    ['.msc-area', 'fill-opacity:.05;stroke-opacity:.1'],
    [shapesOf('.msc-error'), `color:${error};stroke-width:1.8;stroke-opacity:1`],
    [shapesOf('.msc-warning'), `color:${warning};stroke-width:1.8;stroke-opacity:1`],
    ['.msc-ghost path', 'stroke-width:1.3'],
    ['.msc-ghost text', 'font-style:italic'],
    ['.msc-badge text', 'font-size:11px;font-weight:700;text-decoration:none'],
    ['.msc-badge rect,.msc-badge path', 'stroke-width:1.2'],
    ['.msc-badge-error rect', `color:${error}`],
    ['.msc-badge-warning path', `color:${warning}`],
    ['.msc-badge-calm rect,.msc-badge-calm path', 'color:inherit;stroke-opacity:.55'],
    ['.msc-filled rect,.msc-filled path', 'fill-opacity:1'],
    ['.msc-filled text', 'fill:#fff'],
    ['.msc-filled.msc-badge-warning text', 'fill:#000'],
    ['.msc-waived rect,.msc-waived path', 'stroke-dasharray:3 2'],
  ];
  const text = `font:${FONT.size}px ${FONT.family};letter-spacing:0;word-spacing:0;text-transform:none;direction:ltr`;
  const scoped = rules.map(([selectors, declarations]) => {
    return `.msc-drawing ${selectors.replaceAll(',', ',.msc-drawing ')}{${declarations}}`;
  });
  return [`.msc-drawing{${text};text-rendering:geometricPrecision}`, ...scoped].join('\n');
}
