import { findParts } from '@msclint/syntax';
import { parseMarkdown } from '@msclint/project';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { checkFiles, checkMarkdown, fence, TRIANGLE } from '../support/charts.js';

const indented = (prefix, text) => text.replace(/^(?=.)/gm, prefix);
const RACY = fence('msc', ...TRIANGLE);

const PAGES = {
  'at the top': RACY,
  'after front matter': `---\ntitle: é😀\n---\n\n${RACY}`,
  'in a quote in a list': `1. Step\n\n${indented('   > ', RACY)}`,
  'in a list, indented with a tab': `- Step\n\n${indented('\t', RACY)}`,
  'with CRLF': `Text\n\n${RACY}`.replaceAll('\n', '\r\n'),
  'with tildes and capitals': RACY.replaceAll('```', '~~~~').replace('msc', 'MSC'),
  'with its language in braces': RACY.replace('msc', '{.msc id=a}'),
  'without a closing fence': RACY.slice(0, -5),
  'in details': `<details>\n<summary>More</summary>\n\n${RACY}\n</details>`,
  'in a directive in a directive': `::::tip\n:::msc[Caption]\n${fence('Mermaid', 'sequenceDiagram', ...TRIANGLE)}:::\n::::`,
  'with Mermaid front matter and comments': fence('msc', '---', 'title: T', '---', '%% a comment', '', ...TRIANGLE),
  'on one line': fence('msc', TRIANGLE.join('; ')),
};

function expectRaceAtItsText(text, { diagnostics }) {
  expect(diagnostics).toHaveLength(1);
  const { line, column, endColumn } = diagnostics[0].range;
  expect(text.split(/\r?\n/)[line - 1].slice(column - 1, endColumn - 1)).toBe('Bank->>Shop: paid');
}

test.each(Object.keys(PAGES))('a chart %s is found at its exact place, by either parser', (name) => {
  const text = PAGES[name];
  expectRaceAtItsText(text, checkMarkdown(text));
  const source = { file: 'page.md', text };
  const byRemark = findParts(unified().use([remarkParse, remarkFrontmatter, remarkDirective]).parse(text), source);
  expect(findParts(parseMarkdown(text, false), source).parts).toEqual(byRemark.parts);
});

test.each([
  ['plain MDX', 'import { Tab } from "./tabs";\n\n'],
  ["MDX with a host's extensions", '# Title {#title}\n\n<!-- a comment -->\n\n'],
])('a chart indented in a component is found in %s', (_, start) => {
  const text = `${start}<Tabs>\n  <Tab>\n${indented('    ', RACY)}  </Tab>\n</Tabs>\n`;
  const checked = checkFiles({ 'page.mdx': text });
  expect(checked.results).toHaveLength(1);
  expectRaceAtItsText(text, checked);
});

test('other fences are no charts', () => {
  const others = [
    fence('mermaid', 'flowchart LR', 'a --> b'),
    fence('mermaid', 'stateDiagram-v2', '[*] --> Idle'),
    fence('mscx', 'x'),
    `\`\`\`\`md\n${RACY}\`\`\`\`\n`,
    indented('    ', `\n${RACY}`),
  ];
  expect(checkMarkdown(`${others.join('\n')}\nAt 12:30, a:msc, items:msc[0] and :mscx[y].`)).toMatchObject({
    results: [],
    found: [],
  });
});

test('the reading follows the fence, the directive and the settings', () => {
  const sequence = (info, ...lines) => fence(`mermaid ${info}`, 'sequenceDiagram', ...lines, 'A->>B: x');
  const text = [
    sequence(''),
    sequence('', '%% msc: reading=strict'),
    `:::msc\n${sequence('')}:::\n`,
    fence('msc', 'A->>B: x'),
    sequence('reading=informal'),
  ].join('');
  const readings = (config) => checkMarkdown(text, config).results.map(({ reading }) => reading);
  expect(readings({})).toEqual(['informal', 'strict', 'strict', 'strict', 'informal']);
  expect(readings({ reading: 'strict' })).toEqual(['strict', 'strict', 'strict', 'strict', 'informal']);
});

test('a state diagram is a graph of charts once it has an msc line', () => {
  const { results } = checkMarkdown(fence('mermaid', 'stateDiagram', '%% msc: id=g', '[*] --> [*]'));
  expect(results).toMatchObject([{ reading: 'strict', chart: { kind: 'graph' } }]);
});

test.each([
  [':::msc\nNo chart.\n:::\n', 'holds no chart'],
  [`:::msc\n${fence('msc', 'A->>B: x')}\nMore text.\n`, 'is never closed'],
  [`:::msc[Caption] {channels=sync}\n${fence('msc', 'A->>B: x')}:::\n`, 'not a well-formed directive'],
  ['::: msc\n', 'not a well-formed directive'],
  ['::msc {ref=a}\n', 'not a well-formed directive'],
  ['::msc\n', 'needs either `ref` or `src`'],
  [`::msc{ref=a channels=sync}\n\n${fence('msc id=a', 'A->>B: x')}`, '`channels` cannot be set here'],
])('%j is an error', (text, message) => {
  expect(checkMarkdown(text).diagnostics).toMatchObject([
    { range: { line: 1 }, message: expect.stringContaining(message) },
  ]);
});
