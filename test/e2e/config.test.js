import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { checkedConfig } from '@msclint/project';
import { expect, test, vi } from 'vitest';
import { fence, TRIANGLE } from '../support/charts.js';
import { checkAsJson, REPOSITORY } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

vi.setConfig({ testTimeout: 60_000 });

const RACY = fence('msc', ...TRIANGLE);
/** Below `test`, where the name `msclint` resolves. */
const SCRATCH = path.join(import.meta.dirname, '../.scratch');
const found = (cwd, ...flags) =>
  checkAsJson(flags, { cwd }).diagnostics.map(({ file, rule, severity }) => `${file} ${rule} ${severity}`);
const withConfig = (config, files) => folderWith({ 'msclint.config.json': JSON.stringify(config), ...files });

test('overrides set levels by glob, from the config file, and later ones win', () => {
  const overrides = [
    { files: 'docs/old', rules: { race: 'warning', 'unknown-chart': 'off' } },
    { files: ['**/draft-*.md'], rules: { race: 'off' } },
  ];
  const cwd = withConfig(
    { overrides },
    { 'docs/new.md': RACY, 'docs/old/a.md': RACY, 'docs/old/draft-b.md': `${RACY}\nSee :msc[gone].` },
  );
  expect(found(path.join(cwd, 'docs'))).toEqual(['new.md race error', 'old/a.md race warning']);
});

test('a finding has the level of the file in which it arises', () => {
  const files = {
    'old/part.md': fence('msc id=part', ...TRIANGLE.slice(1)),
    'new/whole.md': fence('msc', TRIANGLE[0], 'Note over Bank: ref: part'),
  };
  const offIn = (folder) => found(withConfig({ overrides: [{ files: folder, rules: { race: 'off' } }] }, files));
  expect([offIn('old'), offIn('new')]).toEqual([['old/part.md race error'], []]);
});

test('overrides set the reading and the transport, and --strict wins over them', () => {
  const plain = fence('mermaid', 'sequenceDiagram', 'A->>B: hello');
  const overrides = [{ files: 'b.md', reading: 'informal', channels: 'sync' }];
  const cwd = withConfig({ reading: 'strict', overrides }, { 'a.md': plain, 'b.md': plain });
  const settings = (...flags) =>
    checkAsJson(flags, { cwd }).charts.map(({ reading, transports }) => `${reading} ${transports[0].channels}`);
  expect(settings()).toEqual(['strict fifo', 'informal sync']);
  expect(settings('--strict')).toEqual(['strict fifo', 'strict sync']);
});

test.each([
  [{ overrides: {} }, '`overrides` must be a list'],
  [{ overrides: [{ rules: {} }] }, 'override 1: It names no `files`.'],
  [{ overrides: [{ files: [] }] }, '`files` must be a glob'],
  [{ overrides: [{ files: ['a', '!a/b'] }] }, '`!a/b` cannot take files out.'],
  [{ overrides: [{ files: 'a' }, { files: 'b', rules: { rase: 'off' } }] }, 'override 2: There is no rule `rase`.'],
  [{ overrides: [{ files: 'a', budget: 9 }] }, '`budget` cannot differ between files.'],
  [{ baseline: true }, '`baseline` must be the path of a file, or `false`.'],
])('%j is refused', (config, message) => {
  expect(() => checkedConfig(config, 'The config', '.')).toThrow(message);
});

const defined = (config) => `import { defineConfig } from 'msclint';\nexport default defineConfig(${config});\n`;

test.each(['ts', 'js'])('defineConfig works in msclint.config.%s', (extension) => {
  const files = { [`msclint.config.${extension}`]: defined("{ rules: { race: 'warning' } }"), 'a.md': RACY };
  expect(found(folderWith(files, SCRATCH), 'a.md')).toEqual(['a.md race warning']);
});

test('the main entry loads none of the checker', () => {
  expect(readFileSync(path.join(REPOSITORY, 'dist/index.js'), 'utf8').length).toBeLessThan(1000);
});

test('the compiler knows the names of the rules', () => {
  const cwd = folderWith(
    {
      'tsconfig.json': JSON.stringify({
        compilerOptions: { module: 'nodenext', strict: true, noEmit: true, types: [] },
      }),
      'right.ts': defined("{ overrides: [{ files: 'a', rules: { 'unused-waiver': 'error' } }] }"),
      'wrong.ts': defined("{ rules: { rase: 'off' } }"),
    },
    SCRATCH,
  );
  const compiler = path.join(REPOSITORY, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [compiler], { cwd, encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^wrong\.ts.*'rase'/)]);
});
