export { keepBareDirectivesAsText, useMscDirectives } from './directive-syntax.ts';
export { applyToTree, htmlData } from './nodes.ts';
export { type Host, type Publication, publishPage } from './publish.ts';
