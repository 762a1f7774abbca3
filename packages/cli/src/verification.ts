import { counted, UsageError } from '@msclint/core';
import {
  absolutePath,
  type Analysis,
  commonFolder,
  expandArguments,
  findConfigFile,
  folderOfArgument,
  isInside,
  loadConfig,
  type Outcome,
  PrettyPrinter,
  Project,
} from '@msclint/project';

export const VERIFICATION_FLAGS = {
  strict: { type: 'boolean' },
  'max-warnings': { type: 'string' },
  config: { type: 'string' },
} as const;

interface VerificationFlags {
  readonly strict?: boolean;
  readonly 'max-warnings'?: string;
  readonly config?: string;
}

export interface Verification {
  readonly analysis: Analysis;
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
  const { config, folder: configFolder } = loadConfig(flags.config ?? findConfigFile(folder));
  const root = config.root ?? configFolder;
  const here = absolutePath('.');
  const project = new Project({
    ...config,
    ...(flags.strict && { reading: 'strict' }),
    root,
    boundary: configFolder ?? (isInside(here, folder) ? here : folder),
    gitignore: true,
  });
  const files = expandArguments(paths, config.exclude);
  project.loadAround(files);
  const analysis = project.analyse();
  return { analysis, outcome: analysis.outcome(files), folder, maxWarnings: Number(limit ?? Infinity) };
}

export function printPretty({ analysis, outcome }: Verification): void {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const useColor =
    !NO_COLOR && (FORCE_COLOR === undefined ? process.stdout.isTTY && process.stdout.hasColors() : FORCE_COLOR !== '0');
  process.stdout.write(new PrettyPrinter(analysis, useColor).report(outcome));
}

export function exitStatus({ outcome: { diagnostics }, maxWarnings }: Verification): number {
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').length;
  if (warnings > maxWarnings)
    process.stderr.write(`msclint: ${counted(warnings, 'warning')}, and --max-warnings allows ${maxWarnings}.\n`);
  return warnings > maxWarnings || diagnostics.some(({ severity }) => severity === 'error') ? 1 : 0;
}
