import { dirname } from 'node:path';
import {
  counted,
  type Finding,
  type PathStep,
  placeKey,
  quoted,
  type Range,
  remembered,
  type Severity,
} from '@msclint/core';
import picocolors from 'picocolors';
import type { Outcome, Sources } from './analysis.ts';
import { causesByFile } from './causes.ts';
import { excerpt, printable, type Underline, WIDEST_LINE } from './excerpt.ts';
import { relativePath } from './paths.ts';
import { diffOf } from './repairs/diff.ts';
import { runLines } from './run-listing.ts';
import { standingOf, tallyOf } from './summary.ts';

const MOST_RELATED = 6;
const MOST_STEPS = 12;
/** More notes than this would bury the faults. */
const MOST_NOTES = 5;
/** Repairs take time to prove, and nobody reads more in one go. */
const MOST_REPAIRED = 10;
const MOST_ALTERNATIVES = 3;

export interface ReportOptions {
  /** Lists every note, and shows the repairs of every chart. */
  readonly isVerbose?: boolean;
  readonly hints?: readonly string[];
}

/** Writes findings for a person at a terminal. */
export class PrettyPrinter {
  readonly #sources: Sources;
  readonly #colors: ReturnType<typeof picocolors.createColors>;

  constructor(sources: Sources, useColor: boolean) {
    this.#sources = sources;
    this.#colors = picocolors.createColors(useColor);
  }

  /** `more` are lines to put at its end. */
  finding(finding: Finding, more: readonly string[] = []): string {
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
      ...more,
    ];
    return `${[heading, ...body].join('\n  ')}\n`;
  }

  /** The findings by file, then the summary. `hints` are further lines for its end. */
  report(outcome: Outcome, { isVerbose = false, hints = [] }: ReportOptions = {}): string {
    const { bold } = this.#colors;
    const notes = outcome.diagnostics.filter(({ severity }) => severity === 'info');
    const hidesNotes = !isVerbose && notes.length > MOST_NOTES;
    const files = causesByFile(outcome.diagnostics.filter(({ severity }) => !hidesNotes || severity !== 'info'));
    let printed = 0;
    const blocks = [...files].flatMap(([file, causes]) => {
      const tally = tallyOf(causes.flatMap(({ main, others }) => [main, ...others]));
      const heading =
        files.size > 1 && tally ? [`${bold(`── ${printable(relativePath('.', file))}: ${tally}`)}\n`] : [];
      return [
        ...heading,
        ...causes.map(({ main, others }) =>
          this.finding(main, [
            ...(main.correction || isVerbose || printed++ < MOST_REPAIRED ? this.#repairs(main) : []),
            ...others.map((other) => this.#sameCause(other)),
          ]),
        ),
      ];
    });
    const closing = [
      this.#summary(outcome),
      ...standingOf(outcome).map(printable),
      ...(hidesNotes
        ? [
            `${counted(notes.length, 'note')} on assumed or harmless orders are left out; \`msclint check --verbose\` lists them.`,
          ]
        : []),
      ...hints,
    ];
    // One-line findings stay together, and a blank line sets off all else.
    const spaced = [...blocks, `${closing.join('\n')}\n`].map((text, index, all) =>
      text.endsWith('\n') && all[index - 1]?.endsWith('\n') === false ? `\n${text}` : text,
    );
    return spaced.join('\n');
  }

  #summary({ results, diagnostics }: Outcome): string {
    const files = new Set(results.map(({ chart }) => chart.range.file)).size;
    const scope =
      results.length === 0
        ? 'No charts found'
        : `Checked ${counted(results.length, 'chart')} in ${counted(files, 'file')}`;
    const worst = (['error', 'warning'] as const).flatMap(
      (level) => diagnostics.find(({ severity }) => severity === level) ?? [],
    )[0];
    if (!worst) return results.length === 0 ? `${scope}.` : `${scope}: ${this.#colors.green('no errors')}.`;
    return `${scope}: ${this.#paint(worst.severity)(tallyOf(diagnostics))}. For more on a rule, run \`msclint explain ${worst.rule}\`.`;
  }

  #sameCause({ severity, rule, kind, range }: Finding): string {
    return `${this.#colors.dim('Same cause:')} ${this.#paint(severity)(severity)} ${rule}${kind ? `/${kind}` : ''} at line ${range.line}`;
  }

  #repairs(finding: Finding): string[] {
    const { bold, dim, green, red } = this.#colors;
    return this.#sources
      .repairsOf(finding)
      .slice(0, MOST_ALTERNATIVES)
      .flatMap(({ title, keepsMeaning, edits }, index) => {
        const diff = diffOf(edits, this.#sources.linesOf(edits[0]?.range.file ?? ''));
        const digits = Math.max(...diff.map(({ number = 0 }) => String(number).length));
        const lead = keepsMeaning
          ? 'Correction (--fix):'
          : index === 0
            ? 'Proved repair (--fix=protocol):'
            : 'Or, also proved:';
        const paints = { ' ': String, '-': red, '+': green, '…': dim };
        return [
          `${bold(lead)} ${printable(title)}.`,
          ...diff.map(
            ({ sign, number = '', text }) =>
              `  ${dim(String(number).padStart(digits))} ${paints[sign](`${sign} ${printable(text).slice(0, WIDEST_LINE)}`.trimEnd())}`,
          ),
        ];
      });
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
