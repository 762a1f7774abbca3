import {
  type Chart,
  type Finding,
  type Fragment,
  fragmentsOfKind,
  inputError,
  type Range,
  type Reference,
  remembered,
} from '@msclint/core';
import { indented, OUTSIDE, type WriteContext } from './context.ts';
import { commentText, sequenceLabel } from './escaping.ts';
import { GraphWriter, unwrapped } from './graph.ts';
import { Identifiers } from './identifiers.ts';
import { settingLines } from './instructions.ts';
import { SequenceWriter } from './sequence.ts';

type MermaidOutput =
  | {
      /** Bare Mermaid for one diagram, and else Markdown. The given charts come first, in their order. */
      readonly text: string;
      readonly isMarkdown: boolean;
      readonly omitted: readonly string[];
    }
  | { readonly faults: readonly Finding[] };

/** Writes charts as Mermaid that has the same verdicts. No two of them may have the same id. */
export function writeMermaid(
  charts: readonly Chart[],
  targetOf: (reference: Reference) => Chart | undefined,
): MermaidOutput {
  const faults: Finding[] = [];
  const omitted = new Set<string>();
  const pending = charts.map((chart) => ({ chart, id: chart.settings.id }));
  const ids = new Set(pending.map(({ id }) => id));
  const everyone = [...new Map(charts.flatMap((chart) => chart.participants).map((one) => [one.name, one])).values()];
  const shared: Omit<WriteContext, 'chart' | 'setApart'> = {
    participantId: participantIds(everyone),
    targetId: (reference) => commentText(targetOf(reference)?.settings.id ?? reference.id),
    refuse: (range, message, remedy) => void faults.push(inputError('syntax', range, message, remedy)),
    omit: (what) => void omitted.add(what),
  };

  const diagrams: string[] = [];
  for (const { chart, id } of pending) {
    const setApart = (body: Fragment, range: Range): string => {
      if (body.kind !== 'graph' && fragmentsOfKind(body, 'exit').length > 0)
        shared.refuse(range, 'A node of a Mermaid graph cannot be left early.', 'draw the exception as an arrow.');
      const stem = `${commentText(id ?? 'chart')}-part`;
      let number = 1;
      while (ids.has(`${stem}-${number}`)) number++;
      const partId = `${stem}-${number}`;
      ids.add(partId);
      pending.push({
        id: partId,
        chart: partOf(chart, body, chart.participants.length > 0 ? chart.participants : everyone),
      });
      return partId;
    };
    for (const what of chart.unchecked ?? []) omitted.add(what);
    diagrams.push(diagram(id, { ...shared, chart, setApart }));
  }
  if (faults.length > 0) return { faults };
  const isMarkdown = diagrams.length > 1;
  const text = diagrams.map((source) => (isMarkdown ? `\`\`\`mermaid\n${source}\`\`\`\n` : source)).join('\n');
  return { text, isMarkdown, omitted: [...omitted] };
}

/** It inherits the transport, and what is waived, from the chart that refers to it. */
function partOf(
  { kind, range, opening, reading, waivers }: Chart,
  body: Fragment,
  participants: Chart['participants'],
): Chart {
  return { kind, range, opening, reading, participants, waivers, body, settings: {}, boxes: [], problems: [] };
}

/** Names that Mermaid takes stay as they are, so those that must change choose last. */
function participantIds(participants: Chart['participants']): (name: string) => string {
  const identifiers = new Identifiers('sequence');
  const ids = new Map<string, string>();
  const idOf = (name: string): string => remembered(ids, name, () => identifiers.take(name || OUTSIDE));
  for (const { name } of participants) if (identifiers.nearestTo(name) === name) idOf(name);
  return idOf;
}

function diagram(id: string | undefined, context: WriteContext): string {
  const { chart } = context;
  const body = chart.body && unwrapped(chart.body);
  if (!body) throw new Error('A chart that could not be read cannot be written.');
  const isGraph = body.kind === 'graph';
  // A state diagram has no statement for its title.
  const titled = isGraph ? { ...chart, settings: { title: chart.title, ...chart.settings } } : chart;
  const titles = Object.entries({
    title: isGraph ? undefined : chart.title,
    'accTitle:': chart.accessibleTitle,
    'accDescr:': chart.accessibleDescription,
  }).flatMap(([keyword, text = '']) => (sequenceLabel(text) ? `${keyword} ${sequenceLabel(text)}` : []));
  const statements = isGraph ? new GraphWriter(context).lines(body) : new SequenceWriter(body, context).lines();
  const lines = indented(settingLines(titled, id).concat(titles, statements));
  return `${isGraph ? 'stateDiagram-v2' : 'sequenceDiagram'}\n${lines.map((line) => `${line}\n`).join('')}`;
}
