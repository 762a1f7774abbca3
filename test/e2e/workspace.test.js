import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../support/cli.js';

const read = (...parts) => readFileSync(path.join(REPOSITORY, ...parts), 'utf8');
const root = JSON.parse(read('package.json'));
const PACKAGES = readdirSync(path.join(REPOSITORY, 'packages'));
const dependenciesOf = (name) => JSON.parse(read('packages', name, 'package.json')).dependencies;

function importsOf(name) {
  const files = readdirSync(path.join(REPOSITORY, 'packages', name, 'src'), { recursive: true }).filter((file) =>
    file.endsWith('.ts'),
  );
  return files.flatMap((file) =>
    [...read('packages', name, 'src', file).matchAll(/^import (?!type )[^;]*from '([^.][^']*)'/gm)].map(
      (match) => match[1],
    ),
  );
}

// npm installs only the root's list before it builds the package from a git URL.
test.each(PACKAGES)('the root lists the libraries of %s at the same versions', (name) => {
  const libraries = Object.entries(dependenciesOf(name)).filter(([library]) => !library.startsWith('@msclint/'));
  expect({ ...root.dependencies, ...root.devDependencies }).toMatchObject(Object.fromEntries(libraries));
});

test.each(PACKAGES)('%s imports only what it declares', (name) => {
  const declared = Object.keys(dependenciesOf(name));
  const isDeclared = (specifier) =>
    specifier.startsWith('node:') || declared.some((library) => `${specifier}/`.startsWith(`${library}/`));
  expect(importsOf(name).filter((specifier) => !isDeclared(specifier))).toEqual([]);
});

test.each(['core', 'syntax', 'checkers', 'render'])('%s needs nothing of Node, so it runs in a browser', (name) => {
  expect(importsOf(name).filter((specifier) => specifier.startsWith('node:'))).toEqual([]);
});
