import type { Finding, Range, Settings } from '@msclint/core';
import { type Excerpt, SourceText, withPlainLineEnds } from './source-text.ts';

/** The text of an `msc` block tells its notation. */
export type BlockLanguage = 'msc' | 'mermaid' | 'plantuml' | 'z120' | 'mscgen';

/** The text of a chart, found but not yet read. */
export interface Block extends Excerpt {
  readonly language: BlockLanguage;
  readonly range: Range;
  readonly opening: Range;
  /** From the fence, the directive and the front matter. An `msc` fence or directive sets `reading` here. */
  readonly settings: Settings;
  readonly problems: readonly Finding[];
  /** It has no node of its own in the page's tree, so no figure can take its place. */
  readonly staysInPlace?: boolean;
}

const LANGUAGE_BY_EXTENSION: Readonly<Record<string, BlockLanguage>> = {
  mmd: 'mermaid',
  mermaid: 'mermaid',
  puml: 'plantuml',
  pu: 'plantuml',
  plantuml: 'plantuml',
  mpr: 'z120',
  z120: 'z120',
  msc: 'mscgen',
  mscgen: 'mscgen',
  mscin: 'mscgen',
};

export const CHART_EXTENSIONS: readonly string[] = Object.keys(LANGUAGE_BY_EXTENSION);

export function languageOfExtension(extension: string): BlockLanguage | undefined {
  return CHART_EXTENSIONS.includes(extension) ? LANGUAGE_BY_EXTENSION[extension] : undefined;
}

/** A whole file as a block. */
export function fileBlock(file: string, content: string, language: BlockLanguage): Block {
  const excerpt = { file, text: withPlainLineEnds(content), firstLine: 1 };
  const source = new SourceText(excerpt);
  const range = source.range(0, excerpt.text.length);
  return {
    ...excerpt,
    language,
    range,
    opening: source.restOfLine(0),
    settings: language === 'z120' || language === 'mscgen' ? { reading: 'strict' } : {},
    problems: [],
  };
}
