import { type Chart, type ChartResult, countArrows, type Range, remembered } from '@msclint/core';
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

  const chartJson = ({ chart, reading, transports, verdicts, assumptions }: ChartResult): object => ({
    id: chart.settings.id ?? null,
    file: place(chart.range).file,
    line: lineOf(chart),
    kind: chart.kind,
    reading,
    participants: chart.participants.map(({ name }) => name),
    messages: countArrows(chart),
    transports,
    verdicts,
    assumptions: assumptions.map(({ name }) => name),
    unchecked: chart.unchecked ?? [],
    channels: sources.channelBoundsOf(chart) ?? null,
  });

  const diagnosticJson = ({
    rule,
    kind,
    severity,
    message,
    range,
    chart,
    cause,
    remedy,
    related,
    witness,
  }: Diagnostic): object => ({
    rule,
    kind: kind ?? null,
    severity,
    message,
    ...place(range),
    chartLine: chart ? lineOf(chart) : null,
    cause: cause ?? null,
    remedy,
    related: related.map(flattened),
    witness: {
      path: witness?.path.map(flattened) ?? [],
      run: witness?.run.map(flattened) ?? [],
      shortened: witness?.shortened ?? false,
    },
  });

  return { version: 1, charts: results.map(chartJson), diagnostics: diagnostics.map(diagnosticJson) };
}

function lineOf({ fenceLine, range }: Chart): number {
  return fenceLine ?? range.line;
}
