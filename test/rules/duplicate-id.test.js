import { expect, test } from 'vitest';
import { checkFiles, fence } from '../support/charts.js';

const USE = fence('msc', 'Note over A: ref: part');
const PART = fence('msc id=part', 'A->>B: x');

function resolved(referrer, ...files) {
  const pages = Object.fromEntries(files.map((file) => [file, PART]));
  const { found, results } = checkFiles({ ...pages, [referrer]: (pages[referrer] ?? '') + USE });
  const [target] = results.flatMap(({ targets }) => [...targets.values()]);
  return found[0] ?? target.range.file.slice(process.cwd().length + 1);
}

test('the nearest chart wins', () => {
  expect(resolved('v1/a.md', 'v1/a.md', 'v1/b.md')).toBe('v1/a.md');
  expect(resolved('v1/a.md', 'v1/b.md', 'v1/old/b.md', 'b.md')).toBe('v1/b.md');
  expect(resolved('v1/a.md', 'v1/parts/b.md', 'b.md', 'v10/b.md')).toBe('v1/parts/b.md');
  expect(resolved('v1/a.md', 'b.md', 'v2/b.md')).toBe('b.md');
});

test('two that are equally near are an error that shows both', () => {
  expect(resolved('a.md', 'v1/b.md', 'v2/b.md')).toBe('duplicate-id:error@2');
  const [{ related }] = checkFiles({ 'a.md': USE + PART + PART }).diagnostics;
  expect(related.map(({ range }) => range.line)).toEqual([4, 7]);
});
