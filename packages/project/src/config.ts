import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { RULES } from '@msclint/checkers';
import { asCode, RULE_LEVELS, suggestOneOf, messageOf, settingFault, TRANSPORT_KEYS, UsageError } from '@msclint/core';
import type * as Jiti from 'jiti';
import type { Config, Override } from './define-config.ts';
import { absoluteGlobs } from './discovery.ts';
import { groupByFolder, nearestFiles } from './nearest.ts';
import { absolutePath, relativePath } from './paths.ts';
import { isRecord } from './records.ts';

export interface LoadedConfig {
  readonly config: Config;
  /** The config file's folder. */
  readonly folder?: string;
}

const CONFIG_NAMES = ['ts', 'js', 'mjs', 'json'].map((extension) => `msclint.config.${extension}`);
const FILE_KEYS = ['reading', ...TRANSPORT_KEYS, 'rules'];
const CONFIG_KEYS = [...FILE_KEYS, 'budget', 'root', 'exclude', 'overrides', 'baseline'];
const OVERRIDE_KEYS = ['files', ...FILE_KEYS];
const OVERRIDE_EXAMPLE = '{ "files": ["drafts"], "rules": { "race": "warning" } }';

/** The nearest config file at or above `folder`, within the repository. */
export function findConfigFile(folder: string): string | undefined {
  const [file, second] = nearestFiles(folder, CONFIG_NAMES);
  if (file && second)
    throw new UsageError(`${shown(file)} and ${shown(second)} are both config files. Keep one of them.`);
  return file;
}

/** The files by their nearest config file. */
export function groupByConfig(files: readonly string[]): Map<string | undefined, string[]> {
  return groupByFolder(files, findConfigFile);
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
  const faults = faultsIn(value, CONFIG_KEYS).map((fault) => `${origin}: ${fault}`);
  if (faults.length > 0) throw new UsageError(faults.join('\n'));
  const given: Config = withoutUndefined(value);
  const resolved = (globs: string | readonly string[]): string[] =>
    [globs].flat().flatMap((glob) => absoluteGlobs(glob, folder));
  const overrides = given.overrides?.map(
    (each): Override => ({ ...withoutUndefined(each), files: resolved(each.files) }),
  );
  const config = {
    ...given,
    ...(given.exclude && { exclude: resolved(given.exclude) }),
    ...(overrides && { overrides }),
    ...(typeof given.baseline === 'string' && { baseline: absolutePath(folder, given.baseline) }),
  };
  if (config.root === undefined) return config;
  const root = absolutePath(folder, config.root);
  if (!existsSync(root))
    throw new UsageError(`${origin}: the folder ${config.root} does not exist. Fix: correct \`root\`.`);
  return { ...config, root };
}

function withoutUndefined(value: object): object {
  return Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== undefined));
}

function faultsIn(value: object, keys: readonly string[]): string[] {
  return Object.entries(withoutUndefined(value)).flatMap(([key, entry]) => faultsOf(key, entry, keys));
}

function faultsOf(key: string, entry: unknown, keys: readonly string[]): string[] {
  if (!keys.includes(key) && CONFIG_KEYS.includes(key))
    return [`${asCode(key)} cannot differ between files. Fix: move it out of \`overrides\`.`];
  const fault = settingFault(key, typeof entry === 'string' ? entry : JSON.stringify(entry) || '?', keys);
  if (fault) return [`${fault.message} Fix: ${fault.remedy}`];
  if (key === 'rules')
    return isRecord(entry)
      ? Object.entries(entry).flatMap(levelFaults)
      : ['`rules` must be an object, such as { "divergence": "error" }.'];
  if (key === 'budget')
    return Number.isSafeInteger(entry) && Number(entry) > 0 ? [] : ['`budget` must be a whole number of states.'];
  if (key === 'capacity')
    return typeof entry === 'number' || entry === 'unbounded' ? [] : ['`capacity` must be a number, without quotes.'];
  if (key === 'baseline')
    return typeof entry === 'string' || entry === false ? [] : ['`baseline` must be the path of a file, or `false`.'];
  if (key === 'overrides')
    return Array.isArray(entry)
      ? entry.flatMap((each, index) => overrideFaults(each).map((text) => `override ${index + 1}: ${text}`))
      : [`\`overrides\` must be a list, such as [${OVERRIDE_EXAMPLE}].`];
  if (key === 'files') return filesFaults([entry].flat());
  if (key !== 'exclude') return typeof entry === 'string' ? [] : [`${asCode(key)} must be a string.`];
  return Array.isArray(entry) && entry.every((glob) => typeof glob === 'string')
    ? []
    : ['`exclude` must be a list of globs.'];
}

function overrideFaults(override: unknown): string[] {
  if (isRecord(override) && override.files !== undefined) return faultsIn(override, OVERRIDE_KEYS);
  return [`It names no \`files\`. Fix: write it like ${OVERRIDE_EXAMPLE}.`];
}

function filesFaults(globs: readonly unknown[]): string[] {
  if (globs.length === 0 || !globs.every((glob) => typeof glob === 'string'))
    return ['`files` must be a glob, or a list of globs.'];
  return globs
    .filter((glob) => /^!(?!\()/.test(glob))
    .map(
      (glob) =>
        `${asCode(glob)} cannot take files out. Fix: give those files an override of their own, after this one.`,
    );
}

function levelFaults([name, level]: [string, unknown]): string[] {
  const names: string[] = RULES.map((rule) => rule.name);
  if (!names.includes(name)) return [`There is no rule ${asCode(name)}. Fix: ${suggestOneOf(name, names)}`];
  if (RULE_LEVELS.some((valid) => valid === level)) return [];
  return [`${asCode(String(level))} is no level for ${asCode(name)}. Fix: ${suggestOneOf(String(level), RULE_LEVELS)}`];
}

function shown(file: string): string {
  return relativePath('.', file);
}
