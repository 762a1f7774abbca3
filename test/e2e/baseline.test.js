import { chmodSync, cpSync, lstatSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { defaultBaseline, Project } from '@msclint/project';
import remarkMsclint from 'msclint/remark';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { describe, expect, test, vi } from 'vitest';
import { fence, TRIANGLE } from '../support/charts.js';
import { checkAsJson, msclint } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folder.js';

vi.setConfig({ testTimeout: 60_000 });

const NAME = 'msclint-baseline.json';
const RACY = fence('msc', ...TRIANGLE);
const OTHER = fence('msc', 'X->>Z: one', 'Y->>Z: two');
const textIn = (cwd, name = NAME) => readFileSync(path.join(cwd, name), 'utf8');
const filesIn = (cwd) => Object.keys(JSON.parse(textIn(cwd)).files);

function projectOf(cwd, names) {
  const root = cwd.replaceAll(path.sep, '/');
  const project = new Project({ root, boundary: root, gitignore: false, baseline: defaultBaseline(root, root, root) });
  const files = names?.map((name) => `${root}/${name}`);
  if (files) project.loadAround(files, []);
  else project.loadRoot();
  return { project, files: files ?? project.files() };
}

function update(cwd, names) {
  const { project, files } = projectOf(cwd, names);
  return project.updateBaseline(files);
}

/** Such as `{ found: ['race a.md:4'], baselined: 1, stale: 0 }`. */
function check(cwd, names) {
  const { project, files } = projectOf(cwd, names);
  const { diagnostics, baselined, staleBaseline } = project.analyse().outcome(files);
  const found = diagnostics
    .filter(({ severity }) => severity !== 'info')
    .map(({ rule, range }) => `${rule} ${path.basename(range.file)}:${range.line}`);
  return { found, baselined, stale: staleBaseline };
}

function recorded(files, changes = {}) {
  const cwd = folderWith(files);
  update(cwd);
  writeFiles(cwd, changes);
  return cwd;
}

describe('a finding stays known', () => {
  const indented = (prefix) => RACY.replace(/^(?=.)/gm, prefix);

  test.each([
    ['other text is edited', { 'a.md': `# Title\n\n${fence('msc', 'A->>B: hi')}\n${RACY}` }],
    ['its chart is in a list', { 'a.md': `- Item\n\n${indented('  ')}` }],
    ['its chart is quoted', { 'a.md': indented('> ') }],
    ['lines end in CRLF', { 'a.md': RACY.replaceAll('\n', '\r\n') }],
    ['its line is spaced out', { 'a.md': RACY.replace('Bank->>Shop:', '  Bank ->> Shop :') }],
    ['its chart gains a participant', { 'a.md': fence('msc id=more', ...TRIANGLE, 'Shop->>Post: parcel') }],
    ['its chart moves to another file', { 'a.md': 'Moved.', 'sub/b.md': RACY }],
  ])('when %s', (_, changes) => {
    const cwd = recorded({ 'a.md': RACY }, changes);
    for (const names of [undefined, [Object.keys(changes).at(-1)]])
      expect(check(cwd, names)).toEqual({ found: [], baselined: 1, stale: 0 });
  });

  test('when a release rewords it, or ends its run elsewhere', () => {
    const choice = ['alt', 'A->>B: call', 'B-->>A: ok', 'else', 'B->>A: ring', 'A-->>B: yes', 'end'];
    const cwd = recorded({ 'a.md': fence('msc', ...choice) });
    const baseline = JSON.parse(textIn(cwd));
    for (const entry of baseline.files['a.md']) entry.message = 'Other words.';
    baseline.files['a.md'].find(({ kind }) => kind === 'stuck').at = 'A-->>B: yes';
    writeFiles(cwd, { [NAME]: JSON.stringify(baseline) });
    expect(check(cwd)).toMatchObject({ found: [], stale: 0 });
  });

  test('when the prose round a broken link is edited', () => {
    const cwd = recorded({ 'a.md': 'See :msc[gone].' }, { 'a.md': 'Now read :msc[gone], or :msc[lost].' });
    expect(check(cwd)).toEqual({ found: ['unknown-chart a.md:1'], baselined: 1, stale: 0 });
  });
});

describe('a finding is new', () => {
  test('in a copy of its chart, whichever files are checked', () => {
    const cwd = recorded({ 'm.md': RACY }, { 'a.md': RACY });
    expect(check(cwd).found).toEqual(['race a.md:4']);
    expect(check(cwd, ['a.md']).found).toEqual(['race a.md:4']);
    rmSync(path.join(cwd, 'm.md'));
    writeFiles(cwd, { 'b.md': RACY });
    expect([check(cwd, ['a.md']).found, check(cwd, ['b.md']).found]).toEqual([[], ['race b.md:4']]);
  });

  test('if it is a second one on an equal line', () => {
    expect(check(recorded({ 'a.md': RACY }, { 'a.md': RACY + RACY })).found).toEqual(['race a.md:9']);
    const twice = fence('msc', ...TRIANGLE, 'Shop-->>Buyer: done', ...TRIANGLE);
    expect(check(recorded({ 'a.md': RACY }, { 'a.md': twice })).found).toEqual(['race a.md:8']);
  });

  test('if it now speaks for one more place', () => {
    const page = (...ends) =>
      fence('mermaid', 'sequenceDiagram', 'A-)C: x', 'A->>B: y', 'alt', ...ends.join('\nelse\n').split('\n'), 'end');
    const cwd = recorded({ 'a.md': page('B->>C: z', 'B->>A: no') }, { 'a.md': page('B->>C: z', 'B->>C: z') });
    expect(check(cwd).found).toEqual([expect.stringMatching(/^race/)]);
  });

  test('in another chart of another file, although an entry is stale', () => {
    const cwd = recorded({ 'a.md': RACY }, { 'a.md': '', 'b.md': fence('msc', 'X->>Shop: hi', TRIANGLE[2]) });
    expect(check(cwd)).toEqual({ found: ['race b.md:3'], baselined: 0, stale: 1 });
  });
});

describe('an update', () => {
  test('of some paths keeps other files, drops deleted ones, and follows a renamed one', () => {
    const third = fence('msc', 'P->>R: p', 'Q->>R: q');
    const cwd = recorded({ 'kept.md': RACY, 'deleted.md': third, 'old.md': OTHER }, { 'kept.md': '' });
    renameSync(path.join(cwd, 'old.md'), path.join(cwd, 'renamed.md'));
    writeFiles(cwd, { 'new.md': third.replace(': q', ': r'), 'unchecked.md': third.replace(': q', ': s') });
    rmSync(path.join(cwd, 'deleted.md'));
    expect(update(cwd, ['new.md'])).toMatchObject({ total: 3, added: 1, removed: 1 });
    expect(filesIn(cwd)).toEqual(['kept.md', 'new.md', 'renamed.md']);
  });

  test('changes no byte after charts have moved within their file', () => {
    const namesakes = fence('msc', 'A->>C: m', 'B->>C: m');
    const cwd = recorded({ 'a.md': RACY + OTHER + namesakes }, { 'a.md': `Text.\n\n${namesakes}${OTHER}${RACY}` });
    const before = textIn(cwd);
    update(cwd);
    expect(textIn(cwd)).toBe(before);
  });

  test.skipIf(process.platform === 'win32')('follows a link, and keeps the mode', () => {
    const cwd = recorded({ 'a.md': RACY }, { 'b.md': OTHER });
    const [link, real] = [path.join(cwd, NAME), path.join(cwd, 'real.json')];
    renameSync(link, real);
    symlinkSync(real, link);
    chmodSync(real, 0o640);
    update(cwd);
    expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o640]);
    expect(filesIn(cwd)).toEqual(['a.md', 'b.md']);
  });
});

