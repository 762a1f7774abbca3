export { renderFigure, renderFindings, renderView } from './figure.ts';
export type { FigureOptions } from './options.ts';
export { renderReport } from './report.ts';
export { renderSvg, renderViewSvg } from './standalone.ts';
export { figureStyles } from './styles/page-css.ts';
