import { RULES } from '@msclint/checkers';
import { asCode, suggestOneOf, UsageError } from '@msclint/core';
import { parseFlags } from '../flags.ts';

export function run(args: string[]): number {
  const [given] = parseFlags(args, {}).positionals;
  const names = RULES.map(({ name }) => name);
  if (given === undefined) {
    const width = Math.max(...names.map((name) => name.length));
    process.stdout.write(RULES.map(({ name, summary }) => `${name.padEnd(width)}  ${summary}\n`).join(''));
    return 0;
  }
  const rule = RULES.find(({ name }) => name === given.split('/')[0]);
  if (!rule) throw new UsageError(`There is no rule ${asCode(given)}. Fix: ${suggestOneOf(given, names)}`);
  process.stdout.write(`${wrapped(`${rule.name}: ${rule.summary}\n\n${rule.explanation}`)}\n`);
  return 0;
}

/** Breaks lines at 100 columns, and indents what runs over from a list item. */
function wrapped(text: string): string {
  return text.replace(
    /^.{101,}$/gm,
    (line) => line.match(/\S.{0,97}(?=\s|$)/g)?.join(line.startsWith('- ') ? '\n  ' : '\n') ?? line,
  );
}
