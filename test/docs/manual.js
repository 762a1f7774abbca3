import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { REPOSITORY } from '../support/cli.js';

export const DOCS = path.join(REPOSITORY, 'site/src/content/docs');

/** The text of each page, by its path below `DOCS`. */
export const PAGES = new Map(
  readdirSync(DOCS, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.mdx?$/.test(name))
    .map((name) => [name.replaceAll(path.sep, '/'), readFileSync(path.join(DOCS, name), 'utf8')]),
);

export const README = readFileSync(path.join(REPOSITORY, 'README.md'), 'utf8');
