import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { CheckOptions } from '@msclint/checkers';
import type { PageContent } from '@msclint/syntax';
import { Analysis } from './analysis.ts';
import { BaselineFile } from './baseline/baseline-file.ts';
import { Comparison } from './baseline/comparison.ts';
import type { Sighting } from './baseline/entry.ts';
import type { Config, FileConfig } from './define-config.ts';
import { listFolder } from './discovery.ts';
import { configByFile } from './overrides.ts';
import { isConnected, isStale, loadPage, type Page, type PageOptions, readPage } from './page.ts';

export interface ProjectOptions extends Config, PageOptions {
  /** Leave out of the root what git ignores. */
  readonly gitignore: boolean;
  readonly onProgress?: CheckOptions['onProgress'];
}

export interface BaselineUpdate {
  readonly file: string;
  /** How many entries it has now. */
  readonly total: number;
  readonly added: number;
  readonly removed: number;
}

/** The pages over which ids resolve. It reads a file again only when that has changed. */
export class Project {
  readonly options: ProjectOptions;
  #pages = new Map<string, Page>();
  #analysis: Analysis | undefined;
  readonly #configOf: (file: string) => FileConfig;
  readonly #baseline: BaselineFile | undefined;
  /** All the files that the baseline can be about. It is loaded only where a chart may have moved. */
  #survey: Project | undefined;
  /** Whether the files outside the project are still as the analysis saw them. */
  #isOutsideUnchanged = (): boolean => true;

  constructor(options: ProjectOptions) {
    this.options = options;
    this.#configOf = configByFile(options);
    this.#baseline = options.baseline ? new BaselineFile(options.baseline) : undefined;
  }

  /** Makes the project consist of these files, as they are now. */
  load(files: Iterable<string>): void {
    const pages = new Map<string, Page>();
    const all = [...files];
    for (const file of all) {
      this.options.onProgress?.('Reading files', pages.size, all.length);
      const known = this.#pages.get(file);
      const page = known && !isStale(known) ? known : loadPage(file, this.#pageOptions(file));
      if (page !== known) this.#analysis = undefined;
      pages.set(file, page);
    }
    if (pages.size !== this.#pages.size) this.#analysis = undefined;
    this.#pages = pages;
    this.#refreshBaseline();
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
    if (this.#analysis) return this.#analysis;
    this.#isOutsideUnchanged = () => true;
    return (this.#analysis = this.#analysisOf([...this.#pages.values()]));
  }

  /** Makes the baseline accept all findings of `files`. Undefined if the project has been told to have none. */
  updateBaseline(files: readonly string[]): BaselineUpdate | undefined {
    const baseline = this.#baseline;
    if (!baseline) return undefined;
    const analysis = this.analyse();
    // Another project may share the file.
    this.#refreshBaseline();
    const comparison = this.#compare(baseline, analysis.sightings(), analysis.scopeOf());
    const { entries, added, removed } = comparison.updated(analysis.scopeOf(files));
    baseline.save(entries);
    return { file: baseline.path, total: entries.length, added, removed };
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
    const page = (isLoaded() && this.#pages.get(file)) || readPage(file, text, content, this.#pageOptions(file));
    this.#refreshBaseline();
    // Whether an entry of another file excuses a finding here depends on that file.
    if (!isConnected(page) && !(isLoaded() && this.#hasEntries()))
      return isLoaded() ? this.analyse() : this.#analysisOf([page]);
    refresh();
    return isLoaded() ? this.analyse() : this.#analysisOf([...new Map(this.#pages).set(file, page).values()]);
  }

  files(): string[] {
    return [...this.#pages.keys()];
  }

  /** The pages whose output can change while their own text does not. */
  connectedFiles(): string[] {
    const isDependent = (page: Page): boolean => (this.#hasEntries() ? page.parts.length > 0 : isConnected(page));
    return [...this.#pages.values()].filter(isDependent).map(({ file }) => file);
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
    if (this.#hasEntries()) hash.update(JSON.stringify([this.#baseline?.entries, this.analyse().comparison?.moved]));
    return hash.digest('hex');
  }

  #pageOptions(file: string): PageOptions {
    return { boundary: this.options.boundary, reading: this.#configOf(file).reading };
  }

  #analysisOf(pages: readonly Page[]): Analysis {
    const baseline = this.#hasEntries() ? this.#baseline : undefined;
    return new Analysis(
      pages,
      { ...this.options, optionsFor: this.#configOf },
      baseline && ((sightings, files) => this.#compare(baseline, sightings, files)),
    );
  }

  #hasEntries(): boolean {
    return this.#baseline !== undefined && this.#baseline.entries.length > 0;
  }

  #refreshBaseline(): void {
    if (this.#baseline?.refresh() || !this.#isOutsideUnchanged()) this.#analysis = undefined;
  }

  #compare(baseline: BaselineFile, sightings: readonly Sighting[], files: ReadonlySet<string>): Comparison {
    return new Comparison(baseline.entries, sightings, () => {
      const outside = this.#surveyBeyond(files, baseline);
      this.#isOutsideUnchanged = () => this.#surveyBeyond(files, baseline) === outside;
      return outside?.sightings().filter(({ pages }) => !pages.some((page) => files.has(page))) ?? [];
    });
  }

  /** Undefined if the baseline can be about no other files than these. */
  #surveyBeyond(files: ReadonlySet<string>, baseline: BaselineFile): Analysis | undefined {
    const named = [...new Set(baseline.entries.map(({ file }) => file))].filter((file) => existsSync(file));
    const all = new Set([...listFolder(this.options.root ?? path.dirname(baseline.path), this.options), ...named]);
    if ([...all].every((file) => files.has(file))) return undefined;
    this.#survey ??= new Project({ ...this.options, baseline: false });
    this.#survey.load(all);
    return this.#survey.analyse();
  }
}

/** Equal for two trees of one text, unless a plugin has changed its charts. */
function outlineOf({ parts }: PageContent): string {
  return JSON.stringify(parts.map((part) => (part.kind === 'chart' ? part.block.text : part.kind)));
}

function hasProtocol({ charts }: Page): boolean {
  return charts.flat().some(({ settings }) => settings.protocol !== undefined);
}
