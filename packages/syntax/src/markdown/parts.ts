import { type Finding, foldSpace, inputError, readSettings } from '@msclint/core';
import type { Nodes, Parents, Root, RootContent } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import { toString } from 'mdast-util-to-string';
import { attributeEntries, captionOf, mistypedDirectives, readLeaf } from './directives.ts';
import { findEmbedded } from './embedded.ts';
import { fenceBlock, type Surroundings } from './fence.ts';
import { frontMatterSettings } from './front-matter.ts';
import type { PagePart } from './page-part.ts';
import { type PageSource, PageText } from './page-text.ts';

export interface PageContent {
  /** In the order of the text, except that a group follows its charts. */
  readonly parts: readonly PagePart[];
  readonly problems: readonly Finding[];
}

export interface PageInTree extends PageContent {
  /** The node of each part. A chart that stays in place has none. */
  readonly nodes: readonly (PlacedNode | undefined)[];
}

interface PlacedNode {
  readonly node: RootContent;
  readonly parent: Parents;
}

/** A quick test that spares most pages a parse. */
export function mayHaveParts(text: string): boolean {
  return /[`~]{3}[ \t{.]*(?:msc|plantuml|puml)|:[ \t]*msc|sequence ?diagram|msc(?:lint|\.\w+)?[ \t]*:/i.test(text);
}

export function isDirectiveLabel(node: Nodes): boolean {
  return node.type === 'paragraph' && node.data?.directiveLabel === true;
}

const INLINE_PARENTS: ReadonlySet<string> = new Set(['paragraph', 'heading', 'table']);

/** Finds the charts and directives in a Markdown or MDX tree. */
export function findParts(tree: Root, source: PageSource): PageInTree {
  const page = new PageText(source);
  const parts: PagePart[] = [];
  const nodes: (PlacedNode | undefined)[] = [];
  const problems: Finding[] = [];
  const hasInlineParts = source.text === '' || /:msc\[/i.test(source.text);
  const mayHaveSlips = /::[ \t]*msc/i.test(source.text);

  const embedded = findEmbedded(tree, page).toReversed();

  const takeEmbeddedBefore = (line: number, around: Surroundings): void => {
    while ((embedded.at(-1)?.line ?? Infinity) < line) {
      const block = embedded.pop()?.read(around);
      if (!block) continue;
      parts.push({ kind: 'chart', block: { ...block, staysInPlace: true } });
      nodes.push(undefined);
    }
  };

  const partOf = (node: RootContent, around: Surroundings): PagePart | undefined => {
    if (node.type === 'code') {
      const block = fenceBlock(node, page, around);
      return block && { kind: 'chart', block };
    }
    const name = 'name' in node ? node.name?.toLowerCase() : undefined;
    if (node.type === 'containerDirective' || node.type === 'leafDirective')
      problems.push(...mistypedDirectives(page.firstLineOf(node), page, true));
    if (node.type === 'containerDirective' && name === 'msc') return readGroup(node, around);
    if (node.type === 'leafDirective' && name === 'msc') return readLeaf(node, around.settings, page, problems);
    if (node.type === 'leafDirective' && name === 'msc-report') return { kind: 'report' };
    if (node.type === 'textDirective' && name === 'msc' && node.children.length > 0) {
      const range = page.rangeOf(node);
      const isWithinWord = /[\p{L}\p{N}]/u.test(page.line(range.line).charAt(range.column - 2));
      return isWithinWord ? undefined : { kind: 'link', id: foldSpace(toString(node)), range };
    }
    if (node.type === 'paragraph' && mayHaveSlips)
      problems.push(...mistypedDirectives(page.rangeOf(node), page, false));
    if ('children' in node && (hasInlineParts || !INLINE_PARENTS.has(node.type))) visitChildren(node, around);
    return undefined;
  };

  const visitChildren = (parent: Parents, around: Surroundings): void => {
    for (const node of parent.children) {
      if (embedded.length > 0) takeEmbeddedBefore(page.rangeOf(node).line, around);
      const part = isDirectiveLabel(node) && around.inDirective ? undefined : partOf(node, around);
      if (!part) continue;
      parts.push(part);
      nodes.push({ node, parent });
    }
    takeEmbeddedBefore(parent === tree ? Infinity : page.rangeOf(parent).endLine, around);
  };

  const readGroup = (node: ContainerDirective, around: Surroundings): PagePart => {
    const faults = [...around.problems];
    const own = readSettings(attributeEntries(node, page), faults);
    const title = captionOf(node.children.find(isDirectiveLabel));
    const before = parts.length;
    const settings = { ...around.settings, ...(title && { title }), ...own };
    visitChildren(node, { settings, problems: faults, inDirective: true });
    const fail = (message: string, remedy: string): number =>
      problems.push(inputError('syntax', page.firstLineOf(node), message, remedy));
    const { line, endLine } = page.rangeOf(node);
    if (page.hasTextOf(node) && (endLine === line || !/:{3}\s*$/.test(page.line(endLine)))) {
      fail('This `:::msc` is never closed.', 'add a line `:::` after its chart.');
    } else if (!parts.slice(before).some(({ kind }) => kind === 'chart')) {
      fail(
        'This `:::msc` holds no chart.',
        'put a `mermaid` or `msc` fence with a sequence or state diagram inside it.',
      );
    }
    return { kind: 'group' };
  };

  const faults: Finding[] = [];
  visitChildren(tree, { settings: frontMatterSettings(source, faults), problems: faults, inDirective: false });
  // A chart carries the faults in its settings, since they keep it from being checked.
  if (!parts.some(({ kind }) => kind === 'chart')) problems.push(...faults);
  return { parts, nodes, problems };
}
