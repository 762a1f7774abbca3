import { readFileSync } from 'node:fs';

/** The rows of a table, without its heading. */
export function readRows(file) {
  return readFileSync(file, 'utf8')
    .split('\n')
    .slice(1)
    .filter(Boolean)
    .map((line) => line.split('\t'));
}
