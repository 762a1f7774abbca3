import { type JudgedFinding, type Range, startsWithin } from '@msclint/core';
import type { Mark, Marks } from '../findings/marks.ts';
import { type FigureOptions, placeName } from '../options.ts';

/** What the list below a figure says of one finding. Its sentences may hold Markdown's code spans. */
export interface Entry {
  readonly mark: Mark;
  /** Such as "Error" or "Waived". */
  readonly standing: string;
  readonly message: string;
  /** A paragraph on where and why, and one with the remedy or the waiver's reason. */
  readonly details: readonly string[];
}

function standingOf({ status, severity, isCovered }: JudgedFinding): string {
  const noun = isCovered ? 'harmless' : severity === 'info' ? 'note' : severity;
  const standings = {
    reported: noun.charAt(0).toUpperCase() + noun.slice(1),
    expected: 'Shown on purpose',
    waived: 'Waived',
    baselined: `Known ${noun}`,
  };
  return standings[status];
}

/** `drawing` is absent where nothing is drawn, so that every finding needs its place in words. */
export function entriesOf(
  findings: readonly JudgedFinding[],
  options: Partial<FigureOptions>,
  drawing?: { readonly marks: Marks; readonly range: Range },
): Entry[] {
  return findings.map((finding, index) => {
    const number = index + 1;
    const { status, reason, cause, remedy, range } = finding;
    const elsewhere = finding.related.filter((place) => !drawing || !startsWithin(place.range, drawing.range));
    const places = elsewhere.map((place) => `${placeName(place.range, options)} (${place.label})`);
    if (!drawing?.marks.located.has(number)) {
      places.unshift(placeName(range, options) + (finding.label && places.length > 0 ? ` (${finding.label})` : ''));
    }
    const host = finding.witness?.drawing && options.hostOf?.(finding);
    const explanation = [
      places.length > 0 && `At ${places.join('; ')}.`,
      cause,
      drawing?.marks.ghosted.has(number) && 'The dashed branch shows the other order.',
      host && drawing && host.range !== drawing.range && `Its run is drawn at ${placeName(host.opening, options)}.`,
    ];
    const outcome = status === 'waived' ? reason && `Reason: ${reason}` : `Fix: ${remedy}`;
    return {
      mark: { number, finding, role: 'fault' },
      standing: standingOf(finding),
      message: finding.message,
      details: [explanation.filter(Boolean).join(' '), outcome ?? ''].filter(Boolean),
    };
  });
}
