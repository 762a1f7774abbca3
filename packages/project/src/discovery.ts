import { statSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '@msclint/core';
import { CHART_EXTENSIONS } from '@msclint/syntax';
import { convertPathToPattern, globbySync, isDynamicPattern } from 'globby';
import { absolutePath, extensionOf } from './paths.ts';

const MARKDOWN_EXTENSIONS: readonly string[] = ['md', 'markdown', 'mdx'];
const EXTENSIONS = [...MARKDOWN_EXTENSIONS, ...CHART_EXTENSIONS];

export interface Listing {
  /** Absolute globs. */
  readonly exclude?: readonly string[];
  /** Leave out what git ignores. */
  readonly gitignore: boolean;
}

export function isChartFile(file: string): boolean {
  return CHART_EXTENSIONS.includes(extensionOf(file));
}

export function isReadable(file: string): boolean {
  return EXTENSIONS.includes(extensionOf(file));
}

/** The Markdown and chart files below a folder, in a fixed order. */
export function listFolder(
  folder: string,
  { exclude = [], gitignore }: Listing,
  glob = `**/*.{${EXTENSIONS.join()}}`,
): string[] {
  const entries = globbySync(glob, {
    cwd: folder,
    absolute: true,
    ignore: ['**/.git/**', `${convertPathToPattern(folder)}/**/node_modules/**`, ...exclude],
    gitignore,
    dot: true,
    caseSensitiveMatch: false,
    expandDirectories: false,
    // A link to a file is listed, but one to a folder is not entered: it can lead round in a circle.
    followSymbolicLinks: false,
    onlyFiles: false,
    markDirectories: true,
  });
  return entries.filter((entry) => !entry.endsWith('/') && isReadable(entry)).toSorted();
}

/** The folder that a path or glob on the command line lies in. */
export function folderOfArgument(argument: string): string {
  let folder = absolutePath(argument);
  while (!statOf(folder)?.isDirectory()) folder = path.dirname(folder);
  return folder;
}

/** The files that paths and globs name. `exclude` and git apply to what folders and globs find, not to a file by name. */
export function expandArguments(args: readonly string[], exclude?: readonly string[]): string[] {
  const files = args.flatMap((argument) => {
    const stats = statOf(argument);
    if (stats && !stats.isDirectory()) {
      if (isReadable(argument)) return absolutePath(argument);
      throw new UsageError(
        `${argument} is not a file that msclint reads. It reads ${EXTENSIONS.map((name) => `.${name}`).join(', ')}.`,
      );
    }
    if (!stats && !isDynamicPattern(argument))
      throw new UsageError(`${argument} does not exist. Give a file, a folder or a glob.`);
    const folder = folderOfArgument(argument);
    const glob = stats ? undefined : path.posix.relative(folder, absolutePath(argument));
    const listed = listFolder(folder, { gitignore: true, exclude }, glob);
    // Someone who names a folder that git ignores means it.
    const found = listed.length > 0 ? listed : listFolder(folder, { gitignore: false, exclude }, glob);
    if (found.length > 0) return found;
    throw new UsageError(
      `${argument} matches no Markdown or chart file${exclude ? ' that the config does not exclude' : ''}.`,
    );
  });
  return [...new Set(files)];
}

function statOf(file: string): ReturnType<typeof statSync> {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}

/** A glob relative to `folder`, as absolute ones that also cover all below what it matches. */
export function absoluteGlobs(glob: string, folder: string): string[] {
  const absolute = path.posix.join(convertPathToPattern(folder), glob).replace(/\/$/, '');
  return [absolute, `${absolute}/**`];
}
