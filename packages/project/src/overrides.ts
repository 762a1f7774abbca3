import { remembered } from '@msclint/core';
import micromatch from 'micromatch';
import type { Config, FileConfig } from './define-config.ts';

/** Gives the settings of a file, with the overrides that match it. Their globs must be absolute. */
export function configByFile({ overrides = [], ...config }: Config): (file: string) => FileConfig {
  if (overrides.length === 0) return () => config;
  const tests = overrides.map(({ files, ...settings }) => ({
    settings,
    matchers: [files].flat().map((glob) => micromatch.matcher(glob, { dot: true })),
  }));
  const known = new Map<string, FileConfig>();
  return (file) =>
    remembered(known, file, () => {
      const layers: FileConfig[] = [config];
      for (const { matchers, settings } of tests) if (matchers.some((matches) => matches(file))) layers.push(settings);
      return layers.reduce((below, layer) => ({ ...below, ...layer, rules: { ...below.rules, ...layer.rules } }));
    });
}
