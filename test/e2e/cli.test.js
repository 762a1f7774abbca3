import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { RULES } from '@msclint/checkers';
import { describe, expect, test } from 'vitest';
import { fence, TRIANGLE } from '../support/charts.js';
import { checkAsJson, msclint } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

const RACY = fence('msc', ...TRIANGLE);
const SOUND = fence('msc id=greeting', 'A->>B: hello');
const placesOf = ({ diagnostics }) => diagnostics.map(({ rule, file, line }) => `${rule} ${file}:${line}`);
const check = (files, ...args) => checkAsJson(args, { cwd: folderWith(files) });

describe('check', () => {
  test('prints one JSON object with every chart and finding', () => {
    const { status, ...report } = check({ 'docs/a.md': `# Title\n\n${fence('msc id=checkout', ...TRIANGLE)}` });
    expect(status).toBe(1);
    expect(report).toMatchSnapshot();
  });

  test("each msc of a Z.120 fence is listed at the fence's line", () => {
    const text = fence('msc', 'msc top; initial connect L; L: reference part; endmsc;', 'msc part; endmsc;');
    const { charts, diagnostics } = check({ 'a.md': `Text\n\n${text}` });
    expect(charts.map(({ id, line }) => [id, line])).toEqual([
      ['top', 3],
      ['part', 3],
    ]);
    expect(diagnostics).toMatchObject([
      { rule: 'deadlock', line: 4, chartLine: 3, remedy: expect.stringContaining('`final`') },
    ]);
  });

  test('ends with 0 for warnings, unless there are too many', () => {
    const cwd = folderWith({ 'a.md': fence('msc', 'A->>B: start', 'C->>A: news') });
    expect(
      [[], ['--max-warnings', '1'], ['--max-warnings=0']].map((flags) => msclint(['check', ...flags], { cwd }).status),
    ).toEqual([0, 0, 1]);
  });

  test('--strict reads plain fences strictly', () => {
    const files = { 'a.md': fence('mermaid', 'sequenceDiagram', ...TRIANGLE) };
    expect([check(files).status, check(files, '--strict').status]).toEqual([0, 1]);
  });

  test('says so when it finds no chart', () => {
    expect(msclint(['check'], { cwd: folderWith({ 'a.md': 'Prose.' }) })).toMatchObject({
      status: 0,
      stdout: 'No charts found.\n',
    });
  });

  test('finds files by any extension in any case, less what git ignores', () => {
    const mermaid = `sequenceDiagram\n${TRIANGLE.join('\n').replaceAll('->>', '-)')}`;
    const files = {
      'a.MD': RACY,
      '.github/b.markdown': RACY,
      'c d/é.mdx': RACY,
      'e.mmd': mermaid,
      'f.txt': RACY,
      'out/g.md': RACY,
      'node_modules/h.md': RACY,
      '.gitignore': 'out\n',
    };
    expect(placesOf(check(files))).toEqual([
      'race .github/b.markdown:4',
      'race a.MD:4',
      'race c d/é.mdx:4',
      'race e.mmd:4',
    ]);
    expect(placesOf(check(files, 'out', '**/*.mdx', 'out/g.md'))).toEqual(['race c d/é.mdx:4', 'race out/g.md:4']);
  });

  test('a file that cannot be read is an error, and hides nothing', () => {
    const report = check({ 'a.md': Buffer.from(`\uFEFF${RACY}`, 'utf16le'), 'b.md': `\uFEFF${RACY}` });
    expect(placesOf(report)).toEqual(['syntax a.md:1', 'race b.md:4']);
    expect(report.diagnostics[0]).toMatchObject({ message: expect.stringContaining('not UTF-8'), chartLine: null });
  });

  test('control characters in labels do not reach the terminal', () => {
    const { stdout } = msclint(['check'], {
      cwd: folderWith({ 'a.md': fence('msc', 'A->>C: \u001b[2Jone\u0007', 'B->>C: #27;[31mtwo') }),
    });
    expect(stdout).toContain('[31mtwo');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test('underlines line up after tabs and wide characters', () => {
    const { stdout } = msclint(['check'], { cwd: folderWith({ 'a.md': fence('msc', '\tA->>C: 注文; B->>C: x') }) });
    expect(stdout).toContain(
      ['2 |   A->>C: 注文; B->>C: x', '  |                ^^^^^^^^ can overtake it'].join('\n  '),
    );
  });
});

describe('the config file', () => {
  test.each([
    ['msclint.config.json', '{ "channels": "mailbox" }'],
    ['msclint.config.mjs', "export default { channels: 'mailbox' };"],
    ['msclint.config.js', "module.exports = { channels: 'mailbox' };"],
    ['msclint.config.ts', "const channels: string = 'mailbox';\nexport default { channels };"],
  ])('%s is found from a folder below it', (name, text) => {
    const cwd = path.join(folderWith({ [name]: text, 'docs/a.md': RACY }), 'docs');
    expect(checkAsJson([], { cwd })).toMatchObject({ status: 0, charts: [{ transports: [{ channels: 'mailbox' }] }] });
  });

  test('ids resolve over its folder, and only the given files are reported', () => {
    const files = { 'a.md': fence('msc', 'Note over A: ref: greeting'), 'parts/b.md': SOUND + RACY };
    expect(placesOf(check(files, 'a.md'))).toEqual(['unknown-chart a.md:2']);
    expect(check({ ...files, 'msclint.config.json': '{}' }, 'a.md')).toMatchObject({
      status: 0,
      charts: [{ file: 'a.md' }],
    });
  });

  test('a race that a given file brings about is reported, wherever it stands', () => {
    const files = {
      'a.md': fence('msc', 'C->>B: first', 'Note over A: ref: greeting'),
      'b.md': SOUND,
      'msclint.config.json': '{}',
    };
    expect(placesOf(check(files, 'a.md'))).toEqual(['race b.md:2']);
  });

  test('each file is checked under the one nearest to it', () => {
    const chart = fence('msc', 'A->>B: one', 'A->>B: two');
    const config = JSON.stringify({ channels: 'unordered', exclude: ['old.md'] });
    const files = { 'a.md': chart, 'udp/b.md': chart, 'udp/old.md': chart, 'udp/msclint.config.json': config };
    for (const args of [[], ['a.md', 'udp'], ['udp']])
      expect(placesOf(check(files, ...args))).toEqual(['race udp/b.md:3']);
  });

  test('rules sets severities, and turns rules off', () => {
    const withLevel = (level) =>
      check({ 'a.md': RACY, 'msclint.config.json': JSON.stringify({ rules: { race: level } }) });
    expect(withLevel('warning')).toMatchObject({ status: 0, diagnostics: [{ severity: 'warning' }] });
    expect(withLevel('off').diagnostics).toEqual([]);
    expect(withLevel('off').charts[0].verdicts).not.toHaveProperty('race');
  });

  test('exclude leaves files out', () => {
    const files = {
      'docs/a.md': SOUND,
      'docs/old/b.md': RACY,
      'docs/c.draft.md': RACY,
      'msclint.config.json': '{ "exclude": ["docs/old", "**/*.draft.md"] }',
    };
    for (const args of [[], ['docs']])
      expect(check(files, ...args).charts.map(({ file }) => file)).toEqual(['docs/a.md']);
  });
});

describe('::msc{src=…}', () => {
  const CHART = `sequenceDiagram\n${TRIANGLE.join('\n')}`;

  test('checks the file once, under the settings of the directive', () => {
    const report = check({ 'docs/a.md': '::msc{src=./flow.mmd reading=strict}', 'docs/flow.mmd': CHART });
    expect([placesOf(report), report.charts.length]).toEqual([['race docs/flow.mmd:4'], 1]);
  });

  test('reads nothing outside the project, even through a link', () => {
    const folder = folderWith({
      'secret.mmd': CHART,
      'project/a.md': '::msc{src=../secret.mmd}\n\n::msc{src=./link.mmd}\n\n::msc{src=./gone.mmd}',
    });
    symlinkSync('../secret.mmd', path.join(folder, 'project/link.mmd'));
    const { charts, diagnostics } = checkAsJson(['a.md'], { cwd: path.join(folder, 'project') });
    expect(charts).toEqual([]);
    expect(diagnostics.map(({ message }) => message)).toEqual([
      '`../secret.mmd` is outside the project.',
      '`./link.mmd` is outside the project.',
      '`./gone.mmd` does not exist.',
    ]);
  });
});

test.each([
  [['chek'], {}, 'write `check`'],
  [['check', '--strikt'], {}, 'write `--strict`'],
  [['check', '--format', 'xml'], {}, 'use one of `pretty` or `json`'],
  [['check', '--max-warnings', 'few'], {}, 'takes a whole number'],
  [['check', 'missing.md'], {}, 'missing.md does not exist'],
  [['check', '*.mdx'], {}, 'matches no Markdown or chart file'],
  [['check', 'a.txt'], { 'a.txt': '' }, 'is not a file that msclint reads'],
  [
    ['check'],
    { 'msclint.config.json': '{ "channel": "sync" }' },
    'msclint.config.json: There is no setting `channel`. Fix: write `channels`.',
  ],
  [['check'], { 'msclint.config.json': '{ "exclude": "old" }' }, '`exclude` must be a list of globs'],
  [['check'], { 'msclint.config.json': '{' }, 'msclint.config.json cannot be loaded'],
  [['check'], { 'msclint.config.json': '{}', 'msclint.config.js': '' }, 'are both config files'],
  [['check'], { 'msclint.config.json': '{ "rules": { "race": "warn" } }' }, '`warn` is no level for `race`'],
  [['check'], { 'msclint.config.json': '{ "rules": { "rase": "off" } }' }, 'write `race`'],
  [['render'], {}, 'add `--out DIR`'],
  [['render', '--out', 'a.md'], {}, 'cannot be written'],
  [['explain', 'rase'], {}, 'write `race`'],
])('%j with %j cannot run', (args, files, text) => {
  const { status, stderr } = msclint(args, { cwd: folderWith({ 'a.md': SOUND, ...files }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(text)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('render draws each chart that can be read, under a name of its own, even when the check fails', () => {
  const cwd = folderWith({
    'a.md': RACY + fence('msc', 'A->') + fence('msc id=../../Up', 'A->>B: x'),
    'a.mdx': RACY,
    'v1/b.md': SOUND,
  });
  expect(msclint(['render', '--out', 'figures'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Drew 4 figures in figures.'),
  });
  expect(readdirSync(path.join(cwd, 'figures'), { recursive: true }).toSorted((a, b) => (a < b ? -1 : 1))).toEqual([
    'a--up.svg',
    'a-1-2.svg',
    'a-1.svg',
    'v1',
    'v1/b-greeting.svg',
  ]);
  const figure = readFileSync(path.join(cwd, 'figures/a-1.svg'), 'utf8');
  expect(figure).toContain('Shop can receive');
  expect(figure).not.toContain(cwd);
});

test('explain lists the rules, and describes one', () => {
  expect(
    msclint(['explain'])
      .stdout.trim()
      .split('\n')
      .map((line) => line.split(' ')[0]),
  ).toEqual(RULES.map(({ name }) => name));
  expect(msclint(['explain', 'race/early'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^race: .*acknowledgement/s),
  });
});

test('one file of a protocol is checked with the other scenarios of its folder', () => {
  const scenario = (...lines) => ['```msc protocol=p', ...lines, '```', ''].join('\n');
  const cwd = folderWith({ 'a.md': scenario('A->>B: call'), 'b.md': scenario('B->>A: ring') });
  expect(checkAsJson(['a.md'], { cwd }).charts).toMatchObject([{ file: 'a.md', verdicts: { deadlock: 'violated' } }]);
});
