import { type ChartResult, counted, type Range, type RunDrawing, type Segment, startsWithin } from '@msclint/core';
import { runDescription } from '../caption/description.ts';
import { headed, type Panel } from '../composition.ts';
import type { DrawingContext } from '../drawing-context.ts';
import type { FigureOptions } from '../options.ts';
import { drawSequence } from '../sequence/draw-sequence.ts';
import { type Mark, Marks, type Tone, toneOf } from './marks.ts';

/** More would bury the specification. */
const MOST_RUNS = 3;
const GRAVEST_FIRST: readonly Tone[] = ['error', 'warning', 'calm'];

const HEADINGS: ReadonlyMap<string, string> = new Map([
  ['deadlock', 'A run that gets stuck'],
  ['implied-scenario', 'A run that is not specified'],
  ['unspecified-reception', 'A run with an unexpected message'],
  ['unanswered-request', 'A run with no answer'],
  ['forbidden', 'A run that must never happen'],
]);

/** Colours the steps that a finding points at, and what its run leaves behind. */
function contextOf(mark: Mark, { items }: Segment): DrawingContext {
  const { finding } = mark;
  const coloured: Mark = { ...mark, role: 'path' };
  const places = [finding, ...finding.related].map(({ range }) => range);
  const isStuck = finding.rule === 'deadlock';
  const faultIsAtEnd = isStuck || items.some(({ kind }) => kind === 'condition');
  const steps = items.filter(({ kind }) => kind !== 'receive' && kind !== 'condition');
  // Where the fault lies at the end, the earlier rounds of a line went well.
  const isTelling = (place: Range): boolean =>
    !faultIsAtEnd || steps.filter(({ range }) => startsWithin(place, range)).length < 2;
  return {
    marks: new Marks(places.filter(isTelling).map((range) => ({ ...coloured, range }))),
    hrefOf: () => undefined,
    marksAtEnd: ({ kind, range }) =>
      isStuck || kind === 'condition' || places.some((place) => startsWithin(place, range)) ? [coloured] : [],
  };
}

function runPanel(mark: Mark, drawing: RunDrawing): Panel {
  const { number, finding } = mark;
  const { participants, body, omitted } = drawing;
  const text = HEADINGS.get(finding.rule) ?? 'A run that shows it';
  const remark = omitted > 0 ? `${counted(omitted, 'earlier step')} left out` : '';
  return {
    ...headed(drawSequence({ participants, boxes: [] }, body, contextOf(mark, body)), { text, mark, remark }),
    name: `Mark ${number}: ${text}`,
    description: runDescription(drawing),
  };
}

/** The runs that are drawn beside a chart, in the order of their findings. */
export function runPanels({ chart, findings }: ChartResult, { hostOf }: Partial<FigureOptions>): Panel[] {
  const runs = findings.flatMap((finding, index) => {
    const drawing = finding.witness?.drawing;
    if (!drawing || !(hostOf ? hostOf(finding) === chart : startsWithin(finding.range, chart.range))) return [];
    return { drawing, finding, number: index + 1, rank: GRAVEST_FIRST.indexOf(toneOf(finding)) };
  });
  return runs
    .toSorted((a, b) => a.rank - b.rank)
    .slice(0, MOST_RUNS)
    .toSorted((a, b) => a.number - b.number)
    .map(({ drawing, finding, number }) => runPanel({ number, finding, role: 'fault' }, drawing));
}
