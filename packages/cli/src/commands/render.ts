import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { counted, messageOf, UsageError } from '@msclint/core';
import { isInside, placeOptions, printable, relativePath, slugOf } from '@msclint/project';
import { type FigureOptions, renderSvg, renderViewSvg } from '@msclint/render';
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
  const save = (file: string, suffix: string, svg: string): void => {
    const page = isInside(folder, file) ? relativePath(folder, file) : path.basename(file);
    write(path.join(out, `${unusedName(page.replace(/\.[^./]+$/, '') + suffix, taken)}.svg`), svg);
  };
  const options: Partial<FigureOptions> = {
    ...placeOptions(sources),
    hostOf: (finding) => sources.chartsListing(finding)[0],
  };
  for (const result of outcome.results) {
    const home = sources.homeOf(result.chart);
    if (result.chart.body && home) save(home.file, home.anchor.replace(/^msc/, ''), renderSvg(result, options));
  }
  for (const view of outcome.views) {
    const suffix = [view.subject, view.kind, view.participant ?? []]
      .flat()
      .map((word) => `-${slugOf(word)}`)
      .join('');
    save(view.file, suffix, renderViewSvg(view, { ...options, title: view.title }));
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
