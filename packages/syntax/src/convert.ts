import {
  type Chart,
  type ChartResult,
  DEFAULT_TRANSPORT,
  type Finding,
  itemsIn,
  type Reference,
  type SegmentItem,
} from '@msclint/core';
import { writeZ120 } from './z120/index.ts';
import { writeMermaid } from './mermaid-writer/write.ts';

export interface Converted {
  /** The given charts come first in it, in their order. */
  readonly text: string;
  readonly form: 'markdown' | 'mermaid' | 'z120';
  /** The decoration and the unchecked content that it lacks. */
  readonly omitted: readonly string[];
}

/** Writes checked charts in one notation. They must have been read, and include all that they refer to. */
export function convertCharts(
  results: readonly ChartResult[],
  notation: 'mermaid' | 'z120',
): Converted | { readonly faults: readonly Finding[] } {
  const copies = standalone(results, notation === 'z120');
  const charts = [...copies.values()];
  const targets = new Map(results.flatMap((result) => [...result.targets]));
  const targetOf = (reference: Reference): Chart | undefined => {
    const target = targets.get(reference);
    return target && copies.get(target);
  };
  const output =
    notation === 'z120'
      ? writeZ120(charts, ({ settings }) => settings.id ?? '', targetOf)
      : writeMermaid(charts, targetOf);
  if ('faults' in output) return { faults: output.faults.map((fault) => ({ ...fault, rule: 'convert' })) };
  const { text } = output;
  if ('omitted' in output) return { text, form: output.isMarkdown ? 'markdown' : 'mermaid', omitted: output.omitted };
  return { text, form: 'z120', omitted: [...new Set(charts.flatMap(beyondZ120))] };
}

/** Each chart with what its place gave it: an id that no other has, and the transport that it no longer inherits. */
function standalone(results: readonly ChartResult[], needsIds: boolean): Map<Chart, Chart> {
  const referred = new Set(results.flatMap(({ targets }) => [...targets.values()]));
  const given = new Set(results.map(({ chart }) => chart.settings.id));
  const taken = new Set<string>();
  const uniqueId = (own: string | undefined, number: number): string | undefined => {
    if (own === undefined && !needsIds) return undefined;
    const stem = own ?? `chart${number}`;
    let id = stem;
    for (let copy = 2; taken.has(id) || (id !== own && given.has(id)); copy++) id = `${stem}_${copy}`;
    taken.add(id);
    return id;
  };
  const defaults = new Map(Object.entries(DEFAULT_TRANSPORT));
  return new Map(
    results.map(({ chart, transports: [transport = DEFAULT_TRANSPORT] }, index) => {
      const inherited = Object.entries(referred.has(chart) ? {} : transport).filter(
        ([key, value]) => value !== defaults.get(key),
      );
      const id = uniqueId(chart.settings.id, index + 1);
      return [chart, { ...chart, settings: { ...Object.fromEntries(inherited), ...chart.settings, id } }];
    }),
  );
}

function decorationOf(item: SegmentItem): string | undefined {
  if (item.kind === 'note') return 'notes, which are now comments';
  if (item.kind === 'activate') return 'activations';
  if (item.kind === 'highlight-start') return 'coloured backgrounds';
  const arrow = item.kind === 'send' ? item.message.arrow : undefined;
  if (arrow?.number !== undefined) return 'the numbers of messages';
  const isPlain = arrow?.line !== 'dotted' && (!arrow || arrow.head === 'filled' || arrow.head === 'cross');
  return isPlain ? undefined : 'the styles of arrows';
}

function beyondZ120({ body, boxes, participants, unchecked = [] }: Chart): string[] {
  const items = itemsIn(body);
  return [
    ...unchecked,
    ...(boxes.length > 0 ? ['boxes round participants'] : []),
    ...(participants.some(({ kind }) => kind !== 'participant') ? ['the symbols of participants'] : []),
    ...new Set(items.flatMap((item) => decorationOf(item) ?? [])),
  ];
}
