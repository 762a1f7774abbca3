import { UsageError } from '@msclint/core';
import { readText, replaceFile, stampOf } from '../files.ts';
import { nearestFiles } from '../nearest.ts';
import { absolutePath, relativePath } from '../paths.ts';
import type { BaselineEntry } from './entry.ts';
import { readBaseline, writeBaseline } from './format.ts';

const NAME = 'msclint-baseline.json';

/** Where the baseline of the pages in `folder` is, or would be created, unless a setting names it. */
export function defaultBaseline(configFolder: string | undefined, folder: string, workingFolder: string): string {
  if (configFolder !== undefined) return absolutePath(configFolder, NAME);
  return absolutePath(nearestFiles(folder, [NAME])[0] ?? absolutePath(workingFolder, NAME));
}

/** A baseline on disk. One that does not exist has no entries. */
export class BaselineFile {
  readonly path: string;
  entries: readonly BaselineEntry[] = [];
  #stamp = '';
  #text: string | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** Returns whether it has changed. Throws for as long as it is damaged. */
  refresh(): boolean {
    const stamp = stampOf(this.path);
    if (stamp === this.#stamp) return false;
    const text = stamp === '' ? undefined : readText(this.path);
    if (typeof text === 'object') {
      const shown = relativePath('.', this.path);
      throw new UsageError(`The baseline ${shown} cannot be read. Fix: make it a readable file in UTF-8.`);
    }
    this.entries = text === undefined ? [] : readBaseline(this.path, text);
    this.#stamp = stamp;
    this.#text = text;
    return true;
  }

  save(entries: readonly BaselineEntry[]): void {
    const text = writeBaseline(this.path, entries);
    // Git may have checked it out with other line ends.
    if (text !== this.#text?.replaceAll('\r\n', '\n')) replaceFile(this.path, text);
  }
}
