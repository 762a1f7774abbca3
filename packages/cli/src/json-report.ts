import {
  type Chart,
  type ChartResult,
  countArrows,
  type Range,
  remembered,
  type Testability,
  type Witness,
} from '@msclint/core';
import { type Diagnostic, type Outcome, relativePath, type Sources } from '@msclint/project';

/** The object that `check --format json` prints. Fields may be added, but none changes within a version. */
export function jsonReport({ results, diagnostics }: Outcome, sources: Sources): object {
  const relativePaths = new Map<string, string>();
  const place = (range: Range): Range => ({
    ...range,
    file: remembered(relativePaths, range.file, () => relativePath('.', range.file)),
  });
  const flattened = ({ range, ...rest }: { readonly range: Range }): object => ({
    ...rest,
    ...place(range),
  });

  const witnessJson = (witness: Witness | undefined): object => ({
    path: witness?.path.map(flattened) ?? [],
    run: witness?.run.map(flattened) ?? [],
    shortened: witness?.shortened ?? false,
  });
  const testabilityJson = (testability: Testability | undefined): object | null =>
    testability
      ? { ...testability, implied: testability.implied.map(({ k, witness }) => ({ k, witness: witnessJson(witness) })) }
      : null;

  const chartJson = ({ chart, reading, transports, verdicts, assumptions, derived }: ChartResult): object => ({
    id: chart.settings.id ?? null,
    file: place(chart.range).file,
    line: lineOf(chart),
    kind: chart.kind,
    protocol: chart.settings.protocol ?? null,
    reading,
    participants: chart.participants.map(({ name }) => name),
    messages: countArrows(chart),
    transports,
    verdicts,
    assumptions: assumptions.map(({ name }) => name),
    unchecked: chart.unchecked ?? [],
    channels: derived.channelBounds() ?? null,
    testability: testabilityJson(derived.testability()),
  });

  const diagnosticJson = (diagnostic: Diagnostic): object => {
    const { rule, kind, severity, message, range, chart, cause, remedy, related, witness } = diagnostic;
    return {
      rule,
      kind: kind ?? null,
      severity,
      message,
      ...place(range),
      chartLine: chart ? lineOf(chart) : null,
      cause: cause ?? null,
      remedy,
      related: related.map(flattened),
      witness: witnessJson(witness),
      repairs: sources.repairsOf(diagnostic).map((repair) => ({ ...repair, edits: repair.edits.map(flattened) })),
    };
  };

  return { version: 1, charts: results.map(chartJson), diagnostics: diagnostics.map(diagnosticJson) };
}

function lineOf({ fenceLine, range }: Chart): number {
  return fenceLine ?? range.line;
}
