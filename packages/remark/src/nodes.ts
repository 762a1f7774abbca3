import { isDirectiveLabel } from '@msclint/syntax';
import type { Element } from 'hast';
import type { Node, Root, RootContent } from 'mdast';
import type { Publication } from './publish.ts';

interface HtmlData {
  hName: string;
  hProperties?: Element['properties'];
  hChildren?: Element['children'];
}

/** Becomes an element when the tree turns into HTML, and its `source` again when it is written as Markdown. */
interface MscNode extends Omit<Node, 'data'> {
  data: HtmlData;
  children: RootContent[];
  source?: RootContent;
}

declare module 'mdast' {
  interface RootContentMap {
    mscBlock: MscNode & { type: 'mscBlock' };
    mscInline: MscNode & { type: 'mscInline' };
  }
}

export function htmlData({ tagName, properties, children }: Element): HtmlData {
  return { hName: tagName, hProperties: properties, hChildren: children };
}

export function applyToTree(tree: Root, { replacements, banner }: Publication): void {
  // A `:::msc` comes after its charts, so they are in place by the time its children are copied.
  for (const { node, parent, element } of replacements) {
    const siblings: RootContent[] = parent.children;
    siblings[siblings.indexOf(node)] = {
      type: node.type === 'textDirective' ? 'mscInline' : 'mscBlock',
      data: element ? htmlData(element) : { hName: 'div' },
      children: node.type === 'containerDirective' ? node.children.filter((child) => !isDirectiveLabel(child)) : [],
      source: node,
      position: node.position,
    };
  }
  if (banner) {
    const [first] = tree.children;
    tree.children.splice(first?.type === 'yaml' ? 1 : 0, 0, { type: 'mscBlock', data: htmlData(banner), children: [] });
  }
}
