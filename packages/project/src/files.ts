import { readFileSync, statSync } from 'node:fs';
import { type Finding, inputError, messageOf } from '@msclint/core';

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

/** Changes whenever the file does. */
export function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return '';
  }
}
