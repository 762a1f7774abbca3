import {
  type Chart,
  type Finding,
  inputError,
  type Loop,
  type Range,
  type Reference,
  startsWithin,
} from '@msclint/core';
import { instruction } from './text.ts';

/** The lines of one msc, and what could not be put in them. */
export class Output {
  readonly lines: string[] = [];
  readonly faults: Finding[] = [];
  readonly chart: Chart;
  readonly nameOfTarget: (reference: Reference) => string;
  #depth = 0;

  constructor(chart: Chart, nameOfTarget: (reference: Reference) => string) {
    this.chart = chart;
    this.nameOfTarget = nameOfTarget;
  }

  /** `places` are those of what the line stands for. Their waivers go above it. */
  write(line: string, ...places: Range[]): void {
    const indent = '  '.repeat(this.#depth);
    for (const { rules, reason, statement } of places.length > 0 ? this.chart.waivers : []) {
      if (!places.some((place) => startsWithin(place, statement))) continue;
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
