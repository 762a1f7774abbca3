export {
  Analysis,
  combined,
  type Diagnostic,
  type Home,
  type Outcome,
  type PageResult,
  slugOf,
  type Sources,
} from './analysis.ts';
export { defaultBaseline } from './baseline/baseline-file.ts';
export { checkedConfig, findConfigFile, groupByConfig, loadConfig } from './config.ts';
export type { Config } from './define-config.ts';
export { expandArguments, folderOfArgument, isChartFile, isReadable } from './discovery.ts';
export { printable } from './excerpt.ts';
export { replaceFile, stampOf } from './files.ts';
export { sourceBehind } from './host-source.ts';
export { groupByFolder } from './nearest.ts';
export { type Page, readPage } from './page.ts';
export { parseMarkdown } from './parse-markdown.ts';
export { absolutePath, commonFolder, isInside, relativePath } from './paths.ts';
export { placeOptions } from './places.ts';
export { PrettyPrinter, type ReportOptions } from './pretty.ts';
export { applyEdits } from './repairs/edits.ts';
export { type Fixed, fixOnce } from './repairs/fix.ts';
export { type BaselineUpdate, Project, type ProjectOptions } from './project.ts';
