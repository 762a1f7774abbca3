import { existsSync } from 'node:fs';
import { RULES } from '@msclint/checkers';
import { expect, test } from 'vitest';

test.each(RULES.map(({ name }) => name))('%s has a source file and a test file of its name', (name) => {
  for (const file of [`../../packages/checkers/src/rules/${name}.ts`, `${name}.test.js`]) {
    expect(existsSync(new URL(file, import.meta.url)), file).toBe(true);
  }
});

test('each rule runs after those that it needs', () => {
  const names = RULES.map(({ name }) => name);
  for (const [index, { needs = [] }] of RULES.entries())
    expect(names.slice(0, index)).toEqual(expect.arrayContaining([...needs]));
});
