import { realpathSync } from 'node:fs';
import path from 'node:path';
import { asCode, type Chart, type Finding, fragmentsOfKind, inputError, type Reading } from '@msclint/core';
import {
  CHART_EXTENSIONS,
  fileBlock,
  findParts,
  isChart,
  languageOfExtension,
  mayHaveParts,
  type PageContent,
  type PagePart,
  readBlock,
} from '@msclint/syntax';
import { readText, stampOf } from './files.ts';
import { parseMarkdown } from './parse-markdown.ts';
import { absolutePath, extensionOf, isInside } from './paths.ts';

/** A file with its charts read. */
export interface Page extends PageContent {
  readonly file: string;
  /** For each part, the charts that it holds. */
  readonly charts: readonly (readonly Chart[])[];
  /** The texts of the file and of those that it includes. Empty for a file without charts. */
  readonly texts: ReadonlyMap<string, string>;
  /** The state of those files when they were read. */
  readonly stamps: ReadonlyMap<string, string>;
}

export interface PageOptions {
  readonly reading?: Reading;
  /** `src` reads only below this folder. */
  readonly boundary: string;
}

export function loadPage(file: string, options: PageOptions): Page {
  // Taken first, so that a change during the read shows as one.
  const stamp = stampOf(file);
  const text = readText(file);
  const page =
    typeof text === 'string'
      ? readPage(file, text, contentOf(file, text), options)
      : readPage(file, '', { parts: [], problems: [text] }, options);
  return { ...page, stamps: new Map([...page.stamps, [file, stamp]]) };
}

function contentOf(file: string, text: string): PageContent {
  const extension = extensionOf(file);
  const language = languageOfExtension(extension);
  if (language) {
    const block = fileBlock(file, text, language);
    return { parts: isChart(language, block.text, false) ? [{ kind: 'chart', block }] : [], problems: [] };
  }
  if (!mayHaveParts(text)) return { parts: [], problems: [] };
  const { parts, problems } = findParts(parseMarkdown(text, extension === 'mdx'), { file, text });
  return { parts, problems };
}

export function readPage(file: string, text: string, content: PageContent, { reading, boundary }: PageOptions): Page {
  const { parts } = content;
  const problems = [...content.problems];
  const texts = new Map(parts.length + problems.length > 0 ? [[file, text]] : []);
  const stamps = new Map<string, string>();

  const include = ({ path: source, settings, range }: Extract<PagePart, { kind: 'include' }>): Chart[] => {
    const target = absolutePath(path.dirname(file), source);
    const fail = (problem: Finding): [] => (problems.push(problem), []);
    const refuse = (why: string, remedy: string): [] =>
      fail(inputError('settings', range, `${asCode(source)} ${why}.`, remedy));
    const stamp = stampOf(target);
    stamps.set(target, stamp);
    const language = languageOfExtension(extensionOf(target));
    if (!language)
      return refuse(
        'is not a chart file',
        `give a file that ends in ${CHART_EXTENSIONS.map((name) => `.${name}`).join(', ')}.`,
      );
    if (!stamp) return refuse('does not exist', 'give the path from this page to the file.');
    if (!isInside(realpathSync(boundary), realpathSync(target)))
      return refuse('is outside the project', 'move the file into the project.');
    const included = readText(target);
    if (typeof included !== 'string') return fail(included);
    const whole = fileBlock(target, included, language);
    const block = { ...whole, settings: { ...whole.settings, ...settings } };
    if (!isChart(language, block.text, true))
      return refuse('holds no chart', 'give a file with a sequence or state diagram.');
    texts.set(target, included);
    return readBlock(block, reading);
  };

  const charts = parts.map((part) =>
    part.kind === 'chart' ? readBlock(part.block, reading) : part.kind === 'include' ? include(part) : [],
  );
  return { file, parts, problems, charts, texts, stamps };
}

export function isStale({ stamps }: Page): boolean {
  return [...stamps].some(([file, stamp]) => stampOf(file) !== stamp);
}

/** Whether other pages can affect its verdicts and figures, or it theirs. */
export function isConnected({ parts, charts }: Page): boolean {
  return (
    parts.some(({ kind }) => kind === 'link' || kind === 'repeat' || kind === 'report' || kind === 'include') ||
    charts
      .flat()
      .some(
        ({ settings, body }) =>
          (settings.id ?? settings.protocol) !== undefined || (body && fragmentsOfKind(body, 'reference').length > 0),
      )
  );
}
