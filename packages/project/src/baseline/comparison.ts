import { existsSync } from 'node:fs';
import { type Finding, remembered } from '@msclint/core';
import type { BaselineEntry, Sighting } from './entry.ts';
import { pair } from './pairing.ts';

/** The baseline held against the findings of some files. A `scope` is some of those files. */
export class Comparison {
  /** The findings that the baseline excuses. */
  readonly known: ReadonlySet<Finding>;
  /** The entries that excuse a finding in another file than their own, each under that file. */
  readonly moved: readonly BaselineEntry[];
  readonly #entries: readonly BaselineEntry[];
  readonly #own: readonly Sighting[];
  #pairs: Map<Sighting, BaselineEntry>;
  #elsewhere: (() => readonly Sighting[]) | undefined;

  /** `elsewhere` gives the findings of all other files. It is slow, and only needed to tell a move from a copy. */
  constructor(entries: readonly BaselineEntry[], own: readonly Sighting[], elsewhere: () => readonly Sighting[]) {
    this.#entries = entries;
    this.#own = own;
    this.#elsewhere = elsewhere;
    this.#pairs = pair(entries, own);
    if (own.some((sighting) => this.#hasMoved(sighting))) this.#lookElsewhere();
    const fresh = new Set(own.filter((sighting) => !this.#pairs.has(sighting)).map(({ finding }) => finding));
    this.known = new Set(own.map(({ finding }) => finding).filter((finding) => !fresh.has(finding)));
    this.moved = own.filter((sighting) => this.#hasMoved(sighting)).map(({ entry }) => entry);
  }

  countKnown(scope: ReadonlySet<string>): number {
    const listed = this.#own.filter((sighting) => isListed(sighting, scope));
    return new Set(listed.map(({ finding }) => finding).filter((finding) => this.known.has(finding))).size;
  }

  /** The entries of the scope and of deleted files that no finding matches. */
  stale(scope: ReadonlySet<string>): BaselineEntry[] {
    const verdicts = new Map<string, boolean>();
    const isDue = ({ file }: BaselineEntry): boolean =>
      remembered(verdicts, file, () => scope.has(file) || !existsSync(file));
    if (this.#unmatched().some(isDue)) this.#lookElsewhere();
    return this.#unmatched().filter(isDue);
  }

  /** The entries once all the findings of the scope are accepted. An entry whose chart has moved follows it. */
  updated(scope: ReadonlySet<string>): { entries: BaselineEntry[]; added: number; removed: number } {
    const stale = new Set(this.stale(scope));
    const accepted = new Set(this.#own.filter((sighting) => isListed(sighting, scope)));
    const others = [...this.#pairs].filter(([sighting]) => !accepted.has(sighting));
    return {
      entries: [
        ...[...accepted].map(({ entry }) => entry),
        ...others.map(([sighting, entry]) => ({ ...entry, file: sighting.entry.file })),
        ...this.#unmatched().filter((entry) => !stale.has(entry)),
      ],
      added: [...accepted].filter((sighting) => !this.#pairs.has(sighting)).length,
      removed: stale.size,
    };
  }

  #hasMoved(sighting: Sighting): boolean {
    return (this.#pairs.get(sighting) ?? sighting.entry).file !== sighting.entry.file;
  }

  #unmatched(): BaselineEntry[] {
    const matched = new Set(this.#pairs.values());
    return this.#entries.filter((entry) => !matched.has(entry));
  }

  #lookElsewhere(): void {
    if (this.#elsewhere) this.#pairs = pair(this.#entries, [...this.#own, ...this.#elsewhere()]);
    this.#elsewhere = undefined;
  }
}

function isListed({ pages }: Sighting, scope: ReadonlySet<string>): boolean {
  return pages.some((page) => scope.has(page));
}
