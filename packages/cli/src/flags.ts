import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { asCode, messageOf, suggestOneOf, UsageError } from '@msclint/core';

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

export function parseFlags<const Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): Parsed<Options> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '([^']+)'/.exec(messageOf(error))?.[1];
    const flags = Object.keys(options).map((name) => `--${name}`);
    if (unknown === undefined || flags.length === 0)
      throw new UsageError(`${messageOf(error).split('\n')[0]} (see \`msclint --help\`)`);
    throw new UsageError(`There is no option ${asCode(unknown)}. Fix: ${suggestOneOf(unknown, flags)}`);
  }
}

export function checkFormat(format: string, formats: readonly string[]): void {
  if (!formats.includes(format))
    throw new UsageError(`There is no format ${asCode(format)}. Fix: ${suggestOneOf(format, formats)}`);
}
