import { asCode, type Finding, inputError, readSettings, type SettingEntry, type Settings } from '@msclint/core';
import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import { LINE_END, SourceText, withPlainLineEnds } from '../source-text.ts';
import type { PageSource } from './page-text.ts';

const FRONT_MATTER = /^(\s*(---|\+\+\+)[ \t]*(?:\r\n?|\n))(.*?)(?<=[\r\n])(?:\2|\.{3})[ \t]*(?:\r\n?|\n|$)/s;

/** The page's front matter, if it has the top-level key `key`. Other pages cost no YAML parse. */
function frontMatterWith(key: string, { file, text }: PageSource): { source: SourceText; isToml: boolean } | undefined {
  const [, opening = '', fence, content = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!new RegExp(String.raw`^\s*[["']?${key}[\]"']?\s*(?:[:=.]|$)`, 'im').test(content)) return undefined;
  const source = new SourceText({ file, text: withPlainLineEnds(content), firstLine: opening.split(LINE_END).length });
  return { source, isToml: fence === '+++' };
}

export function frontMatterText(key: string, page: PageSource): string | undefined {
  const found = frontMatterWith(key, page);
  const value: unknown = found && parseDocument(found.source.text).get(key);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** The settings under `msc:`. */
export function frontMatterSettings(page: PageSource, problems: Finding[]): Settings {
  const found = frontMatterWith('msc(?:lint)?', page);
  if (!found) return {};
  const { source, isToml } = found;
  const fail = (offset: number, message: string, remedy: string): Settings => {
    problems.push(inputError('settings', source.restOfLine(offset), message, remedy));
    return {};
  };
  if (isToml)
    return fail(
      0,
      'msclint does not read TOML front matter.',
      'write it as YAML between `---` lines, or put the settings on the charts.',
    );

  const document = parseDocument(source.text, { prettyErrors: false });
  const [error] = document.errors;
  if (error)
    return fail(
      error.pos[0],
      `The front matter is not valid YAML: ${error.message}.`,
      'correct it, so that its `msc` settings can be read.',
    );
  const keys = isMap(document.contents) ? document.contents.items.map(({ key }) => key) : [];
  const slip = keys.find((key) => /^msc(?:lint)?(?:\.|$)/i.test(scalarText(key)) && scalarText(key) !== 'msc');
  if (slip)
    return fail(
      slip.range[0],
      `The key ${asCode(scalarText(slip))} has no effect.`,
      'write `msc:`, and indent the settings below it.',
    );
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  const settings = resolved(document.get('msc', true));
  if (!isNode(settings) || (isScalar(settings) && settings.value === null)) return {};
  if (!isMap(settings)) {
    return fail(
      settings.range?.[0] ?? 0,
      '`msc` in the front matter must hold settings.',
      'indent them below it, as in `channels: unordered`.',
    );
  }
  const entries = settings.items.map(
    ({ key, value }): SettingEntry => ({
      key: scalarText(key),
      value: listText(resolved(value)),
      range: source.restOfLine((isNode(key) ? key.range?.[0] : 0) ?? 0),
    }),
  );
  return readSettings(entries, problems);
}

function listText(node: unknown): string {
  return isSeq(node) ? node.items.map(scalarText).join(',') : scalarText(node);
}

function scalarText(node: unknown): string {
  return isScalar(node) && node.value !== null ? (node.source ?? '') : '';
}

export function withoutFrontMatter(text: string): string {
  return text.replace(FRONT_MATTER, '');
}
