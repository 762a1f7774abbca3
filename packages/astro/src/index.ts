import type { AstroIntegration } from 'astro';
import { attach, type ProcessorOptions } from './processors.ts';
import { type Options, Site } from './site.ts';
import { watch } from './watch.ts';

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
