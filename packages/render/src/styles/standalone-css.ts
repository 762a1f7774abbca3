import { drawingCss, PALETTE } from './drawing-css.ts';

function theme(ink: string, paper: string): string {
  return `.msc-drawing{color:${ink}}.msc-drawing .msc-paper{fill:${paper};fill-opacity:1;stroke:none}`;
}

/** It has no CSS variables, because many programs that read SVG do not know them. */
export function standaloneCss(): string {
  const dark = `@media (prefers-color-scheme:dark){${theme('#dfe2e8', '#17181c')}}`;
  return [drawingCss(PALETTE), theme('#23262f', '#fff'), dark].join('\n');
}
