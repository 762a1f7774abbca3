import {
  asCode,
  breadthFirst,
  type ChartResult,
  type Finding,
  listOf,
  quoted,
  suggestOneOf,
  UsageError,
} from '@msclint/core';
import {
  absolutePath,
  Analysis,
  findConfigFile,
  folderOfArgument,
  loadConfig,
  parseMarkdown,
  PrettyPrinter,
  printable,
  readPage,
} from '@msclint/project';
import { type Converted, convertCharts, fileBlock, findParts, type PageContent } from '@msclint/syntax';
import { checkFormat, parseFlags } from '../flags.ts';
import { chosenRoot, exportPromela, scenariosOf } from '../promela-export.ts';
import { type Verification, VERIFICATION_FLAGS, verify } from '../verification.ts';

/** The rules that leave the meaning of a chart unknown. */
const UNLINKED = new Set(['syntax', 'unknown-chart', 'duplicate-id', 'recursion']);

export function run(args: string[]): number {
  const { strict, config } = VERIFICATION_FLAGS;
  const flags = { strict, config, to: { type: 'string' }, chart: { type: 'string' } } as const;
  const { values, positionals } = parseFlags(args, flags);
  const [file, other] = positionals;
  if (values.to === undefined)
    throw new UsageError('`convert` needs a notation. Fix: add `--to mermaid`, `--to z120` or `--to promela`.');
  checkFormat(values.to, ['mermaid', 'z120', 'promela']);
  if (file === undefined || other !== undefined || folderOfArgument(file) === absolutePath(file))
    throw new UsageError('`convert` takes one file. Fix: name a Markdown page or a chart file.');
  const verification = verify([file], { ...values, 'no-baseline': true });
  const { analyses, sources, outcome } = verification;
  const all = analyses.flatMap((analysis) => analysis.outcome().results);
  const own = outcome.results.filter(({ chart }) =>
    [chart.range.file, sources.homeOf(chart)?.file].includes(absolutePath(file)),
  );
  const root = values.to === 'promela' ? chosenRoot(own, file, values.chart) : undefined;
  const results = withTargets(root ? scenariosOf(root, all) : chosenCharts(own, file, values.chart), all);

  const pageErrors = outcome.diagnostics.filter(({ chart, rule }) => !chart && rule !== 'unknown-chart');
  const unread = [...(values.chart === undefined ? pageErrors : []), ...results.flatMap(unreadParts)];
  if (unread.length > 0) return refuse(unread, verification);
  if (results.length === 0) throw new UsageError(`${printable(file)} holds no chart.`);
  if (root) {
    const model = exportPromela(root, results);
    if ('faults' in model) return refuse(model.faults, verification);
    process.stdout.write(model.text);
    return 0;
  }
  const output = convertCharts(results, values.to === 'z120' ? 'z120' : 'mermaid');
  if ('faults' in output) return refuse(output.faults, verification);
  process.stdout.write(output.text);
  const remarks = changedVerdicts(results, checkAgain(output, verification.folder, values.config));
  if (output.omitted.length > 0) remarks.unshift(`Left out: ${output.omitted.join('; ')}.`);
  for (const remark of remarks) process.stderr.write(`msclint: ${printable(remark)}\n`);
  return 0;
}

function refuse(faults: readonly Finding[], { sources }: Verification): number {
  const printer = new PrettyPrinter(sources, false);
  for (const fault of new Set(faults)) process.stderr.write(`${printer.finding({ ...fault, severity: 'error' })}\n`);
  process.stderr.write('msclint: Nothing was converted.\n');
  return 1;
}

function chosenCharts(own: readonly ChartResult[], file: string, id: string | undefined): ChartResult[] {
  const asked = own.filter(({ chart }) => id === undefined || chart.settings.id === id);
  if (id !== undefined && asked.length === 0) {
    const ids = own.flatMap(({ chart }) => chart.settings.id ?? []);
    const remedy = ids.length > 0 ? suggestOneOf(id, ids) : 'leave out `--chart`, or give the chart an id.';
    throw new UsageError(`No chart in ${printable(file)} has the id ${quoted(id)}. Fix: ${remedy}`);
  }
  return asked;
}

/** The charts that were asked for, and then all that they refer to. */
function withTargets(asked: readonly ChartResult[], all: readonly ChartResult[]): ChartResult[] {
  const resultOf = new Map(all.map((result) => [result.chart, result]));
  const targetsOf = ({ targets }: ChartResult): ChartResult[] =>
    [...targets.values()].flatMap((target) => resultOf.get(target) ?? []);
  return [...breadthFirst(asked, targetsOf).keys()];
}

function unreadParts({ chart, findings }: ChartResult): Finding[] {
  const problems = chart.problems.filter(({ rule, severity }) => severity === 'error' || rule === 'inconclusive');
  return problems.length > 0 ? problems : findings.filter(({ rule }) => UNLINKED.has(rule));
}

/** Checks the output as `check` would, were it a file beside the input. */
function checkAgain({ text, form }: Converted, folder: string, configFile: string | undefined): readonly ChartResult[] {
  const { config } = loadConfig(configFile ?? findConfigFile(folder));
  const file = `${folder}/converted`;
  const content: PageContent =
    form === 'markdown'
      ? findParts(parseMarkdown(text, false), { file, text })
      : { parts: [{ kind: 'chart', block: fileBlock(file, text, form) }], problems: [] };
  return new Analysis([readPage(file, text, content, { ...config, boundary: folder })], config).outcome().results;
}

function changedVerdicts(before: readonly ChartResult[], after: readonly ChartResult[]): string[] {
  return before.flatMap(({ chart, verdicts }, index) => {
    const changes = Object.entries(verdicts).flatMap(([rule, old]) => {
      const now = after[index]?.verdicts[rule] ?? old;
      return now === old ? [] : `${asCode(rule)} from ${old} to ${now}`;
    });
    const { id } = chart.settings;
    const name = id === undefined ? `the chart on line ${chart.range.line}` : quoted(id);
    return changes.length > 0 ? `The conversion changes verdicts of ${name}: ${listOf(changes)}.` : [];
  });
}
