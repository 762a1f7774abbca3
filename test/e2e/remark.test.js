import { readFileSync } from 'node:fs';
import path from 'node:path';
import remarkMsclint from 'msclint/remark';
import rehypeStringify from 'rehype-stringify';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { expect, test } from 'vitest';
import { fence, TRIANGLE } from '../support/charts.js';
import { folderWith, writeFiles } from '../support/folder.js';

const RACY = fence('msc', ...TRIANGLE);
const SOUND = fence('msc id=greeting', 'A->>B: hello');
const toHtml = (options, before = []) =>
  unified().use(remarkParse).use(before).use(remarkMsclint, options).use(remarkRehype).use(rehypeStringify);
const fileIn = (cwd, name) => new VFile({ cwd, path: name, value: readFileSync(path.join(cwd, name)) });
const summaries = ({ messages }) =>
  messages.map(({ ruleId, fatal, line, column }) => `${ruleId} ${fatal} ${line}:${column}`);

test('charts become figures, with their styles once and no raw HTML', () => {
  const html = String(
    toHtml().processSync(
      `${SOUND}\n:::msc[Again]\n${fence('mermaid', 'sequenceDiagram', 'A->>B: <img src=x>')}:::\n\nSee :msc[greeting].`,
    ),
  );
  expect(html.match(/<figure/g)).toHaveLength(2);
  expect(html.match(/<style/g)).toHaveLength(1);
  expect(html).toMatch(/id="msc-greeting".*<svg.*Again.*<a href="#msc-greeting"/s);
  expect(html).not.toMatch(/<img|<pre|:::/);
});

test('every finding is a message, and an error fails the run', async () => {
  const file = new VFile(
    RACY + fence('msc', 'A->>B: start', 'C->>A: news') + fence('mermaid', 'sequenceDiagram', ...TRIANGLE) + RACY,
  );
  await expect(toHtml().process(file)).rejects.toMatchObject({
    source: 'msclint',
    ruleId: 'race',
    line: 4,
    note: expect.stringContaining('Fix: have Shop'),
  });
  expect(summaries(file)).toEqual([
    'race true 4:1',
    'race false 8:1',
    'assumed-order undefined 14:1',
    'race true 19:1',
  ]);
});

test('with fail: false, errors are drawn', () => {
  expect(String(toHtml({ fail: false }).processSync(`${RACY}\n:msc[gone]`))).toMatch(
    /No chart has the id.*Shop can receive/s,
  );
});

test('options are settings, and a bad one is refused at once', () => {
  expect(toHtml({ channels: 'mailbox' }).processSync(RACY).messages).toEqual([]);
  expect(() => toHtml({ channels: 'mailbx' }).freeze()).toThrow('write `mailbox`');
});

test('text that only looks like a directive stays text, with or without remark-directive', () => {
  const text = 'At 12:30, a:b and :mscx.';
  for (const before of [[], [remarkDirective]])
    expect(String(toHtml({}, before).processSync(text))).toBe(`<p>${text}</p>`);
  expect(String(toHtml().processSync(':::note\nx[y]:z[0] items:msc[0]\n:::'))).toBe(
    '<p>:::note\nx[y]:z[0] items:msc[0]\n:::</p>',
  );
});

test('a pipeline that writes Markdown loses nothing', () => {
  const text = `---\na: 1\n---\n\nAt 12:30 see :msc[greeting] a:b.\n\n${SOUND}\n:::msc[Caption]{#two}\n${fence('msc', 'A->>B: x')}:::\n\n::msc{ref="two"}\n`;
  expect(
    String(unified().use([remarkParse, remarkFrontmatter, remarkMsclint, remarkStringify]).processSync(text)),
  ).toBe(text);
});

