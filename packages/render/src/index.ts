export { renderFigure, renderFindings } from './figure.ts';
export type { FigureOptions } from './options.ts';
export { renderReport } from './report.ts';
export { renderSvg } from './standalone.ts';
export { figureStyles } from './styles/page-css.ts';
