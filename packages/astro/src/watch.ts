import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@msclint/core';
import { absolutePath, isInside, isReadable } from '@msclint/project';
import type { HookParameters } from 'astro';
import type { Site } from './site.ts';

/** Editors save in several steps. */
const SETTLE_MILLISECONDS = 30;
const RETRY_MILLISECONDS = 100;
const MOST_REFRESHES = 50;

/** Keeps the pages of `astro dev` true to charts that change on other pages, and to the baseline. */
export function watch(site: Site, { server, refreshContent, logger }: HookParameters<'astro:server:setup'>): void {
  const { project } = site;
  const { root = '.', boundary, baseline } = project.options;
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  const update = async (): Promise<void> => {
    const files = [...changed];
    changed.clear();
    const wereConnected = project.connectedFiles();
    const affectsOthers = site.refresh();
    site.report(affectsOthers ? undefined : files);
    if (!affectsOthers) return;
    // MDX and the pages of `src/pages` are Vite's modules, which the content layer does not hold.
    for (const file of new Set([...wereConnected, ...project.connectedFiles()])) {
      for (const { moduleGraph } of Object.values(server.environments)) moduleGraph.onFileChange(file);
    }
    for (const { hot } of Object.values(server.environments)) hot.send({ type: 'full-reload' });
    // Astro skips a refresh while it is loading the content config, which the same edit makes it do.
    for (let attempt = 0; attempt < MOST_REFRESHES && !site.cacheKey.isSeenByAstro(); attempt++) {
      if (attempt > 0) await delay(RETRY_MILLISECONDS);
      await refreshContent?.({});
    }
  };

  site.report();
  server.watcher.add(baseline ? [root, baseline] : root);
  server.watcher.on('all', (_event, path) => {
    const file = absolutePath(path);
    const isPage = isReadable(file) && (isInside(root, file) || isInside(boundary, file));
    if (!isPage && file !== baseline) return;
    changed.add(file);
    clearTimeout(timer);
    timer = setTimeout(
      () => void update().catch((error: unknown) => logger.error(messageOf(error))),
      SETTLE_MILLISECONDS,
    );
  });
}
