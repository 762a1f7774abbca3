import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const PLACES = {
  line: (value) => `%% msc: channels=${value}`,
  info: (value) => `channels=${value}`,
  directive: (value) => `{channels=${value}}`,
  frontMatter: (value) => `  channels: ${value}`,
};

function pageWith(values) {
  const at = (place) => (values[place] ? PLACES[place](values[place]) : '');
  return `---\nmsc:\n${at('frontMatter')}\n---\n:::msc${at('directive')}\n${fence(`msc ${at('info')}`, at('line'), 'A->>B: x')}:::\n`;
}

test('the nearest place wins', () => {
  const values = { line: 'sync', info: 'mailbox', directive: 'unordered', frontMatter: 'unbuffered' };
  const seen = [0, 1, 2, 3, 4].map((skipped) => {
    const { results } = checkMarkdown(pageWith(Object.fromEntries(Object.entries(values).slice(skipped))), {
      channels: 'fifo-per-label',
    });
    return results[0].transports[0].channels;
  });
  expect(seen).toEqual([...Object.values(values), 'fifo-per-label']);
});

test.each([
  ['line', 7],
  ['info', 6],
  ['directive', 5],
  ['frontMatter', 3],
])('a misspelt value in the %s is an error there, and the chart is not passed', (place, line) => {
  const { diagnostics, results } = checkMarkdown(pageWith({ [place]: 'mailbx' }));
  expect(diagnostics).toMatchObject([{ rule: 'settings', range: { line }, remedy: 'write `mailbox`.' }]);
  expect(results[0].verdicts.race).toBe('skipped');
});

test.each([
  ['chanels=sync', 'There is no setting `chanels`.', 'write `channels`.'],
  [
    'channels=tcp',
    '`tcp` is not a value of `channels`.',
    'use one of `fifo`, `fifo-per-label`, `mailbox`, `unordered`, `unbuffered` or `sync`.',
  ],
  ['id', '`id` has no value.', 'write `id=…`.'],
  ['id=a id=b', '`id` is set twice, to different values.', 'remove one.'],
  ['allow=races', 'There is no rule `races`.', 'write `race`.'],
  ['constructor=x', 'There is no setting `constructor`.', expect.stringContaining('use one of')],
])('%s', (info, message, remedy) => {
  expect(checkMarkdown(fence(`msc ${info}`, 'A->>B: x')).diagnostics).toMatchObject([
    { rule: 'settings', message, remedy },
  ]);
});

test('values may be quoted, and lists may have spaces', () => {
  const [{ chart }] = checkMarkdown(
    fence(String.raw`msc title="A \"b\" c" allow=race, fifo reason='it is = fine' id = x`, 'A->>B: x'),
  ).results;
  expect(chart.settings).toMatchObject({
    title: 'A "b" c',
    allow: [{ name: 'race' }, { name: 'fifo' }],
    reason: 'it is = fine',
    id: 'x',
  });
});

test("a mermaid fence keeps other tools' options, but not a slip for one of ours", () => {
  const found = (info) => checkMarkdown(fence(`mermaid ${info}`, 'sequenceDiagram', 'A->>B: x')).found;
  expect(found('{1-3} theme=dark expandable actions={false}')).toEqual([]);
  expect(found('readng=strict')).toEqual(['settings:error@1']);
});

test('a setting written without its = is shown with it', () => {
  expect(checkMarkdown(fence('msc', '%% msc: channels unordered')).diagnostics[0].remedy).toBe(
    'write `%% msc: channels=unordered`.',
  );
});

test('front matter that cannot be read is an error, with or without a chart', () => {
  for (const matter of [
    '---\nmsc: strict\n---\n',
    '---\nmsc:\n  a: [\n---\n',
    '+++\n[msc]\nchannels = "sync"\n+++\n',
  ]) {
    expect(checkMarkdown(matter).diagnostics.map(({ rule }) => rule)).toEqual(['settings']);
  }
});

test.each(['%% msc reading=strict', '%% msclint: reading=strict'])('%s is not passed over', (line) => {
  expect(checkMarkdown(fence('mermaid', 'sequenceDiagram', line, 'A->>B: x')).found).toEqual(['settings:error@3']);
});

test.each(['MSC:\n  channels: sync', 'msc.channels: sync', 'msclint:\n  channels: sync'])(
  'nor is the front matter %j',
  (matter) => {
    expect(checkMarkdown(`---\n${matter}\n---\n${fence('msc', 'A->>B: x')}`).found).toEqual(['settings:error@2']);
  },
);

test.each([
  '---\rmsc:\r  channels: sync\r---\r',
  '---\nmsc:\n  channels: sync\n...\n',
  '---\nusual: &usual sync\nmsc:\n  channels: *usual\n---\n',
])('the front matter %j is read', (matter) => {
  expect(checkMarkdown(`${matter}\n${fence('msc', 'A->>B: x')}`).results[0].transports[0].channels).toBe('sync');
});
