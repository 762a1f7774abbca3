import {
  type Finding,
  foldSpace,
  inputError,
  type Range,
  readSettings,
  type SettingEntry,
  type Settings,
} from '@msclint/core';
import type { Nodes, Parents, Root, RootContent } from 'mdast';
import type { ContainerDirective, Directives, LeafDirective } from 'mdast-util-directive';
import { toString } from 'mdast-util-to-string';
import type { Block } from '../block.ts';
import { fenceBlock, type Surroundings } from './fence.ts';
import { frontMatterSettings } from './front-matter.ts';
import { type PageSource, PageText } from './page-text.ts';

/** Something in a page that msclint reads. Plain data, so two readings of a page can be compared. */
export type PagePart =
  | { readonly kind: 'chart'; readonly block: Block }
  /** `:::msc`, whose charts are parts of their own. */
  | { readonly kind: 'group' }
  /** `:msc[id]` */
  | { readonly kind: 'link'; readonly id: string; readonly range: Range }
  /** `::msc{ref=id}` */
  | { readonly kind: 'repeat'; readonly id: string; readonly title?: string; readonly range: Range }
  /** `::msc{src=path}` */
  | { readonly kind: 'include'; readonly path: string; readonly settings: Settings; readonly range: Range }
  | { readonly kind: 'report' }
  /** A directive that cannot be read. The page's problems say why. */
  | { readonly kind: 'faulty' };

export interface PageContent {
  /** In the order of the text, except that a group follows its charts. */
  readonly parts: readonly PagePart[];
  readonly problems: readonly Finding[];
}

export interface PageInTree extends PageContent {
  /** The node of each part. */
  readonly nodes: readonly { readonly node: RootContent; readonly parent: Parents }[];
}

/** A quick test that spares most pages a parse. */
export function mayHaveParts(text: string): boolean {
  return /[`~]{3}[ \t]*(?:msc|plantuml|puml)|:msc|sequence ?diagram|msc[ \t]*:/i.test(text);
}

export function isDirectiveLabel(node: Nodes): boolean {
  return node.type === 'paragraph' && node.data?.directiveLabel === true;
}

const INLINE_PARENTS: ReadonlySet<string> = new Set(['paragraph', 'heading', 'table']);

/** Finds the charts and directives in a Markdown or MDX tree. */
export function findParts(tree: Root, source: PageSource): PageInTree {
  const page = new PageText(source);
  const parts: PagePart[] = [];
  const nodes: { node: RootContent; parent: Parents }[] = [];
  const problems: Finding[] = [];
  const hasInlineParts = /:msc\[/i.test(source.text);

  const partOf = (node: RootContent, around: Surroundings): PagePart | undefined => {
    if (node.type === 'code') {
      const block = fenceBlock(node, page, around);
      return block && { kind: 'chart', block };
    }
    const name = 'name' in node ? node.name?.toLowerCase() : undefined;
    if (node.type === 'containerDirective' && name === 'msc') return readGroup(node, around);
    if (node.type === 'leafDirective' && name === 'msc') return readLeaf(node, around.settings, page, problems);
    if (node.type === 'leafDirective' && name === 'msc-report') return { kind: 'report' };
    if (node.type === 'textDirective' && name === 'msc' && node.children.length > 0) {
      return { kind: 'link', id: foldSpace(toString(node)), range: page.rangeOf(node) };
    }
    if ('children' in node && (hasInlineParts || !INLINE_PARENTS.has(node.type))) visitChildren(node, around);
    return undefined;
  };

  const visitChildren = (parent: Parents, around: Surroundings): void => {
    for (const node of parent.children) {
      const part = isDirectiveLabel(node) && around.inDirective ? undefined : partOf(node, around);
      if (!part) continue;
      parts.push(part);
      nodes.push({ node, parent });
    }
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
    if (node.position && (endLine === line || !/:{3}\s*$/.test(page.line(endLine)))) {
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

function readLeaf(node: LeafDirective, pageSettings: Settings, page: PageText, problems: Finding[]): PagePart {
  const range = page.rangeOf(node);
  const { ref, src } = node.attributes ?? {};
  const entries = attributeEntries(node, page).filter(({ key }) => key !== 'ref' && key !== 'src');
  const title = captionOf(node);
  if (ref && !src)
    return { kind: 'repeat', id: ref, title: readSettings(entries, problems, ['title']).title ?? title, range };
  if (src && !ref) {
    const settings = { ...pageSettings, ...(title && { title }), ...readSettings(entries, problems) };
    return { kind: 'include', path: src, settings, range };
  }
  problems.push(
    inputError(
      'settings',
      range,
      '`::msc` needs either `ref` or `src`.',
      'write `::msc{ref=chart-id}` or `::msc{src=./chart.mmd}`. To wrap a fence, use three colons.',
    ),
  );
  return { kind: 'faulty' };
}

function captionOf(label: Nodes | undefined): string | undefined {
  return (label && foldSpace(toString(label))) || undefined;
}

function attributeEntries(node: Directives, page: PageText): SettingEntry[] {
  const range = page.firstLineOf(node);
  return Object.entries(node.attributes ?? {}).map(([key, value]) => ({ key, value: value ?? '', range }));
}
