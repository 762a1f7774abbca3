// The package's main entry. Every run loads it with the config file, so it imports nothing but types.
import type { RuleName } from '@msclint/checkers';
import type { Reading, RuleLevel, Transport } from '@msclint/core';

export type { RuleLevel, RuleName };

/** What can differ from file to file. */
export interface FileConfig extends Partial<Transport> {
  /** How `mermaid` fences are read, unless they say otherwise. */
  readonly reading?: Reading;
  /** By rule, the severity of its findings, or `off`. */
  readonly rules?: Readonly<Partial<Record<RuleName, RuleLevel>>>;
}

export interface Override extends FileConfig {
  /** Globs of files and folders, relative to the config file. */
  readonly files: string | readonly string[];
}

/** What the config file exports, and what the remark plugin and the Astro integration take. */
export interface Config extends FileConfig {
  /** The folder over which ids resolve. */
  readonly root?: string;
  /** Globs of files to leave out, relative to the config file. */
  readonly exclude?: readonly string[];
  /** Settings for some files. Later ones win. */
  readonly overrides?: readonly Override[];
  /** The file of known findings, relative to the config file. With `false`, none is read. */
  readonly baseline?: string | false;
  /** How many states one search of an implementation may visit. */
  readonly budget?: number;
}

/** Gives a config its type. */
export function defineConfig(config: Config): Config {
  return config;
}
