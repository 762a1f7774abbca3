import { fileURLToPath } from 'node:url';
import { UsageError } from '@msclint/core';
import { applyToTree, htmlData, keepBareDirectivesAsText, type Publication, useMscDirectives } from '@msclint/remark';
import { isDirectiveLabel } from '@msclint/syntax';
import type { Element } from 'hast';
import type { Paragraph, Root } from 'mdast';
import type { ContainerDirective, LeafDirective } from 'mdast-util-directive';
import type { MdastPluginDefinition, MdastPluginEntry, MdastVisitorContext } from 'satteri';
import type { Processor } from 'unified';
import type { VFile } from 'vfile';
import type { CacheKey } from './cache-key.ts';

export type Publish = (tree: Root, file: string | undefined, parsedText: string) => Publication | undefined;

/** The options of both of Astro's Markdown processors, as far as msclint uses them. */
export interface ProcessorOptions {
  features?: { directive?: boolean };
  mdastPlugins?: MdastPluginEntry[];
  remarkPlugins?: unknown[];
  msclint?: CacheKey;
}

/**
 * Adds msclint to a processor, ahead of Starlight, which turns directives that it does not know into text.
 * Returns what is left to do once all other integrations have added their plugins.
 */
export function attach(name: string, options: ProcessorOptions, publish: Publish): () => void {
  const { features, mdastPlugins, remarkPlugins } = options;
  if (name === 'satteri' && features && mdastPlugins) {
    const hadDirectives = features.directive === true;
    features.directive = true;
    mdastPlugins.unshift(satteriPlugin(publish));
    return () => {
      if (!hadDirectives) mdastPlugins.push(unclaimedDirectivesAsText);
    };
  }
  if (!remarkPlugins)
    throw new UsageError(
      `msclint cannot work with the Markdown processor "${name}". Fix: use Astro's satteri() or unified().`,
    );
  remarkPlugins.unshift(function msclint(this: Processor) {
    useMscDirectives(this);
    return (tree: Root, vfile: VFile): void => {
      const publication = publish(tree, vfile.path, String(vfile));
      if (publication) applyToTree(tree, publication);
      keepBareDirectivesAsText(tree);
    };
  });
  return () => {};
}

function paragraphOf(value: string): Paragraph {
  return { type: 'paragraph', children: value ? [{ type: 'text', value }] : [] };
}

function nodeFor(element: Element): Paragraph {
  return Object.assign(paragraphOf(''), { data: htmlData(element) });
}

function satteriPlugin(publish: Publish): MdastPluginDefinition {
  return {
    name: 'msclint',
    options: { position: true },
    before(tree, context) {
      const { replacements = [], banner } =
        publish(tree, context.fileURL && fileURLToPath(context.fileURL), context.source) ?? {};
      for (const { node, element } of replacements) {
        if (element) context.replaceNode(node, nodeFor(element));
        else if (node.type === 'containerDirective') {
          context.setField(node, 'data', { hName: 'div' });
          for (const label of node.children.filter(isDirectiveLabel)) context.removeNode(label);
        }
      }
      if (banner) context.prependChild(tree, nodeFor(banner));
    },
  };
}

/** Sätteri has one switch for all directives. On a site that had it off, `:::note` must stay the text that it was. */
const unclaimedDirectivesAsText: MdastPluginDefinition = {
  name: 'msclint-unclaimed-directives',
  options: { position: true },
  leafDirective: (node, context) => (isClaimed(node) ? undefined : paragraphOf(sourceLine(node, 0, context))),
  containerDirective(node, context) {
    if (isClaimed(node)) return;
    const closing = sourceLine(node, -1, context);
    const isClosed = /^:{3,}$/.test(closing);
    const content = node.children.filter((child) => !isDirectiveLabel(child));
    context.replaceNode(node, [
      paragraphOf(sourceLine(node, 0, context)),
      ...content,
      ...(isClosed ? [paragraphOf(closing)] : []),
    ]);
  },
};

function isClaimed({ data }: ContainerDirective | LeafDirective): boolean {
  return data !== undefined && data !== null && 'hName' in data;
}

function sourceLine(
  { position }: ContainerDirective | LeafDirective,
  index: number,
  { source }: MdastVisitorContext,
): string {
  const line = source.slice(position?.start.offset, position?.end.offset).trimEnd().split('\n').at(index) ?? '';
  return line.replace(/^[\s>]*/, '').trimEnd();
}
