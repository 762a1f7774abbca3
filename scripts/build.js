// Bundles the workspace packages into dist. It runs as `prepare`, so it must work on Node 20 and under npm.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { generateParsers } from './parsers.js';

process.chdir(path.join(import.meta.dirname, '..'));
const read = (file) => readFileSync(file, 'utf8');
const manifest = JSON.parse(read('package.json'));
generateParsers();
rmSync('dist', { recursive: true, force: true });

// Libraries are bundled too, because loading their hundreds of files would take longer than most runs.
const { metafile } = await build({
  entryPoints: {
    index: 'packages/project/src/define-config.ts',
    cli: 'packages/cli/src/index.ts',
    remark: 'packages/remark/src/plugin.ts',
    astro: 'packages/astro/src/index.ts',
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(manifest.dependencies),
  // For the bundled libraries that are CommonJS.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
});

const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
);
const notices = [...libraries].map((folder) => {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? read(`${folder}/${file}`).trim() : ''}\n`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.toSorted().join(`\n${'-'.repeat(80)}\n\n`));

const compiler = path.join(path.dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
execFileSync(process.execPath, [compiler, '--project', 'scripts/tsconfig.types.json'], { stdio: 'inherit' });
// The workspace packages are not published, so the declarations reach each other by path.
for (const entry of readdirSync('dist/types', { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const file = path.join('dist/types', entry);
  const packages = path.relative(path.dirname(file), 'dist/types/packages').replaceAll(path.sep, '/');
  writeFileSync(file, read(file).replace(/(['"])@msclint\/(\w+)\1/g, `'${packages}/$2/src/index.ts'`));
}
