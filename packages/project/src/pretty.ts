import { dirname } from 'node:path';
import {
  counted,
  type Finding,
  listOf,
  type PathStep,
  placeKey,
  quoted,
  type Range,
  remembered,
  type Severity,
} from '@msclint/core';
import picocolors from 'picocolors';
import type { Outcome, Sources } from './analysis.ts';
import { excerpt, printable, type Underline } from './excerpt.ts';
import { relativePath } from './paths.ts';
import { runLines } from './run-listing.ts';

const MOST_RELATED = 6;
const MOST_STEPS = 12;

/** Writes findings for a person at a terminal. */
export class PrettyPrinter {
  readonly #sources: Sources;
  readonly #colors: ReturnType<typeof picocolors.createColors>;

  constructor(sources: Sources, useColor: boolean) {
    this.#sources = sources;
    this.#colors = picocolors.createColors(useColor);
  }

  finding(finding: Finding): string {
    const { bold, dim } = this.#colors;
    const { rule, severity, message, range, cause, remedy, witness } = finding;
    const heading = `${bold(placeOf(range))} ${this.#paint(severity)(severity)} ${rule}`;
    if (severity === 'info') return `${heading}: ${printable(message)}`;
    const path = describePath(witness?.path ?? [], witness?.shortened === true, range);
    const body = [
      printable(message),
      ...this.#excerpts(finding),
      ...(cause ? [printable(cause)] : []),
      ...(path ? [`${dim('Path:')} ${printable(path)}`] : []),
      ...this.#run(finding),
      `${bold('Fix:')} ${printable(remedy)}`,
    ];
    return `${[heading, ...body].join('\n  ')}\n`;
  }

  summary({ results, diagnostics }: Outcome): string {
    const [errors = 0, warnings = 0] = ['error', 'warning'].map(
      (level) => diagnostics.filter(({ severity }) => severity === level).length,
    );
    const files = new Set(results.map(({ chart }) => chart.range.file)).size;
    const scope =
      results.length === 0
        ? 'No charts found'
        : `Checked ${counted(results.length, 'chart')} in ${counted(files, 'file')}`;
    const tally = [...(errors ? [counted(errors, 'error')] : []), ...(warnings ? [counted(warnings, 'warning')] : [])];
    const outcome =
      tally.length > 0 ? this.#paint(errors ? 'error' : 'warning')(listOf(tally)) : this.#colors.green('no errors');
    const rule = diagnostics.find(({ severity }) => severity === (errors ? 'error' : 'warning'))?.rule;
    const pointer = rule ? ` For more on a rule, run \`msclint explain ${rule}\`.` : '';
    return results.length + tally.length === 0 ? `${scope}.` : `${scope}: ${outcome}.${pointer}`;
  }

  /** The findings, then the summary. */
  report(outcome: Outcome): string {
    const findings = outcome.diagnostics.map((diagnostic) => this.finding(diagnostic));
    // One-line findings stay together, and a blank line sets off all else.
    const spaced = [...findings, `${this.summary(outcome)}\n`].map((text, index, all) =>
      text.endsWith('\n') && all[index - 1]?.endsWith('\n') === false ? `\n${text}` : text,
    );
    return spaced.join('\n');
  }

  #excerpts({ range, label = '', related, severity }: Finding): string[] {
    const { cyan, dim } = this.#colors;
    const byFile = new Map<string, Underline[]>([
      [range.file, [{ range, label, character: '^', paint: this.#paint(severity) }]],
    ]);
    for (const place of related.slice(0, MOST_RELATED)) {
      remembered(byFile, place.range.file, () => []).push({ ...place, character: '-', paint: cyan });
    }
    return [...byFile].flatMap(([file, underlines]) => {
      const lines = this.#sources.linesOf(file);
      const heading = file !== range.file && underlines[0] ? [dim(`in ${placeOf(underlines[0].range)}`)] : [];
      return lines.some(Boolean) ? [...heading, ...excerpt(lines, underlines, dim)] : heading;
    });
  }

  #run({ witness, range: { file } }: Finding): string[] {
    if (!witness?.drawing || witness.run.length === 0) return [];
    const { dim } = this.#colors;
    const lines = runLines(witness.run);
    const shown = lines.slice(-MOST_STEPS);
    const omitted = lines.slice(0, -MOST_STEPS).reduce((sum, { steps }) => sum + steps, 0);
    const earlier = witness.shortened ? 'earlier steps' : omitted > 0 && counted(omitted, 'earlier step');
    const digits = String(shown.length).length;
    return [
      dim(earlier ? `Run, after ${earlier}:` : 'Run:'),
      ...shown.map(({ text, range }, index) => {
        const place =
          range.file === file
            ? `line ${range.line}`
            : `${printable(relativePath(dirname(file), range.file))}:${range.line}`;
        return `  ${dim(`${String(index + 1).padStart(digits)}.`)} ${printable(text)} ${dim(`(${place})`)}`;
      }),
    ];
  }

  #paint(severity: Severity): (text: string) => string {
    const { red, yellow, blue } = this.#colors;
    return { error: red, warning: yellow, info: blue }[severity];
  }
}

function placeOf({ file, line, column }: Range): string {
  return `${printable(relativePath('.', file))}:${line}:${column}`;
}

function describePath(path: readonly PathStep[], shortened: boolean, range: Range): string {
  const steps = path.flatMap(({ kind, label }, index) => {
    // A node that names a chart is followed by its reference.
    if (kind === 'edge' || (kind === 'reference' && path[index - 1]?.kind === 'node')) return [];
    return kind === 'skip' ? `skip ${quoted(label)}` : kind === 'repeat' ? 'next round' : quoted(label);
  });
  if (
    steps.length < 2 &&
    path.every((step) => placeKey(step.range) === placeKey(range) || step.kind === 'reference' || step.kind === 'edge')
  )
    return '';
  return [...(shortened || steps.length > MOST_STEPS ? ['…'] : []), ...steps.slice(-MOST_STEPS)].join(' → ');
}
