import {
  type ChartResult,
  type JudgedFinding,
  type PathStep,
  placeKey,
  type Range,
  remembered,
  startsWithin,
} from '@msclint/core';
import type { Element, ElementContent } from 'hast';
import { classes, element } from '../elements.ts';

export interface Mark {
  /** The finding's place in the list below the figure, from 1. */
  readonly number: number;
  readonly finding: JudgedFinding;
  /** An element on the `path` to a fault is coloured, and has no badge. */
  readonly role: 'fault' | 'related' | 'path';
}

interface PlacedMark extends Mark {
  readonly range: Range;
  readonly step?: PathStep['kind'];
}

export type Tone = 'error' | 'warning' | 'calm';

export function toneOf({ status, severity }: JudgedFinding): Tone {
  return status === 'waived' || severity === 'info' ? 'calm' : severity;
}

function lineKey({ line, file }: Range): string {
  return `${line}:${file}`;
}

/** The places in a chart that its findings are about. */
export function chartMarks({ findings, chart, targets }: ChartResult): PlacedMark[] {
  const marks: PlacedMark[] = [];
  findings.forEach((finding, index) => {
    const add = (role: Mark['role'], range: Range, step?: PathStep['kind']): void => {
      marks.push({ number: index + 1, finding, role, range, step });
    };
    add('fault', finding.range);
    for (const { range } of finding.related) add('related', range);
    const standsHere = startsWithin(finding.range, chart.range);
    const path = finding.witness?.path.filter((step) => startsWithin(step.range, chart.range)) ?? [];
    for (const { kind, range } of path) {
      if (kind === 'edge') add('path', range, kind);
      if (kind === 'node' || kind === 'reference') add(standsHere ? 'path' : 'related', range, 'node');
    }
    if (standsHere || path.length > 0) return;
    // A finding has one witness, which may lead through another chart that combines the same parts.
    for (const [reference, target] of targets) {
      const places = [finding, ...finding.related];
      if (places.some(({ range }) => startsWithin(range, target.range))) add('related', reference.range, 'node');
    }
  });
  return marks;
}

/** Finds the findings that stand at an element of one chart, and remembers which of them the drawing shows. */
export class Marks {
  readonly #byLine = new Map<string, PlacedMark[]>();
  /** The numbers of the findings that have a badge at their own place. */
  readonly located = new Set<number>();
  /** The numbers of the races whose other order is drawn. */
  readonly ghosted = new Set<number>();

  constructor(marks: readonly PlacedMark[]) {
    for (const mark of marks) remembered(this.#byLine, lineKey(mark.range), () => []).push(mark);
  }

  /** Those that start within a statement of a sequence chart. */
  atStatement(statement: Range): readonly Mark[] {
    if (this.#byLine.size === 0) return [];
    return this.#select([statement], (mark) => startsWithin(mark.range, statement));
  }

  /** Those at exactly a node or an edge, since the text of an edge holds the names of its nodes. */
  atGraphElement(kind: 'node' | 'edge', ranges: readonly Range[]): readonly Mark[] {
    const places = new Set(ranges.map(placeKey));
    return this.#select(ranges, (mark) => (mark.step ?? kind) === kind && places.has(placeKey(mark.range)));
  }

  /** One mark for each finding, in the strongest role that it has here. */
  #select(ranges: readonly Range[], matches: (mark: PlacedMark) => boolean): readonly Mark[] {
    const chosen = new Map<number, Mark>();
    for (const mark of ranges.flatMap((range) => this.#byLine.get(lineKey(range)) ?? []).filter(matches)) {
      if (mark.role === 'fault') this.located.add(mark.number);
      if (mark.role === 'fault' || (chosen.get(mark.number)?.role ?? 'path') === 'path') chosen.set(mark.number, mark);
    }
    return [...chosen.values()];
  }
}

/** The group of one element of the chart, in the colour of its gravest finding. */
export function markedGroup(range: Range, marks: readonly Mark[], content: ElementContent[]): Element {
  const has = (tone: Tone): boolean => marks.some((mark) => toneOf(mark.finding) === tone);
  const properties = marks.length === 0 ? {} : classes((['error', 'warning'] as const).find(has));
  properties.dataLine = String(range.line);
  return element('g', properties, content);
}
