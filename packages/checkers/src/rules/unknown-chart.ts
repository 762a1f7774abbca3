import { reportedWhileReading, type Rule } from '../rule.ts';

export const unknownChart: Rule = {
  name: 'unknown-chart',
  summary: 'A reference or a link names an id that no chart has.',
  explanation: `A \`ref:\` note, a state of a graph, \`:msc[id]\` and \`::msc{ref=id}\` each name a chart by its \`id\` setting.

Ids are looked up in the folder of the config file, or without one in the paths that you give. Correct the name, give the chart its id, or check the file that holds it too.`,
  check: reportedWhileReading('unknown-chart'),
};
