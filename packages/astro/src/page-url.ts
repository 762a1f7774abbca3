import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { relativePath } from '@msclint/project';
import { frontMatterText } from '@msclint/syntax';
import type { AstroConfig } from 'astro';
import { slug } from 'github-slugger';

/**
 * The address of a page by Astro's conventions: a route for `src/pages`, and the collection's name and the entry's id
 * for `src/content`. Starlight serves its `docs` collection at the top.
 */
export function conventionalUrl(file: string, text: string, config: AstroConfig): string {
  const relative = relativePath(fileURLToPath(config.srcDir), file);
  const [top, ...rest] = relative.slice(0, -path.extname(relative).length).split('/');
  let segments = rest;
  if (top !== 'pages') {
    const [collection = '', ...entry] = rest;
    const isStarlight = collection === 'docs' && config.integrations.some(({ name }) => name === '@astrojs/starlight');
    const id = frontMatterText('slug', { file, text })?.split('/') ?? entry.map((segment) => slug(segment));
    segments = isStarlight ? id : [collection, ...id];
  }
  const route = (segments.at(-1) === 'index' ? segments.slice(0, -1) : segments)
    .filter(Boolean)
    .map(encodeURIComponent)
    .join('/');
  const ending = config.build.format !== 'directory' ? '.html' : config.trailingSlash === 'never' ? '' : '/';
  return `${config.base.replace(/\/$/, '')}/${route && route + ending}`;
}
