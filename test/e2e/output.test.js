import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { checkFiles, checkMarkdown, fence, TRIANGLE } from '../support/charts.js';
import { BIN, msclint } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const EARLY = fence('msc', 'A->>B: x', 'C->>A: y');
const ASSUMED = fence('mermaid', 'sequenceDiagram', ...TRIANGLE);
const headingsOf = (text) => text.match(/^(?:── .*|\S+:\d+:\d+ \w+)/gm);

test('findings are grouped by file, errors first', () => {
  const { pretty } = checkFiles({ 'a.md': EARLY, 'b.md': EARLY + fence('msc', ...TRIANGLE) });
  expect(headingsOf(pretty())).toEqual([
    '── b.md: 1 error and 1 warning',
    'b.md:8:1 error',
    'b.md:3:1 warning',
    '── a.md: 1 warning',
    'a.md:3:1 warning',
  ]);
});

test('a choice and the deadlock that comes of it are one finding to read', () => {
  const text = checkMarkdown(fence('msc', 'alt', 'A->>B: x', 'else', 'B->>A: y', 'end')).pretty();
  expect(headingsOf(text)).toEqual(['page.md:5:1 error']);
  expect(text).toContain('Same cause: warning non-local-choice at line 2');
});

test('the summary says what was proved, assumed, waived and not checked', () => {
  const pages = [fence('msc', 'A->>B: x'), ASSUMED, fence('msc allow=race', ...TRIANGLE)];
  expect(checkMarkdown(pages.join('')).pretty().split('\n').slice(-6, -1)).toEqual([
    'Checked 3 charts in 1 file: no errors.',
    'Proved: no harmful race in 1 chart and no deadlock in 2 charts.',
    'Assumed, in 1 chart: "Calls return" (1).',
    'Waived: faults in 1 chart.',
    'Not checked: deadlocks in 1 informal chart, which need --strict.',
  ]);
});

test('many notes are only counted, unless they are asked for', () => {
  const cwd = folderWith({ 'page.md': ASSUMED.repeat(6) });
  expect(msclint(['check'], { cwd }).stdout).toMatch(/^Checked 6 charts[^]*6 notes/);
  expect(headingsOf(msclint(['check', '--verbose'], { cwd }).stdout)).toHaveLength(6);
});

test.skipIf(spawnSync('script', ['--version']).status !== 0)('a long run shows its progress on a terminal only', () => {
  // The config is loaded before the clock starts, so it makes the run long by moving the clock.
  const clock = 'let calls = 0; performance.now = () => 600 * calls++; export default {};';
  const cwd = folderWith({ 'msclint.config.mjs': clock, 'a.md': EARLY, 'b.md': EARLY, 'c.md': EARLY });
  const onTerminal = spawnSync('script', ['-qec', `"${process.execPath}" "${BIN}" check`, '/dev/null'], {
    cwd,
    encoding: 'utf8',
  });
  expect(onTerminal.stdout).toMatch(/\rChecking charts: \d of 3/);
  expect(msclint(['check'], { cwd }).stderr).toBe('');
});
