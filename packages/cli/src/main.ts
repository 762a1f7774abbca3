import { suggestOneOf, UsageError } from '@msclint/core';
import manifest from '../../../package.json' with { type: 'json' };

const HELP = `msclint checks the sequence charts in Markdown for races and deadlocks.

Usage
  msclint check [paths…]              report what is wrong with the charts
  msclint render [paths…] --out DIR   the same, and draw each chart as an SVG file
  msclint convert FILE --to NOTATION  print its charts as mermaid or z120, or a model for Spin as promela
  msclint explain [RULE]              describe a rule, or list them all

Paths are files, folders or globs. The default is the current folder, less what git ignores.

Options of check and render
  --strict              read plain mermaid fences strictly too
  --max-warnings N      fail when there are more than N warnings
  --config FILE         use this config file, in place of the nearest msclint.config.*
  --no-baseline         also report the findings that the baseline holds
  --update-baseline     check: record today's findings, so that only new ones fail
  --format pretty|json  check: how to print the findings
  --verbose             check: list every note, and show the repairs of every chart
  --fix                 check: correct slips, without changing what a chart means
  --fix=protocol        check: also make the proved repairs, which change the protocol

Options of convert
  --chart ID            only this chart, and those that it refers to; for promela, a protocol's name too
  --strict, --config    as above

Exit status: 0 no errors, 1 errors found, 2 the command could not run.
`;

/** Takes the arguments after its name, and returns the exit status. */
type Command = (args: string[]) => number;

// Loaded on demand: `check` does not wait for the renderer, nor `explain` for the parsers.
const COMMANDS = new Map<string, () => Promise<{ run: Command }>>([
  ['check', () => import('./commands/check.ts')],
  ['render', () => import('./commands/render.ts')],
  ['convert', () => import('./commands/convert.ts')],
  ['explain', () => import('./commands/explain.ts')],
]);

export async function main([name, ...args]: readonly string[]): Promise<number> {
  if (name === undefined) {
    process.stderr.write(HELP);
    return 2;
  }
  const wantsVersion = name === '--version' || name === '-v';
  if (wantsVersion || name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    process.stdout.write(wantsVersion ? `${manifest.version}\n` : HELP);
    return 0;
  }
  try {
    const load = COMMANDS.get(name);
    if (!load)
      throw new UsageError(`There is no command \`${name}\`. Fix: ${suggestOneOf(name, [...COMMANDS.keys()])}`);
    return (await load()).run(args);
  } catch (error) {
    const text =
      error instanceof UsageError
        ? error.message
        : `failed unexpectedly. Please report this.\n${error instanceof Error ? error.stack : String(error)}`;
    process.stderr.write(`msclint: ${text}\n`);
    return 2;
  }
}
