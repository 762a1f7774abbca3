import { readdirSync, readFileSync } from 'node:fs';
import { checkMarkdown, fence } from '../support/charts.js';

const FOLDER = new URL('fixtures/', import.meta.url);

export const FIXTURE_NAMES = readdirSync(FOLDER).map((file) => file.replace(/\.md$/, ''));

const checked = (name) => checkMarkdown(readFileSync(new URL(`${name}.md`, FOLDER), 'utf8'));

/** The results of the charts in `fixtures/NAME.md`. */
export const fixture = (name) => checked(name).results;

export const fixtureViews = (name) => checked(name).views;

/** The result of one strict chart. */
export function chartOf(text) {
  return checkMarkdown(fence('msc', text)).results[0];
}

/** A graph too large for dagre: a chain of `length` nodes, with a way back to the first from every tenth. */
export function longGraph(length) {
  const edges = Array.from({ length }, (_, n) => `n${n} --> n${n + 1}${n % 10 === 9 ? `\nn${n} --> n0: again` : ''}`);
  return { ...chartOf(`stateDiagram-v2\n[*] --> n0\n${edges.join('\n')}\nn${length} --> [*]`), findings: [] };
}
