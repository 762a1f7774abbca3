import type { Element } from 'hast';
import { element, textNode } from '../elements.ts';
import { drawingCss, PALETTE, type Palette } from './drawing-css.ts';

function variable(name: keyof Palette): string {
  return `var(--msc-${name},${PALETTE[name]})`;
}

function faded(color: string, percent: number): string {
  return `color-mix(in srgb,${color} ${percent}%,transparent)`;
}

function pageCss(): string {
  const [accent, note, error, warning] = [variable('accent'), variable('note'), variable('error'), variable('warning')];
  const rule = `1px solid ${faded('currentColor', 20)}`;
  return `.msc{margin:1.5rem 0;max-width:100%;min-width:0;color:var(--msc-text,currentColor)}
.msc .msc-scroll{overflow-x:auto}
.msc .msc-panels{display:flex;flex-wrap:wrap;justify-content:center;align-items:flex-start;gap:1.25rem 1.5rem}
.msc .msc-panels .msc-scroll{min-width:0}
.msc .msc-scroll .msc-drawing{display:block;margin:0 auto;max-width:100%;height:auto}
.msc .msc-drawing .msc-number{fill:color-mix(in srgb,${accent} 70%,currentColor);fill-opacity:1}
.msc .msc-drawing a{color:inherit}
.msc .msc-drawing a:hover .msc-head,.msc .msc-drawing a:focus .msc-head{fill-opacity:.28}
.msc figcaption{margin-top:.6rem;line-height:1.45;overflow-wrap:anywhere}
.msc p{margin:0}
.msc summary{cursor:pointer}
.msc code{font-size:.92em;padding:.05em .3em;border-radius:3px;background:${faded('currentColor', 9)}}
.msc .msc-title{font-size:.95em;font-weight:600;text-align:center}
.msc .msc-remark{font-size:.875em;text-wrap:balance;text-align:center}
.msc .msc-verdicts{font-size:.8em;text-wrap:balance;text-align:center;color:${faded('currentColor', 82)}}
.msc .msc-findings{list-style:none;margin:0;padding:0;font-size:.875em;line-height:1.45;overflow-wrap:anywhere}
.msc .msc-findings li{display:flex;gap:.5rem;margin:.5rem 0 0;padding:.45rem .6rem;border-radius:6px;border:1px solid transparent}
.msc .msc-findings svg{flex:none}
.msc .msc-findings p+p,.msc details p{margin-top:.2rem}
.msc .msc-entry-error.msc-entry-reported{background:${faded(error, 10)}}
.msc .msc-entry-warning.msc-entry-reported{background:${faded(warning, 11)}}
.msc .msc-findings .msc-entry-expected,.msc .msc-findings .msc-entry-waived{border:${rule}}
.msc .msc-findings .msc-entry-waived{border-style:dashed}
.msc .msc-entry-calm{font-size:.92em;color:${faded('currentColor', 82)}}
.msc .msc-report{width:100%;min-width:36rem;border-collapse:collapse;font-size:.875em;line-height:1.45}
.msc .msc-report th,.msc .msc-report td{padding:.4rem .6rem;border-bottom:${rule};text-align:start;vertical-align:top}
.msc .msc-report p+p{margin-top:.3rem}
.msc .msc-report th p{font-weight:400;color:${faded('currentColor', 82)}}
.msc .msc-report a{color:inherit}
${drawingCss({ accent, note, error, warning })}`;
}

/** The styles of every figure, box of findings and report on a page. */
export function figureStyles(): Element {
  return element('style', {}, [textNode(pageCss())]);
}