test('ids resolve across files, and a change in another file is never missed', () => {
  const cwd = folderWith({
    'spec/whole.md': `${fence('msc', 'A->>B: first', 'Note over A: ref: greeting')}\n:msc[greeting]`,
    'my parts.md': SOUND,
  });
  const processor = toHtml({ fail: false });
  expect(processor.processSync(fileIn(cwd, 'spec/whole.md'))).toMatchObject({
    messages: [],
    value: expect.stringContaining('href="../my%20parts.md#msc-greeting"'),
  });
  writeFiles(cwd, { 'my parts.md': SOUND.replace('A->>', 'C->>') });
  const file = processor.processSync(fileIn(cwd, 'spec/whole.md'));
  expect([summaries(file), file.messages[0].reason]).toEqual([
    ['race true 3:1'],
    expect.stringMatching(/^\.\.\/my parts\.md:2:1: B can receive/),
  ]);
});

test('a scenario is checked with the others of its folder, and their run is drawn once', () => {
  const scenario = (way) => fence('msc protocol=level', `A->>B: ${way}`, `C->>D: ${way}`);
  const cwd = folderWith({ 'up.md': scenario('up'), 'other/down.md': scenario('down') });
  const processor = toHtml({ fail: false });
  const publish = (name) => String(processor.processSync(fileIn(cwd, name)));
  expect(publish('up.md')).toMatch(/Proved: no [^.]*implied scenario/);
  writeFiles(cwd, { 'down.md': scenario('down') });
  const pages = ['up.md', 'down.md'].map(publish);
  for (const html of pages) expect(html).toMatch(/Found: [^.]*implied scenario/);
  expect(pages.filter((html) => html.includes('>A run that is not specified<'))).toHaveLength(1);
});

test('a protocol can be shown again, and its views quote their lines but name no folder', () => {
  const cwd = folderWith({
    'spec/a.md': fence('msc protocol=ping', 'A->>B: one') + fence('msc protocol=ping', 'A->>B: two'),
    'b.md': '::msc{ref=ping}\n\n::msc[Sender]{ref=ping view=automaton participant=A}',
  });
  const html = String(toHtml().processSync(fileIn(cwd, 'b.md')));
  expect(html.match(/(?<= id=")[^"]+/g)).toEqual(['msc--repeat-1', 'msc--repeat-1-2', 'msc--repeat-2']);
  expect(html).toMatch(/<title>a\.md:5: A->>B: two<\/title>.*>Sender</s);
  expect(html).not.toContain(cwd);
});

test('the text that it is given counts, not the file on disk', () => {
  const cwd = folderWith({ 'a.md': SOUND });
  expect(
    summaries(
      toHtml({ fail: false }).processSync(
        new VFile({ cwd, path: 'a.md', value: fence('msc id=greeting', ...TRIANGLE) }),
      ),
    ),
  ).toEqual(['race true 4:1']);
});

test('the config file and the front matter count, even when the host has stripped that', () => {
  const body = fence('msc', 'A->>B: one', 'A->>B: two');
  const cwd = folderWith({
    'msclint.config.json': '{ "channels": "sync" }',
    'a.md': RACY,
    'b.md': `---\nmsc:\n  channels: unordered\n---\n\n${body}`,
  });
  expect(toHtml().processSync(fileIn(cwd, 'a.md')).messages).toEqual([]);
  expect(summaries(toHtml({ fail: false }).processSync(new VFile({ cwd, path: 'b.md', value: body })))).toEqual([
    'race true 8:1',
  ]);
});

test('a tree that comes without its file is checked all the same', async () => {
  const processor = toHtml();
  const tree = processor.parse(`:::msc\n${fence('msc channels=unordered', 'A->>B: one', 'A->>B: two')}:::\n`);
  await expect(processor.run(tree)).rejects.toMatchObject({ ruleId: 'race', line: 4 });
});

test('a chart that is no node is reported, and its page stays as it was', () => {
  const text = `!!! note\n\n${RACY.replace('msc', 'msc id=nested').replace(/^(?=.)/gm, '    ')}`;
  const file = toHtml({ fail: false }).processSync(text);
  expect(summaries(file)).toEqual(['race true 6:5']);
  expect(String(file)).toBe(String(unified().use([remarkParse, remarkRehype, rehypeStringify]).processSync(text)));
  const showing = String(toHtml({ fail: false }).processSync(`${text}\n::msc{ref=nested}\n\n:msc[nested]`));
  expect(showing.match(/<figure/g)).toHaveLength(1);
  expect(showing).not.toContain('href="#msc-nested"');
});
