import { counted, UsageError } from '@msclint/core';
import {
  absolutePath,
  type Analysis,
  combined,
  commonFolder,
  defaultBaseline,
  expandArguments,
  findConfigFile,
  folderOfArgument,
  groupByConfig,
  groupByFolder,
  isInside,
  loadConfig,
  type Outcome,
  PrettyPrinter,
  Project,
  type ReportOptions,
  type Sources,
} from '@msclint/project';
import { Progress } from './progress.ts';

export const VERIFICATION_FLAGS = {
  strict: { type: 'boolean' },
  'max-warnings': { type: 'string' },
  config: { type: 'string' },
  'no-baseline': { type: 'boolean' },
} as const;

interface VerificationFlags {
  readonly strict?: boolean;
  readonly 'max-warnings'?: string;
  readonly config?: string;
  readonly 'no-baseline'?: boolean;
}

export interface Verification {
  /** One for each config file, or else baseline, that governs some of the files. */
  readonly parts: readonly { readonly project: Project; readonly files: readonly string[] }[];
  /** One for each part. */
  readonly analyses: readonly Analysis[];
  readonly sources: Sources;
  /** Of the given paths only. */
  readonly outcome: Outcome;
  /** The folder that holds all the given paths. */
  readonly folder: string;
  readonly maxWarnings: number;
}

/** What `check` and `render` have in common. */
export function verify(given: readonly string[], flags: VerificationFlags): Verification {
  const limit = flags['max-warnings'];
  if (limit !== undefined && !/^\d+$/.test(limit))
    throw new UsageError(`--max-warnings takes a whole number, such as 0, and not \`${limit}\`.`);
  const paths = given.length > 0 ? given : ['.'];
  const folder = commonFolder(paths.map(folderOfArgument));
  const topFile = flags.config ?? findConfigFile(folder);
  const top = loadConfig(topFile);
  const files = expandArguments(paths, top.config.exclude);
  const here = absolutePath('.');
  const groups = flags.config === undefined ? groupByConfig(files) : new Map([[topFile, files]]);
  const progress = new Progress();
  const parts = [...groups].flatMap(([configFile, own]) => {
    const { config, folder: configFolder } = configFile === topFile ? top : loadConfig(configFile);
    const kept = configFile !== topFile && config.exclude && new Set(expandArguments(paths, config.exclude));
    const included = kept ? own.filter((file) => kept.has(file)) : own;
    const byBaseline = groupByFolder(included, (each) => defaultBaseline(configFolder, each, here));
    return [...byBaseline].map(([baseline, chosen]) => {
      const project = new Project({
        baseline,
        ...config,
        ...(flags.strict && {
          reading: 'strict',
          overrides: config.overrides?.map((override) => ({ ...override, reading: 'strict' })),
        }),
        ...(flags['no-baseline'] && { baseline: false }),
        root: config.root ?? configFolder,
        boundary: configFolder ?? (isInside(here, folder) ? here : folder),
        gitignore: true,
        onProgress: progress.show,
      });
      // Without a config, ids resolve over all the given paths.
      project.loadAround(chosen, configFile === undefined ? files : []);
      const analysis = project.analyse();
      return { project, files: chosen, analysis, outcome: analysis.outcome(chosen) };
    });
  });
  progress.clear();
  return {
    ...combined(parts),
    parts,
    analyses: parts.map(({ analysis }) => analysis),
    folder,
    maxWarnings: Number(limit ?? Infinity),
  };
}

export function printPretty({ sources, outcome }: Verification, options?: ReportOptions): void {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const useColor =
    !NO_COLOR && (FORCE_COLOR === undefined ? process.stdout.isTTY && process.stdout.hasColors() : FORCE_COLOR !== '0');
  process.stdout.write(new PrettyPrinter(sources, useColor).report(outcome, options));
}

export function exitStatus({ outcome: { diagnostics }, maxWarnings }: Verification): number {
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').length;
  if (warnings > maxWarnings)
    process.stderr.write(`msclint: ${counted(warnings, 'warning')}, and --max-warnings allows ${maxWarnings}.\n`);
  return warnings > maxWarnings || diagnostics.some(({ severity }) => severity === 'error') ? 1 : 0;
}