describe('the command line', () => {
  test('records findings in the current folder, and then fails only on new ones', () => {
    const cwd = folderWith({ 'docs/a.md': RACY });
    expect(msclint(['check', 'docs', '--update-baseline'], { cwd })).toMatchObject({
      status: 0,
      stderr: `${NAME} records 1 finding: 1 added, 0 removed.\n`,
    });
    const manual = textIn(path.join(import.meta.dirname, '../..'), 'site/src/content/docs/reference/baseline.md');
    expect(manual).toContain(textIn(cwd).replace('docs/a.md', 'docs/checkout.md'));
    expect(checkAsJson([], { cwd: path.join(cwd, 'docs') })).toMatchObject({
      status: 0,
      diagnostics: [],
      charts: [{ verdicts: { race: 'violated' } }],
    });
    expect(msclint(['check', '--no-baseline'], { cwd }).status).toBe(1);
    expect(msclint(['check', '--no-baseline', '--update-baseline'], { cwd }).status).toBe(2);
    writeFiles(cwd, { 'docs/b.md': OTHER });
    expect(checkAsJson([], { cwd })).toMatchObject({ status: 1, diagnostics: [{ file: 'docs/b.md' }] });
  });

  test('keeps a baseline beside each config file, or where that says', () => {
    const cwd = folderWith({
      'one/msclint.config.json': '{}',
      'one/a.md': RACY,
      'two/msclint.config.json': '{ "baseline": "lint/known.json" }',
      'two/lint/.keep': '',
      'two/a.md': RACY,
    });
    expect(msclint(['check', '--update-baseline'], { cwd }).status).toBe(0);
    expect(textIn(cwd, `one/${NAME}`)).toContain('"a.md"');
    expect(textIn(cwd, 'two/lint/known.json')).toContain('"../a.md"');
  });

  test.each([
    ['{\n<<<<<<< HEAD\n=======\n>>>>>>> b\n}', ':2: The baseline has a merge conflict. Fix: keep either side'],
    ['{\n"version": 1,\n}', ':3: The baseline is not valid JSON'],
    ['', ':1: The baseline is not valid JSON'],
    [
      '{\n"version": 2 }',
      ':2: The baseline has version 2, and this release of msclint reads only version 1. Fix: upgrade',
    ],
    ['[]', ':1: This is no baseline'],
    [
      '{ "version": 1, "files": {\n"a.md": [{ "rule": "race", "count": 0 }] } }',
      ':2: The baseline is damaged: entry 1 of `a.md` has no valid `count`',
    ],
  ])('refuses %j, and leaves it as it is', (text, message) => {
    const cwd = folderWith({ 'a.md': RACY, [NAME]: text });
    const { status, stderr } = msclint(['check', '--update-baseline'], { cwd });
    expect([status, textIn(cwd)]).toEqual([2, text]);
    expect(stderr).toContain(NAME + message);
  });
});

