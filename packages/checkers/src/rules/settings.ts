import { asCode, inputError, suggestOneOf } from '@msclint/core';
import { unknownNames } from '../behaviour/vocabulary.ts';
import { reportedWhileReading, type Rule } from '../rule.ts';

const reported = reportedWhileReading('settings');

export const settings: Rule = {
  name: 'settings',
  summary: 'A setting has an unknown key or value.',
  explanation: `A misspelt setting would have the chart checked under other assumptions than its author means, so it is an error, and the chart is not checked until it is corrected. The message suggests the closest valid word.

Settings are \`key=value\`, in a \`%% msc:\` line, the fence's info string, a directive's attributes, the front matter under \`msc:\`, or the config file. The nearest place wins.`,
  check(use, { rules }) {
    const { settings: own, waivers } = use.chart;
    const mentions = [...(own.expect ?? []), ...(own.allow ?? []), ...waivers.flatMap((waiver) => waiver.rules)];
    const faults = [...reported(use), ...unknownNames(use).map((finding) => ({ finding }))];
    if (mentions.length === 0) return faults;
    const names = rules.flatMap(({ name, kinds = [] }) => [name, ...kinds.map((kind) => `${name}/${kind}`)]);
    const unknown = mentions
      .filter(({ name }) => !names.includes(name))
      .map(({ name, range }) =>
        inputError('settings', range, `There is no rule ${asCode(name)}.`, suggestOneOf(name, names)),
      );
    return [...faults, ...unknown.map((finding) => ({ finding }))];
  },
};
