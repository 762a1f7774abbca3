import { createRequire } from 'node:module';
import type { Root } from 'mdast';
import type * as RemarkDirective from 'remark-directive';
import type * as RemarkParse from 'remark-parse';
import { markdownToMdast, mdxToMdast } from 'satteri';
import type * as Unified from 'unified';

const OPTIONS = { features: { directive: true } };

/** Sätteri gives the same tree as remark-parse with remark-directive, many times faster. */
export function parseMarkdown(text: string, isMdx: boolean): Root {
  if (!isMdx) return markdownToMdast(text, OPTIONS);
  try {
    return mdxToMdast(text, OPTIONS);
  } catch {
    return parseBlocksOfMdx(text);
  }
}

interface Modules {
  unified: typeof Unified;
  'remark-parse': typeof RemarkParse;
  'remark-directive': typeof RemarkDirective;
}

/**
 * Hosts extend MDX, as Docusaurus does with `{#id}` and HTML comments, so a page that is not plain MDX may be fine.
 * Its fences are where they would be in Markdown without indented code and HTML blocks.
 */
function parseBlocksOfMdx(text: string): Root {
  const load: <Name extends keyof Modules>(name: Name) => Modules[Name] = createRequire(import.meta.url);
  return load('unified')
    .unified()
    .data('micromarkExtensions', [{ disable: { null: ['codeIndented', 'htmlFlow'] } }])
    .use(load('remark-parse').default)
    .use(load('remark-directive').default)
    .parse(text);
}
