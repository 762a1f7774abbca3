import { type Chart, type Finding, type Reference, settingComments } from '@msclint/core';
import { writeBasicMsc } from './basic.ts';
import { writeHighLevelMsc } from './high-level.ts';
import { Output } from './output.ts';
import { asName, instruction, remark } from './text.ts';

function writeMsc(name: string, output: Output): void {
  const { settings, title, reading, body, problems, unchecked = [], opening } = output.chart;
  for (const { rule, range } of problems)
    if (rule === 'inconclusive')
      output.refuse(range, 'what this means, since it was not understood', 'rewrite it as its warning suggests.');
  if (!body) return output.refuse(opening, 'a chart that could not be read', 'mend its errors first.');

  // Z.120 is strict unless it says otherwise.
  const own = { title, ...settings, id: undefined, reading: reading === 'strict' ? undefined : reading };
  for (const text of settingComments(own)) output.write(instruction(text));
  for (const part of unchecked) output.write(remark('left out', part));
  output.write(`msc ${asName(name)};`);
  output.indented(() => (body.kind === 'graph' ? writeHighLevelMsc(body, output) : writeBasicMsc(body, output)));
  output.write('endmsc;');
}

/** One document with all the charts, or what keeps them from being written. `nameOf` must give each its own name. */
export function writeZ120(
  charts: readonly Chart[],
  nameOf: (chart: Chart) => string,
  targetOf: (reference: Reference) => Chart | undefined,
): { text: string } | { faults: Finding[] } {
  const nameOfTarget = (reference: Reference): string => {
    const target = targetOf(reference);
    return target ? nameOf(target) : reference.id;
  };
  const outputs = charts.map((chart) => new Output(chart, nameOfTarget));
  for (const output of outputs) writeMsc(nameOf(output.chart), output);
  const faults = outputs.flatMap((output) => output.faults);
  if (faults.length > 0) return { faults };
  const head = `mscdocument ${asName(charts[0] ? nameOf(charts[0]) : 'charts')};`;
  return { text: `${[head, ...outputs.map(({ lines }) => lines.join('\n'))].join('\n\n')}\n` };
}
