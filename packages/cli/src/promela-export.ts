import {
  asCode,
  type ChartResult,
  type Finding,
  listOf,
  protocolKey,
  quoted,
  type Range,
  suggestOneOf,
  UsageError,
} from '@msclint/core';
import { absolutePath, printable, relativePath } from '@msclint/project';
import { writePromela } from '@msclint/syntax';

/** The chart to export, among the file's own. One of a protocol stands for all its charts. */
export function chosenRoot(own: readonly ChartResult[], file: string, wanted?: string): ChartResult | undefined {
  if (wanted !== undefined) {
    const root =
      own.find(({ chart }) => chart.settings.id === wanted) ??
      own.find(({ chart }) => chart.settings.protocol === wanted);
    if (root) return root;
    const names = new Set(
      own.flatMap(({ chart: { settings } }) => [settings.protocol ?? [], settings.id ?? []].flat()),
    );
    const remedy = names.size > 0 ? suggestOneOf(wanted, [...names]) : 'leave out `--chart`, or give the chart an id.';
    throw new UsageError(`No chart or protocol in ${printable(file)} is named ${quoted(wanted)}. Fix: ${remedy}`);
  }
  const roots = rootsAmong(own);
  if (roots.length < 2) return roots[0];
  const choices = roots.map(({ chart: { settings, opening } }) => {
    const name = settings.protocol ?? settings.id;
    return name === undefined ? `the chart on line ${opening.line} (once it has an id)` : asCode(name);
  });
  throw new UsageError(
    printable(
      `A Promela model holds one specification, and ${file} has ${roots.length}. Fix: add \`--chart\` with ${listOf(choices, 'or')}.`,
    ),
  );
}

/** Where a file has no root, as when its charts are informal or are parts of another file's, its outermost charts count. */
function rootsAmong(own: readonly ChartResult[]): ChartResult[] {
  const referred = new Set(own.flatMap(({ targets }) => [...targets.values()]));
  const hasRoot = own.some(({ isRoot }) => isRoot);
  const roots = own.filter(({ chart, isRoot }) => (hasRoot ? isRoot : !referred.has(chart)));
  // In a cycle of references, every chart is referred to.
  if (roots.length === 0) return own.slice(0, 1);
  return [...new Map(roots.map((root) => [root.chart.settings.protocol ?? root, root])).values()];
}

export function scenariosOf(root: ChartResult, all: readonly ChartResult[]): ChartResult[] {
  const protocol = protocolKey(root.chart);
  return protocol === undefined ? [root] : all.filter(({ chart }) => protocolKey(chart) === protocol);
}

/** `charts` are those that the root is made of. */
export function exportPromela(root: ChartResult, charts: readonly ChartResult[]): ReturnType<typeof writePromela> {
  const { settings, opening } = root.chart;
  const implementation = root.derived.implementation();
  if (!implementation) return { faults: obstaclesIn(charts, opening) };
  const describePlace = ({ file, line }: Range): string => `${relativePath(absolutePath('.'), file)}:${line}`;
  const name = settings.protocol ?? settings.id;
  const noun = settings.protocol === undefined ? 'the chart' : 'the protocol';
  const subject = `${noun} ${name === undefined ? '' : `${quoted(name)} `}at ${describePlace(opening)}`;
  return writePromela(implementation, { subject, range: opening, describePlace });
}

function obstaclesIn(charts: readonly ChartResult[], range: Range): Finding[] {
  const obstacles = charts
    .flatMap(({ findings }) => findings)
    .filter(({ rule, kind }) => rule === 'causal-cycle' || rule === 'fifo' || kind === 'dead-end');
  if (obstacles.length > 0) return obstacles;
  const message = "The participants' automata could not be worked out within the budget.";
  const remedy = 'draw fewer branches side by side, leave out a large loop bound, or raise `budget` in the config.';
  return [{ rule: 'convert', severity: 'error', message, range, related: [], remedy }];
}
