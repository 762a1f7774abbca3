import {
  type Finding,
  likelyMeant,
  type Range,
  readSettings,
  SETTING_KEYS,
  type SettingEntry,
  type Settings,
} from '@msclint/core';
import type { Code } from 'mdast';
import type { Block, BlockLanguage } from '../block.ts';
import { isChart } from '../read-block.ts';
import { parseSettingList } from '../setting-list.ts';
import { withPlainLineEnds } from '../source-text.ts';
import type { PageText } from './page-text.ts';

/** What the front matter and an enclosing `:::msc` give to a fence. */
export interface Surroundings {
  readonly settings: Settings;
  /** The faults in those settings. */
  readonly problems: readonly Finding[];
  readonly inDirective: boolean;
}

export function inheritedSettings(language: BlockLanguage, { settings, inDirective }: Surroundings): Settings {
  return { ...((language === 'msc' || inDirective) && { reading: 'strict' }), ...settings };
}

const LANGUAGE_BY_NAME = new Map<string, BlockLanguage>([
  ['msc', 'msc'],
  ['mermaid', 'mermaid'],
  ['plantuml', 'plantuml'],
  ['puml', 'plantuml'],
]);

/** The block of a fence, if it holds a chart. */
export function fenceBlock(node: Code, page: PageText, around: Surroundings): Block | undefined {
  // MyST and Quarto write `{mermaid}`, and Pandoc `{.mermaid}`.
  const name = /^(?:\{\.?)?([a-z]+)(?=$|[{},:])/.exec(node.lang?.toLowerCase() ?? '')?.[1] ?? '';
  const language = LANGUAGE_BY_NAME.get(name);
  if (!language) return undefined;
  const text = withPlainLineEnds(node.value);
  if (!isChart(language, text, around.inDirective)) return undefined;

  const opening = page.firstLineOf(node);
  // Other tools read the info strings of other fences too, so only our keys and their near misses count there.
  const entries = infoEntries(node, name, opening, page).filter(
    ({ key, value }) =>
      language === 'msc' || SETTING_KEYS.includes(key) || (value !== '' && likelyMeant(key, CHECKED_KEYS)),
  );
  const problems = [...around.problems];
  const firstLine = opening.line + 1;
  return {
    language,
    file: page.file,
    text,
    firstLine,
    // What the parser strips from a line is always at its start.
    margins: page.hasTextOf(node)
      ? text.split('\n').map((line, index) => page.line(firstLine + index).length - line.length)
      : [],
    range: page.rangeOf(node),
    opening,
    settings: { ...inheritedSettings(language, around), ...readSettings(entries, problems) },
    problems,
  };
}

// Short keys are one slip away from too many words.
const CHECKED_KEYS = SETTING_KEYS.filter((key) => key !== 'id' && key !== 'title');

function infoEntries(node: Code, name: string, opening: Range, page: PageText): SettingEntry[] {
  if (!page.hasTextOf(node)) return parseSettingList(node.meta ?? '', () => opening);
  // The line itself, because `meta` has lost its columns and its backslashes.
  const line = page.line(opening.line);
  const start = line.toLowerCase().indexOf(name, opening.column - 1) + name.length;
  const info = node.lang?.startsWith('{')
    ? line.slice(start).replace('}', ' ')
    : line.slice(start).replace(/^(\s*)\{(.*)\}\s*$/, '$1 $2');
  return parseSettingList(info, (from, to) => ({ ...opening, column: start + from + 1, endColumn: start + to + 1 }));
}
