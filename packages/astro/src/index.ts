import { messageOf } from '@msclint/core';
import { absolutePath, isInside, isReadable } from '@msclint/project';
import type { AstroIntegration, HookParameters } from 'astro';
import { attach, type ProcessorOptions } from './processors.ts';
import { type Options, Site } from './site.ts';

export type { Options };

/** Checks the charts of a site's pages, stops the build on errors, and publishes the charts as figures. */
export default function msclint(options: Options = {}): AstroIntegration {
  let site: Site | undefined;
  let finishAttaching: (() => void) | undefined;
  return {
    name: 'msclint',
    hooks: {
      'astro:config:setup': ({ config, command, logger }) => {
        if (command === 'preview') return;
        const created = new Site(options, config, logger, command === 'build');
        const { processor } = config.markdown;
        const processorOptions: ProcessorOptions = processor.options;
        finishAttaching = attach(processor.name, processorOptions, (...page) => created.publish(...page));
        processorOptions.msclint = created.cacheKey;
        site = created;
      },
      'astro:config:done': () => finishAttaching?.(),
      'astro:build:start': () => site?.report(),
      'astro:server:setup': (parameters) => site && watch(site, parameters),
    },
  };
}

/** Editors save in several steps. */
const SETTLE_MILLISECONDS = 30;

function watch(site: Site, { server, refreshContent, logger }: HookParameters<'astro:server:setup'>): void {
  const { project } = site;
  const { root = '.', boundary } = project.options;
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  const update = async (): Promise<void> => {
    const files = [...changed];
    changed.clear();
    const wereConnected = project.connectedFiles();
    const affectsOthers = site.refresh();
    site.report(affectsOthers ? undefined : files);
    if (!affectsOthers) return;
    await refreshContent?.({});
    // MDX and the pages of `src/pages` are Vite's modules, which the content layer does not hold.
    for (const file of new Set([...wereConnected, ...project.connectedFiles()])) {
      for (const { moduleGraph } of Object.values(server.environments)) moduleGraph.onFileChange(file);
    }
    for (const { hot } of Object.values(server.environments)) hot.send({ type: 'full-reload' });
  };

  site.report();
  server.watcher.add(root);
  server.watcher.on('all', (_event, path) => {
    const file = absolutePath(path);
    if (!isReadable(file) || !(isInside(root, file) || isInside(boundary, file))) return;
    changed.add(file);
    clearTimeout(timer);
    timer = setTimeout(
      () => void update().catch((error: unknown) => logger.error(messageOf(error))),
      SETTLE_MILLISECONDS,
    );
  });
}
