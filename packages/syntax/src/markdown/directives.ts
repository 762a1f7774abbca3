import {
  type Finding,
  foldSpace,
  inputError,
  type Range,
  readSettings,
  type SettingEntry,
  type Settings,
} from '@msclint/core';
import type { Nodes } from 'mdast';
import type { Directives, LeafDirective } from 'mdast-util-directive';
import { toString } from 'mdast-util-to-string';
import type { PagePart } from './page-part.ts';
import type { PageText } from './page-text.ts';

export function readLeaf(node: LeafDirective, pageSettings: Settings, page: PageText, problems: Finding[]): PagePart {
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

export function captionOf(label: Nodes | undefined): string | undefined {
  return (label && foldSpace(toString(label))) || undefined;
}

export function attributeEntries(node: Directives, page: PageText): SettingEntry[] {
  const range = page.firstLineOf(node);
  return Object.entries(node.attributes ?? {}).map(([key, value]) => ({ key, value: value ?? '', range }));
}

const WELL_FORMED = /^:+[\w-]+(?:\[.*\])?(?:\{.*\})?$/;

/** The lines that were meant to be directives. One parser takes them for text, and another drops their settings. */
export function mistypedDirectives(
  { file, line: first, endLine }: Range,
  page: PageText,
  isParsed: boolean,
): Finding[] {
  return Array.from({ length: endLine - first + 1 }, (_, index) => first + index).flatMap((line) => {
    const [, margin, text] = /^([\s>]*)(:{2,}[ \t]*msc(?:-report)?(?![\w-]).*?)\s*$/i.exec(page.line(line)) ?? [];
    if (margin === undefined || text === undefined || (isParsed && WELL_FORMED.test(text))) return [];
    const range = { file, line, column: margin.length + 1, endLine: line, endColumn: margin.length + text.length + 1 };
    const remedy =
      'write it like `:::msc[Caption]{key=value}` or `::msc{ref=id}`, with no space before a name or a bracket, and nothing after.';
    return inputError('syntax', range, 'This is not a well-formed directive, so it has no effect.', remedy);
  });
}
