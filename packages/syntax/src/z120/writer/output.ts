import {
  type Chart,
  type Finding,
  inputError,
  type Loop,
  type Range,
  type Reference,
  startsWithin,
  type StatementWaiver,
} from '@msclint/core';
import { instruction } from './text.ts';

/** The lines of one msc, and what could not be put in them. */
export class Output {
  readonly lines: string[] = [];
  readonly faults: Finding[] = [];
  readonly chart: Chart;
  readonly nameOfTarget: (reference: Reference) => string;
  readonly #written = new Set<StatementWaiver>();
  #depth = 0;

  constructor(chart: Chart, nameOfTarget: (reference: Reference) => string) {
    this.chart = chart;
    this.nameOfTarget = nameOfTarget;
  }

  /** `places` are those of what the line stands for. Their waivers go above it. */
  write(line: string, ...places: Range[]): void {
    const indent = '  '.repeat(this.#depth);
    for (const waiver of places.length > 0 ? this.chart.waivers : []) {
      const { rules, reason, statement } = waiver;
      if (this.#written.has(waiver) || !places.some((place) => startsWithin(place, statement))) continue;
      this.#written.add(waiver);
      this.lines.push(
        indent + instruction(`allow ${rules.map(({ name }) => name).join(', ')}${reason ? ` -- ${reason}` : ''}`),
      );
    }
    this.lines.push(indent + line);
  }

  indented(write: () => void): void {
    this.#depth++;
    write();
    this.#depth--;
  }

  refuse(range: Range, what: string, remedy: string): void {
    this.faults.push(inputError('syntax', range, `Z.120 cannot say ${what}.`, remedy));
  }
}

export function loopOperator({ min, max }: Loop): string {
  return `loop <${min}, ${max ?? 'inf'}>`;
}
