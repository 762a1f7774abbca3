export { type Block, CHART_EXTENSIONS, fileBlock, languageOfExtension } from './block.ts';
export { frontMatterText, withoutFrontMatter } from './markdown/front-matter.ts';
export type { PagePart } from './markdown/page-part.ts';
export type { PageSource } from './markdown/page-text.ts';
export {
  findParts,
  isDirectiveLabel,
  mayHaveParts,
  type PageContent,
  type PageInTree,
} from './markdown/parts.ts';
export { type Converted, convertCharts } from './convert.ts';
export { writePromela } from './promela/write.ts';
export { isChart, readBlock, sourceOf } from './read-block.ts';
export { LINE_END } from './source-text.ts';
