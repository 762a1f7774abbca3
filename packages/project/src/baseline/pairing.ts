import path from 'node:path';
import { compareRanges, remembered } from '@msclint/core';
import { type BaselineEntry, isPlacedByWitness, type Sighting } from './entry.ts';

type Key = readonly (string | undefined)[] | undefined;

const textOf = ({ at }: BaselineEntry): string | undefined => at?.replace(/\s/g, '');
// macOS may give a name in decomposed form.
const fileOf = ({ file }: BaselineEntry): string => file.normalize();

/** What must be equal besides rule and kind, from the closest likeness to the loosest. */
const LIKENESSES: readonly ((entry: BaselineEntry) => Key)[] = [
  (entry) => [fileOf(entry), entry.chart, textOf(entry), entry.message],
  (entry) => [fileOf(entry), entry.chart, textOf(entry)],
  // The chart has gained or lost a participant.
  (entry) => [fileOf(entry), textOf(entry)],
  // Another witness was chosen.
  (entry) => {
    if (!isPlacedByWitness(entry)) return undefined;
    return entry.protocol ? [path.posix.dirname(fileOf(entry)), entry.protocol] : [fileOf(entry), entry.chart];
  },
  // The chart has moved to another file.
  (entry) => [entry.chart, textOf(entry)],
];

/** Gives each entry to at most one sighting. The result does not depend on the order in which files were read. */
export function pair(entries: readonly BaselineEntry[], sightings: readonly Sighting[]): Map<Sighting, BaselineEntry> {
  const pairs = new Map<Sighting, BaselineEntry>();
  const free = new Set(entries.toReversed());
  const ordered = sightings.toSorted((a, b) => compareRanges(a.finding.range, b.finding.range));
  for (const likeness of LIKENESSES) {
    const keyOf = (entry: BaselineEntry): string | undefined => {
      const key = likeness(entry);
      return key && JSON.stringify([entry.rule, entry.kind, key]);
    };
    const byKey = new Map<string | undefined, BaselineEntry[]>();
    for (const entry of free) remembered(byKey, keyOf(entry), () => []).push(entry);
    byKey.delete(undefined);
    for (const sighting of ordered.filter((each) => !pairs.has(each))) {
      const entry = byKey.get(keyOf(sighting.entry))?.pop();
      if (entry && free.delete(entry)) pairs.set(sighting, entry);
    }
  }
  return pairs;
}
