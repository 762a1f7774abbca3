import type { Chart, Finding, Range } from '@msclint/core';

export interface FigureOptions {
  /** The id of the `<figure>`, unique on its page. Nothing inside it has an id. */
  readonly anchor: string;
  /** The caption. It defaults to the chart's `title` setting, and then to the title in its text. */
  readonly title?: string;
  /** Where the figure of a chart is published. Reference boxes and graph nodes link to it. */
  readonly hrefOf?: (chart: Chart) => string | undefined;
  /** How to name a place, such as `parts.md:12`. Without it, only the line is given. */
  readonly describePlace?: (range: Range) => string;
  /** The text of the line at which a range starts, for tooltips. */
  readonly lineAt?: (range: Range) => string | undefined;
  /** The one chart beside which a finding's run is drawn. Without it, that is the chart in which the finding stands. */
  readonly hostOf?: (finding: Finding) => Chart | undefined;
}

export function placeName(range: Range, options: Partial<FigureOptions>): string {
  return options.describePlace?.(range) ?? `line ${range.line}`;
}
