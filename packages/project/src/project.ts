import { createHash } from 'node:crypto';
import path from 'node:path';
import type { CheckOptions } from '@msclint/checkers';
import type { PageContent } from '@msclint/syntax';
import { Analysis } from './analysis.ts';
import type { Config } from './config.ts';
import { listFolder } from './discovery.ts';
import { isConnected, isStale, loadPage, type Page, type PageOptions, readPage } from './page.ts';

export interface ProjectOptions extends Config, PageOptions {
  /** Leave out of the root what git ignores. */
  readonly gitignore: boolean;
  readonly onProgress?: CheckOptions['onProgress'];
}

/** The pages over which ids resolve. It reads a file again only when that has changed. */
export class Project {
  readonly options: ProjectOptions;
  #pages = new Map<string, Page>();
  #analysis: Analysis | undefined;

  constructor(options: ProjectOptions) {
    this.options = options;
  }

  /** Makes the project consist of these files, as they are now. */
  load(files: Iterable<string>): void {
    const pages = new Map<string, Page>();
    const all = [...files];
    for (const file of all) {
      this.options.onProgress?.('Reading files', pages.size, all.length);
      const known = this.#pages.get(file);
      const page = known && !isStale(known) ? known : loadPage(file, this.options);
      if (page !== known) this.#analysis = undefined;
      pages.set(file, page);
    }
    if (pages.size !== this.#pages.size) this.#analysis = undefined;
    this.#pages = pages;
  }

  /** Makes it consist of all the files below the root, and of `others`. Without a root, a protocol brings in its folder. */
  loadRoot(others: readonly string[] = []): void {
    const { root } = this.options;
    this.load(new Set([...(root === undefined ? [] : listFolder(root, this.options)), ...others]));
    if (root !== undefined) return;
    // Some of a protocol's scenarios would show faults that the others mend.
    const folders = new Set(
      [...this.#pages.values()].flatMap((page) => (hasProtocol(page) ? path.dirname(page.file) : [])),
    );
    const beside = [...folders].flatMap((folder) => listFolder(folder, this.options, '*'));
    if (beside.length > 0) this.load(new Set([...others, ...beside]));
  }

  /** Loads `files`, and `others` and the rest of the root only if their verdicts can depend on it. */
  loadAround(files: readonly string[], others: readonly string[]): void {
    this.load(files);
    if ([...this.#pages.values()].some(isConnected)) this.loadRoot([...files, ...others]);
  }

  analyse(): Analysis {
    return (this.#analysis ??= new Analysis([...this.#pages.values()], this.options));
  }

  /**
   * Checks a page that a host has parsed, which need not be as it is on disk.
   * `refresh` is called before other pages are relied on.
   */
  analysePage(file: string, text: string, content: PageContent, refresh: () => void): Analysis {
    const isLoaded = (): boolean => {
      const known = this.#pages.get(file);
      return known?.texts.get(file) === text && outlineOf(known) === outlineOf(content);
    };
    const page = (isLoaded() && this.#pages.get(file)) || readPage(file, text, content, this.options);
    if (!isConnected(page)) return isLoaded() ? this.analyse() : new Analysis([page], this.options);
    refresh();
    return isLoaded() ? this.analyse() : new Analysis([...new Map(this.#pages).set(file, page).values()], this.options);
  }

  files(): string[] {
    return [...this.#pages.keys()];
  }

  /** The pages whose output can change while their own text does not. */
  connectedFiles(): string[] {
    return [...this.#pages.values()].filter(isConnected).map(({ file }) => file);
  }

  /** Changes whenever the output of one of those pages may. `addressOf` gives the address of a page. */
  digest(addressOf: (file: string, text: string) => string): string {
    const pages = [...this.#pages.values()].filter(({ parts }) => parts.length > 0);
    const hasReport = pages.some(({ parts }) => parts.some(({ kind }) => kind === 'report'));
    const hash = createHash('sha256').update(JSON.stringify(this.options));
    for (const { file, parts, texts } of hasReport ? pages : pages.filter(isConnected)) {
      const included = [...texts].filter(([name]) => name !== file);
      hash.update(JSON.stringify([file, addressOf(file, texts.get(file) ?? ''), parts, included]));
    }
    return hash.digest('hex');
  }
}

/** Equal for two trees of one text, unless a plugin has changed its charts. */
function outlineOf({ parts }: PageContent): string {
  return JSON.stringify(parts.map((part) => (part.kind === 'chart' ? part.block.text : part.kind)));
}

function hasProtocol({ charts }: Page): boolean {
  return charts.flat().some(({ settings }) => settings.protocol !== undefined);
}
