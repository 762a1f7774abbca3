import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { UsageError } from '@msclint/core';
import {
  absolutePath,
  type Analysis,
  checkedConfig,
  type Config,
  defaultBaseline,
  findConfigFile,
  groupByConfig,
  loadConfig,
  type Outcome,
  PrettyPrinter,
  Project,
  relativePath,
} from '@msclint/project';
import { type Publication, publishPage } from '@msclint/remark';
import type { AstroConfig, AstroIntegrationLogger } from 'astro';
import type { Root } from 'mdast';
import { CacheKey } from './cache-key.ts';
import { conventionalUrl } from './page-url.ts';

export interface Options extends Config {
  /** The address of a page, for links to its charts. The default follows Astro's and Starlight's conventions. */
  readonly pageUrl?: (file: string) => string;
}

/**
 * The charts of a site. They are read from disk and checked as a whole, because Astro's content cache keeps unchanged
 * pages from reaching any plugin.
 */
export class Site {
  readonly project: Project;
  /** Changes when a page's figures may, although its text has not. */
  readonly cacheKey = new CacheKey();
  readonly #addressOf: (file: string, text: string) => string;
  readonly #logger: AstroIntegrationLogger;
  readonly #failsOnErrors: boolean;
  // Another release may draw otherwise.
  readonly #release = createHash('sha256')
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex');

  constructor(
    { pageUrl, ...given }: Options,
    astro: AstroConfig,
    logger: AstroIntegrationLogger,
    failsOnErrors: boolean,
  ) {
    const home = absolutePath(fileURLToPath(astro.root));
    const configFile = findConfigFile(home);
    const { config, folder } = loadConfig(configFile);
    const options = {
      root: absolutePath(fileURLToPath(astro.srcDir)),
      baseline: defaultBaseline(folder, home, home),
      ...config,
      ...checkedConfig(given, 'The options of msclint/astro', home),
    };
    // Astro publishes generated pages whether or not git ignores them.
    this.project = new Project({ ...options, boundary: folder ?? home, gitignore: false });
    this.#addressOf = pageUrl ?? ((file, text) => conventionalUrl(file, text, astro));
    this.#logger = logger;
    this.#failsOnErrors = failsOnErrors;
    this.refresh();
    const nested = [...groupByConfig(this.project.files()).keys()].find(
      (file) => file !== undefined && file !== configFile,
    );
    if (nested !== undefined) {
      throw new UsageError(
        `A site has one config file, so ${relativePath(home, nested)} would have no effect. Fix: move it beside the Astro config.`,
      );
    }
  }

  /** Reads what has changed. Returns whether pages that have not changed must be drawn again. */
  refresh(): boolean {
    this.project.loadRoot();
    return this.cacheKey.set(`${this.#release} ${this.project.digest(this.#addressOf)}`);
  }

  publish(tree: Root, path: string | undefined, parsedText: string): Publication | undefined {
    const file = absolutePath(path ?? `${this.project.options.root}/generated content.md`);
    const publication = publishPage(tree, file, parsedText, {
      project: this.project,
      // The dev server's watcher does that.
      refresh: () => {},
      pageUrl: (target) => this.#addressOf(target, this.project.analyse().textOf(target) ?? ''),
    });
    // A page from outside the root, or from a loader, is known only now.
    if (publication && this.#failsOnErrors && publication.analysis !== this.project.analyse()) {
      const outcome = publication.analysis.outcome([file]);
      if (outcome.diagnostics.length > 0) this.#report(publication.analysis, outcome);
    }
    return publication;
  }

  /** Prints the findings about the given files, or all. In a build, errors are thrown. */
  report(files?: readonly string[]): void {
    const analysis = this.project.analyse();
    const outcome = analysis.outcome(files);
    if (!files || outcome.diagnostics.length > 0) this.#report(analysis, outcome);
  }

  #report(analysis: Analysis, outcome: Outcome): void {
    const severities = new Set(outcome.diagnostics.map(({ severity }) => severity));
    const text = `${severities.size > 0 ? '\n' : ''}${new PrettyPrinter(analysis, false).report(outcome).trimEnd()}`;
    if (severities.has('error') && this.#failsOnErrors) {
      // The fault is in a page, so a stack trace would only mislead.
      throw Object.assign(new Error(`msclint found errors in the charts.\n${text}`), { name: 'ChartError', stack: '' });
    }
    this.#logger[severities.has('error') ? 'error' : severities.has('warning') ? 'warn' : 'info'](text);
  }
}
