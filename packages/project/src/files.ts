import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Finding, inputError, messageOf, UsageError } from '@msclint/core';
import type writeFileAtomic from 'write-file-atomic';
import { relativePath } from './paths.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** The text of a file, or the finding that says why there is none. */
export function readText(file: string): string | Finding {
  const top = { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
  try {
    return utf8.decode(readFileSync(file));
  } catch (error) {
    return error instanceof TypeError
      ? inputError('syntax', top, 'This file is not UTF-8, so its charts cannot be read.', 'save it as UTF-8.')
      : inputError(
          'syntax',
          top,
          `This file cannot be read: ${messageOf(error).split(',')[0]}.`,
          'make it readable, or leave it out with `exclude`.',
        );
  }
}

/** Writes all of `text` or nothing. A file that exists keeps its mode and owner, and a symbolic link is followed. */
export function replaceFile(file: string, text: string): void {
  // Required here, so that a run that writes nothing does not pay for it.
  const load: (name: 'write-file-atomic') => typeof writeFileAtomic = createRequire(import.meta.url);
  try {
    load('write-file-atomic').sync(file, text);
  } catch (error) {
    throw new UsageError(
      `${relativePath('.', file)} cannot be written: ${messageOf(error).split(',')[0]}. Fix: make sure that its folder exists and is writable.`,
    );
  }
}

/** Changes whenever the file does. */
export function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return '';
  }
}
