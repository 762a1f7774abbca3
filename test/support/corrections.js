import mermaid from 'mermaid';
import { expect } from 'vitest';
import { checkFiles } from './charts.js';
import { applyEdits, parseMarkdown } from '@msclint/project';
import { findParts } from '@msclint/syntax';

/** The page with the corrections of all its findings applied. */
export function corrected(text, name = 'page.md') {
  const { diagnostics } = checkFiles({ [name]: text });
  return applyEdits(
    text,
    diagnostics.flatMap(({ correction }) => correction?.edits ?? []),
  );
}

const MARKUP = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" };

/** The lines of text that Mermaid itself draws for the corrected page, which must have no slip left. */
export async function drawnOnceCorrected(text) {
  const page = corrected(text);
  expect(checkFiles({ 'page.md': page }).found.filter((found) => /^(?:syntax|lost|undeclared)/.test(found))).toEqual(
    [],
  );
  const [{ block }] = findParts(parseMarkdown(page, false), { file: 'page.md', text: page }).parts;
  const { svg } = await mermaid.render('chart', block.text);
  return Array.from(svg.replace(/<style.*?<\/style>/gs, '').matchAll(/>([^<]+)</g), ([, line]) =>
    line.replace(/&(#?\w+);/g, (_, name) => MARKUP[name]),
  );
}
