import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { RULES } from '@msclint/checkers';
import {
  asCode,
  RULE_LEVELS,
  type RuleLevels,
  suggestOneOf,
  messageOf,
  remembered,
  type Reading,
  settingFault,
  type Transport,
  TRANSPORT_KEYS,
  UsageError,
} from '@msclint/core';
import type * as Jiti from 'jiti';
import { absoluteGlobs } from './discovery.ts';
import { absolutePath, relativePath } from './paths.ts';

/** What the config file exports, and what the remark plugin and the Astro integration take. */
export interface Config extends Partial<Transport> {
  /** How `mermaid` fences are read, unless they say otherwise. */
  readonly reading?: Reading;
  /** The folder over which ids resolve. */
  readonly root?: string;
  /** Globs of files to leave out, relative to the config file. */
  readonly exclude?: readonly string[];
  readonly rules?: RuleLevels;
  /** How many states one search of an implementation may visit. */
  readonly budget?: number;
}

export interface LoadedConfig {
  readonly config: Config;
  /** The config file's folder. */
  readonly folder?: string;
}

const CONFIG_NAMES = ['ts', 'js', 'mjs', 'json'].map((extension) => `msclint.config.${extension}`);
const CONFIG_KEYS = ['reading', ...TRANSPORT_KEYS, 'budget', 'root', 'exclude', 'rules'];

/** The nearest config file at or above `folder`, within the repository. */
export function findConfigFile(folder: string): string | undefined {
  const [file, second] = CONFIG_NAMES.map((name) => path.join(folder, name)).filter((candidate) =>
    existsSync(candidate),
  );
  if (file && second)
    throw new UsageError(`${shown(file)} and ${shown(second)} are both config files. Keep one of them.`);
  const isTop = path.dirname(folder) === folder || existsSync(path.join(folder, '.git'));
  return file ?? (isTop ? undefined : findConfigFile(path.dirname(folder)));
}

/** The files by their nearest config file. */
export function groupByConfig(files: readonly string[]): Map<string | undefined, string[]> {
  const byFolder = new Map<string, string | null>();
  const groups = new Map<string | undefined, string[]>();
  for (const file of files) {
    const folder = path.dirname(file);
    const configFile = remembered(byFolder, folder, () => findConfigFile(folder) ?? null);
    remembered(groups, configFile ?? undefined, () => []).push(file);
  }
  return groups;
}

export function loadConfig(file: string | undefined): LoadedConfig {
  if (file === undefined) return { config: {} };
  const folder = path.dirname(absolutePath(file));
  return { config: checkedConfig(importConfig(absolutePath(file)), shown(file), folder), folder };
}

function importConfig(file: string): unknown {
  // Required here, so that a run without a config file does not pay for it.
  const load: (name: 'jiti') => typeof Jiti = createRequire(import.meta.url);
  let exports: unknown;
  try {
    exports = load('jiti').createJiti(file, { interopDefault: false, moduleCache: false, fsCache: false })(file);
  } catch (error) {
    throw new UsageError(`${shown(file)} cannot be loaded: ${messageOf(error).split('\nRequire stack')[0]?.trim()}`);
  }
  return isRecord(exports) && 'default' in exports ? exports.default : exports;
}

/** Throws for an unknown key or value. `origin` names the file or plugin, and paths are resolved against `folder`. */
export function checkedConfig(value: unknown, origin: string, folder: string): Config {
  if (!isRecord(value)) throw new UsageError(`${origin} must give an object, such as { "channels": "fifo" }.`);
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  const faults = entries.flatMap(([key, entry]) => faultsOf(key, entry).map((fault) => `${origin}: ${fault}`));
  if (faults.length > 0) throw new UsageError(faults.join('\n'));
  const given: Config = Object.fromEntries(entries);
  const config = given.exclude
    ? { ...given, exclude: given.exclude.flatMap((glob) => absoluteGlobs(glob, folder)) }
    : given;
  if (config.root === undefined) return config;
  const root = absolutePath(folder, config.root);
  if (!existsSync(root))
    throw new UsageError(`${origin}: the folder ${config.root} does not exist. Fix: correct \`root\`.`);
  return { ...config, root };
}

function faultsOf(key: string, entry: unknown): string[] {
  const fault = settingFault(key, typeof entry === 'string' ? entry : JSON.stringify(entry) || '?', CONFIG_KEYS);
  if (fault) return [`${fault.message} Fix: ${fault.remedy}`];
  if (key === 'rules')
    return isRecord(entry)
      ? Object.entries(entry).flatMap(levelFaults)
      : ['`rules` must be an object, such as { "divergence": "error" }.'];
  if (key === 'budget')
    return Number.isSafeInteger(entry) && Number(entry) > 0 ? [] : ['`budget` must be a whole number of states.'];
  if (key === 'capacity')
    return typeof entry === 'number' || entry === 'unbounded' ? [] : ['`capacity` must be a number, without quotes.'];
  if (key !== 'exclude') return typeof entry === 'string' ? [] : [`${asCode(key)} must be a string.`];
  return Array.isArray(entry) && entry.every((glob) => typeof glob === 'string')
    ? []
    : ['`exclude` must be a list of globs.'];
}

function levelFaults([name, level]: [string, unknown]): string[] {
  const names = RULES.map((rule) => rule.name);
  if (!names.includes(name)) return [`There is no rule ${asCode(name)}. Fix: ${suggestOneOf(name, names)}`];
  if (RULE_LEVELS.some((valid) => valid === level)) return [];
  return [`${asCode(String(level))} is no level for ${asCode(name)}. Fix: ${suggestOneOf(String(level), RULE_LEVELS)}`];
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function shown(file: string): string {
  return relativePath('.', file);
}
