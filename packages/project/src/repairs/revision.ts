import { type Chart, remembered, type TextEdit } from '@msclint/core';
import { type Block, readBlock, sourceOf } from '@msclint/syntax';

/** A change of whole lines of a chart. Lines count in its file. */
export interface Revision {
  /** What it does, as an imperative without a full stop. */
  readonly title: string;
  readonly changes: readonly Change[];
}

export type Change =
  | { readonly above: number; readonly text: string; readonly indent?: string }
  | { readonly below: number; readonly text: string; readonly indent?: string }
  | { readonly replace: number; readonly text: string }
  | { readonly move: number; readonly above: number }
  | { readonly move: number; readonly below: number };

interface Line {
  readonly text: string;
  /** Its number before the change. Absent for a new one. */
  readonly origin?: number;
}

/** Lines that are about the statement below them, and must stay with it. */
const ATTACHED = /msc:\s*(?:found|delay|allow|times)\b|^\s*create\s/i;

/** The text of one chart, to be revised. */
export class ChartText {
  readonly #chart: Chart;
  readonly #block: Block;
  readonly #lines: readonly string[];

  private constructor(chart: Chart, block: Block) {
    this.#chart = chart;
    this.#block = block;
    this.#lines = block.text.split('\n');
  }

  /** Undefined for a notation that does not have one message to a line. */
  static of(chart: Chart): ChartText | undefined {
    const block = sourceOf(chart);
    return block && chart.kind === 'sequence' && chart.idioms?.message ? new ChartText(chart, block) : undefined;
  }

  get length(): number {
    return this.#lines.length;
  }

  line(number: number): string | undefined {
    return this.#lines[number - this.#block.firstLine];
  }

  /** The revised chart, and for each of its lines the number that it had. */
  read({ changes }: Revision): { chart: Chart; originOf: (line: number) => number | undefined } | undefined {
    const { firstLine, range } = this.#block;
    const replaced = this.#replacements(changes);
    const lines = this.#lines.flatMap(
      (text, index) => replaced.get(firstLine + index) ?? { text, origin: firstLine + index },
    );
    const added = lines.length - this.#lines.length;
    const text = lines.map((line) => line.text).join('\n');
    const block = { ...this.#block, text, margins: [], range: { ...range, endLine: range.endLine + added } };
    const [chart, other] = readBlock(block, this.#chart.reading);
    const originOf = (line: number): number | undefined => (line < firstLine ? line : lines[line - firstLine]?.origin);
    return chart && !other ? { chart, originOf } : undefined;
  }

  /** Undefined if a line that changes holds more than the chart and the margin of a list or quote. */
  edits({ changes }: Revision, fileLines: readonly string[]): TextEdit[] | undefined {
    const { file } = this.#block;
    const edits: TextEdit[] = [];
    for (const [line, lines] of [...this.#replacements(changes)].toSorted(([a], [b]) => a - b)) {
      const [whole = '', own = ''] = [fileLines[line - 1], this.line(line)];
      const margin = whole.slice(0, whole.length - own.length);
      if (!whole.endsWith(own) || /[^\s>]/.test(margin)) return undefined;
      const end =
        lines.length > 0 ? { endLine: line, endColumn: whole.length + 1 } : { endLine: line + 1, endColumn: 1 };
      edits.push({ range: { file, line, column: 1, ...end }, text: lines.map(({ text }) => margin + text).join('\n') });
    }
    return edits;
  }

  /** By line: those that take its place. */
  #replacements(changes: readonly Change[]): Map<number, Line[]> {
    const parts = new Map<number, { above: Line[]; own: Line[]; below: Line[] }>();
    const original = (origin: number): Line => ({ text: this.line(origin) ?? '', origin });
    const at = (line: number): { above: Line[]; own: Line[]; below: Line[] } =>
      remembered(parts, line, () => ({ above: [], own: [original(line)], below: [] }));
    const indentOf = (line: number): string => /^\s*/.exec(this.line(line) ?? '')?.[0] ?? '';
    for (const change of changes) {
      if ('replace' in change) {
        at(change.replace).own = [{ text: indentOf(change.replace) + change.text, origin: change.replace }];
        continue;
      }
      const [anchor, list] =
        'above' in change
          ? [change.above, at(this.#topOf(change.above)).above]
          : [change.below, at(change.below).below];
      if ('text' in change) list.push({ text: indentOf(anchor) + (change.indent ?? '') + change.text });
      else for (let line = this.#topOf(change.move); line <= change.move; line++) list.push(...at(line).own.splice(0));
    }
    return new Map([...parts].map(([line, { above, own, below }]) => [line, [...above, ...own, ...below]]));
  }

  #topOf(statement: number): number {
    let line = statement;
    while (ATTACHED.test(this.line(line - 1) ?? '')) line--;
    return line;
  }
}

/** A new message, in the chart's own notation. */
export function messageLine({ idioms }: Chart, from: string, to: string, label: string): string {
  return idioms?.message?.(from, to, label) ?? '';
}

export function instructionLine({ idioms }: Chart, text: string): string {
  return idioms?.comment.replace('TEXT', () => text) ?? '';
}
