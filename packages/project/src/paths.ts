import path from 'node:path';

/** The form that paths have in ranges: absolute, with `/` on every system. */
export function absolutePath(...parts: string[]): string {
  return path.resolve(...parts).replaceAll(path.sep, '/');
}

export function relativePath(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}

export function isInside(folder: string, file: string): boolean {
  const relative = relativePath(folder, file);
  return relative !== '..' && !relative.startsWith('../') && !path.isAbsolute(relative);
}

export function commonFolder(folders: readonly string[]): string {
  return folders.reduce((common, folder) => {
    let outer = common;
    while (!isInside(outer, folder) && path.dirname(outer) !== outer) outer = path.dirname(outer);
    return outer;
  });
}

export function extensionOf(file: string): string {
  return path.extname(file).slice(1).toLowerCase();
}
