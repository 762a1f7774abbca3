import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { counted, messageOf, UsageError } from '@msclint/core';
import { isInside, printable, relativePath } from '@msclint/project';
import { renderSvg } from '@msclint/render';
import { checkFormat, parseFlags } from '../flags.ts';
import { exitStatus, printPretty, VERIFICATION_FLAGS, verify } from '../verification.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseFlags(args, {
    ...VERIFICATION_FLAGS,
    out: { type: 'string' },
    format: { type: 'string', default: 'svg' },
  });
  checkFormat(values.format, ['svg']);
  const { out } = values;
  if (!out) throw new UsageError('`render` needs a folder for the figures. Fix: add `--out DIR`.');
  const verification = verify(positionals, values);
  const { sources, outcome, folder } = verification;
  printPretty(verification);

  const taken = new Set<string>();
  for (const result of outcome.results) {
    const home = sources.homeOf(result.chart);
    if (!result.chart.body || !home) continue;
    const page = isInside(folder, home.file) ? relativePath(folder, home.file) : path.basename(home.file);
    const name = unusedName(`${page.replace(/\.[^./]+$/, '')}${home.anchor.replace(/^msc/, '')}`, taken);
    const svg = renderSvg(result, {
      anchor: home.anchor,
      describePlace: ({ file, line }) => `${path.basename(file)}:${line}`,
    });
    write(path.join(out, `${name}.svg`), svg);
  }
  process.stdout.write(`Drew ${counted(taken.size, 'figure')} in ${printable(out)}.\n`);
  return exitStatus(verification);
}

/** `a.md` and `a.mdx` would give the same names, and so would `a.md` and `A.md` on some file systems. */
function unusedName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}

function write(file: string, content: string): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  } catch (error) {
    throw new UsageError(
      `${printable(file)} cannot be written (${messageOf(error).split(',')[0]}). Fix: give --out a folder that you can write to.`,
    );
  }
}