test('remark draws a known finding without failing, and notices changes to other files', () => {
  const cwd = recorded({ 'a.md': RACY, 'b.md': '' }, { 'b.md': RACY });
  const processor = unified().use(remarkParse).use(remarkMsclint).use(remarkRehype).use(rehypeStringify);
  const publish = (name) => processor.processSync(new VFile({ cwd, path: name, value: textIn(cwd, name) }));
  const published = publish('a.md');
  expect(published.messages).toEqual([]);
  expect(String(published)).toMatch(/Found: race.*Known error \(race\)/s);
  expect(() => publish('b.md')).toThrow('Shop can receive');
  writeFiles(cwd, { 'a.md': 'Moved.' });
  expect(publish('b.md').messages).toEqual([]);
  rmSync(path.join(cwd, NAME));
  expect(() => publish('b.md')).toThrow('Shop can receive');
});

// Users have committed files like this one. Never regenerate it.
test('a baseline of version 1 still excuses all its findings', () => {
  const cwd = folderWith({});
  cpSync(path.join(import.meta.dirname, 'fixtures/baseline-1'), cwd, { recursive: true });
  const entries = Object.values(JSON.parse(textIn(cwd)).files).flat();
  const total = entries.reduce((sum, { count = 1 }) => sum + count, 0);
  expect(check(cwd)).toMatchObject({ baselined: total, stale: 0 });
});
