import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { msclint, REPOSITORY } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { PAGES, README } from './manual.js';

const FOLDER = path.join(REPOSITORY, 'site/readme');
const source = readFileSync(path.join(FOLDER, 'checkout.md'), 'utf8');

test('the figure is what `msclint render` draws', async () => {
  const cwd = folderWith({ 'checkout.md': source });
  expect(msclint(['render', '--out', '.'], { cwd }).status).toBe(1);
  const svg = readFileSync(path.join(cwd, 'checkout-order.svg'), 'utf8');
  await expect(svg).toMatchFileSnapshot(path.join(FOLDER, 'checkout-order.svg'));
});

test('the README quotes the source of its figure', () => {
  expect(README).toContain(source);
});

test('the README links to every guide and reference page', () => {
  const pages = [...PAGES.keys()].filter((page) => /^(?:guides|reference)\//.test(page));
  expect(pages.filter((page) => !README.includes(`(site/src/content/docs/${page})`))).toEqual([]);
});
