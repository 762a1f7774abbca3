import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith } from '../support/folder.js';

const TESTS = path.join(import.meta.dirname, '..');
const ASTRO = path.join(TESTS, 'node_modules/astro/bin/astro.mjs');
// Vitest's own variables would switch off parts of Astro's dev server.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL|TEST)/.test(name)),
  ),
  NO_COLOR: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
};

export const PROCESSORS = ['satteri', 'unified'];

const config = (processor, integrations, more) => `
import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import starlight from '@astrojs/starlight';
import msclint from 'msclint/astro';
export default {
  cacheDir: './cache',
  vite: { cacheDir: './cache/vite' },
  markdown: { ${processor === 'unified' ? 'processor: unified()' : ''} },
  integrations: [${integrations}],
  ${more}
};`;

const PLAIN = {
  'src/content.config.js': `
import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
export const collections = { spec: defineCollection({ loader: glob({ pattern: '**/*.{md,mdx}', base: './src/content/spec' }) }) };`,
  'src/pages/spec/[...id].astro': `---
import { getCollection, render } from 'astro:content';
export const getStaticPaths = async () => (await getCollection('spec')).map((entry) => ({ params: { id: entry.id }, props: { entry } }));
const { Content } = await render(Astro.props.entry);
---
<html><head><meta charset="utf-8" /></head><body><Content /></body></html>`,
};

const STARLIGHT = {
  'src/content.config.js': `
import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
};

/** A real site, below `test` so that it finds Astro. Plain ones publish `src/content/spec` at `/spec`. */
export function astroSite(processor, files, { starlight = false, options = '', more = '' } = {}) {
  const integrations = starlight
    ? `starlight({ title: 'Spec', pagefind: false }), msclint(${options})`
    : `mdx(), msclint(${options})`;
  const folder = folderWith(
    {
      'package.json': JSON.stringify({ type: 'module', dependencies: starlight ? { '@astrojs/starlight': '*' } : {} }),
      'astro.config.mjs': config(processor, integrations, more),
      ...(starlight ? STARLIGHT : PLAIN),
      ...files,
    },
    path.join(TESTS, '.scratch'),
  );
  return {
    folder,
    page: (route) => readFileSync(path.join(folder, 'dist', route, 'index.html'), 'utf8'),
    build() {
      const { status, stdout, stderr } = spawnSync(process.execPath, [ASTRO, 'build'], {
        cwd: folder,
        env,
        encoding: 'utf8',
      });
      return { status, output: stdout + stderr };
    },
    /** Starts `astro dev`, and gives a function that fetches a page. */
    async serve() {
      const script =
        "const { address } = await (await import('astro')).dev({ server: { host: '127.0.0.1', port: 0 } }); process.send(address.port);";
      const server = spawn(process.execPath, ['--input-type=module', '--eval', script], {
        cwd: folder,
        env,
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      });
      let output = '';
      for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (output += chunk));
      const exited = new Promise((resolve) => server.once('exit', resolve));
      onTestFinished(() => (server.kill('SIGKILL'), exited));
      const port = await Promise.race([
        new Promise((resolve) => server.once('message', resolve)),
        exited.then(() => Promise.reject(new Error(output))),
      ]);
      return { output: () => output, get: async (route) => (await fetch(`http://127.0.0.1:${port}${route}`)).text() };
    },
  };
}
