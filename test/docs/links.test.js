import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseMarkdown } from '@msclint/project';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../support/cli.js';
import { PAGES, README } from './manual.js';

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];
const nodesOf = (text) => descendants(parseMarkdown(text, false));
const addressOf = (page) => `/${page.replace(/\.mdx?$/, '/').replace(/(?<=^|\/)index\/$/, '')}`;

function internalLinks(text) {
  const inText = nodesOf(text).flatMap(({ url }) => url ?? []);
  const inFrontMatter = text.match(/(?<=^ +link: ).+/gm) ?? [];
  return [...inText, ...inFrontMatter].filter((url) => !/^[a-z]+:/.test(url));
}

function anchorOf(heading) {
  const words = descendants(heading).map(({ value = '' }) => value);
  return `#${words
    .join('')
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')}`;
}

const targets = new Set(
  [...PAGES].flatMap(([page, text]) => {
    const headings = nodesOf(text).filter(({ type }) => type === 'heading');
    return ['', ...headings.map(anchorOf)].map((anchor) => addressOf(page) + anchor);
  }),
);

test('the links of the site lead to pages and headings', () => {
  const broken = [...PAGES].flatMap(([page, text]) =>
    internalLinks(text)
      .filter((url) => !targets.has(url.startsWith('#') ? addressOf(page) + url : url))
      .map((url) => `${page}: ${url}`),
  );
  expect(broken).toEqual([]);
});

test('the links of the README lead to files', () => {
  expect(internalLinks(README).filter((url) => !existsSync(path.join(REPOSITORY, url)))).toEqual([]);
});
