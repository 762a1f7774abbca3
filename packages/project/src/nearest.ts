import { existsSync } from 'node:fs';
import path from 'node:path';
import { remembered } from '@msclint/core';

/** The files with these names in the nearest folder that has any: at or above `folder`, within the repository. */
export function nearestFiles(folder: string, names: readonly string[]): string[] {
  const found = names.map((name) => path.join(folder, name)).filter((candidate) => existsSync(candidate));
  const isLast = found.length > 0 || path.dirname(folder) === folder || existsSync(path.join(folder, '.git'));
  return isLast ? found : nearestFiles(path.dirname(folder), names);
}

/** The files by what governs their folder, which is asked once for each. */
export function groupByFolder<Key>(files: readonly string[], keyOf: (folder: string) => Key): Map<Key, string[]> {
  const byFolder = new Map<string, string[]>();
  const groups = new Map<Key, string[]>();
  for (const file of files) {
    const folder = path.dirname(file);
    remembered(byFolder, folder, () => remembered(groups, keyOf(folder), () => [])).push(file);
  }
  return groups;
}
