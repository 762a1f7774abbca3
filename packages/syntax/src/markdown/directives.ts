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
import { readView, VIEW_KEYS } from './view.ts';

export function readLeaf(node: LeafDirective, pageSettings: Settings, page: PageText, problems: Finding[]): PagePart {
  const range = page.rangeOf(node);
  const { ref, src } = node.attributes ?? {};
  const entries = attributeEntries(node, page).filter(({ key }) => key !== 'ref' && key !== 'src');
  const title = captionOf(node);
  const others = entries.filter(({ key }) => !VIEW_KEYS.includes(key));
  const wantsView = others.length < entries.length;
  if (ref && !src) {
    // With `VIEW_KEYS` among the valid keys, a slip in one of them gets the right suggestion.
    const settings = readSettings(others, problems, ['title', ...VIEW_KEYS]);
    const view = readView(entries, problems);
    if (!view && wantsView) return { kind: 'faulty' };
    return { kind: 'repeat', id: ref, title: settings.title ?? title, view, range };
  }
  if (src && !ref) {
    if (wantsView) {
      const remedy = 'give the chart an `id`, and add a line like `::msc{ref=chart-id view=automaton}`.';
      problems.push(inputError('settings', range, 'A view needs `ref`, and cannot go with `src`.', remedy));
      return { kind: 'faulty' };
    }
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
