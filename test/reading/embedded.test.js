import { parseMarkdown } from '@msclint/project';
import { findParts } from '@msclint/syntax';
import remarkDirective from 'remark-directive';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { checkFiles, fence, TRIANGLE } from '../support/charts.js';

const indented = (prefix, text) => text.replace(/^(?=.)/gm, prefix);
const SOURCE = ['sequenceDiagram', '%% msc: reading=strict', '', ...TRIANGLE].join('\n');
const RACY = fence('mermaid', SOURCE);
const NESTED = indented('    ', RACY);
const PROP = `<Mermaid graph={\`${SOURCE}\`} />\n`;
const check = (extension, text) => checkFiles({ [`page.${extension}`]: text });

test.each([
  ['an admonition', 'md', `!!! note "Title"\n\n${NESTED}`],
  ['an admonition with no blank line', 'md', `???+ note\n${NESTED}`],
  ['a tab in an admonition', 'md', `!!! example\n\n    === "One"\n\n        Text.\n\n${indented('\t', NESTED)}`],
  ['a tab in a list', 'md', `- Step\n\n    === "One"\n\n${indented('    ', NESTED)}`],
  ['an admonition in a quote', 'md', indented('> ', `!!! note\n${NESTED}`).replaceAll('\n\n', '\n>\n')],
  ['details with no blank line', 'md', `<details>\n<summary>More</summary>\n${RACY}</details>\n`],
  ['a prop', 'mdx', PROP],
  [
    'a prop after others',
    'mdx',
    `<Mermaid\n  wide {...rest}\n  config={{ a: '}' }}\n  chart={\n\`${SOURCE}\`\n}\n/>\n`,
  ],
  ['a prop in a tab, with CRLF', 'mdx', `<Tab>\n${indented('    ', PROP)}</Tab>\n`.replaceAll('\n', '\r\n')],
  ['a prop with escapes', 'mdx', `Text <Mermaid value={${JSON.stringify(SOURCE)}} />`],
])('a chart in %s is checked at its place and stays there, by either parser', (_, extension, text) => {
  const { diagnostics, results } = check(extension, text);
  expect(results).toMatchObject([{ chart: { staysInPlace: true } }]);
  const places = diagnostics.map(({ range }) =>
    text.split(/\r?\n/)[range.line - 1].slice(range.column - 1, range.endColumn - 1),
  );
  expect(places).toEqual(['Bank->>Shop: paid']);
  const source = { file: 'page', text };
  const isMdx = extension === 'mdx';
  const tree = unified()
    .use([remarkParse, remarkDirective, ...(isMdx ? [remarkMdx] : [])])
    .parse(text);
  expect(findParts(tree, source).parts).toEqual(findParts(parseMarkdown(text, isMdx), source).parts);
});

test("a prop is found in MDX with a host's extensions", () => {
  expect(check('mdx', `# Title {#title}\n\n${PROP}`).found).toEqual(['race/overtake:error@8']);
});

test('a fence right after a tag is an ordinary one in MDX', () => {
  const text = `<Tabs>\n<TabItem label="One">\n${RACY}</TabItem>\n</Tabs>\n\n<details>\n${RACY}</details>\n`;
  expect(check('mdx', text).results.map(({ chart }) => chart.staysInPlace)).toEqual([undefined, undefined]);
});

test('charts keep their order, and one in an HTML block hides none after it', () => {
  const text = [RACY, `<details>\n${RACY}</details>\n`, RACY, RACY, `!!! note\n${NESTED}`].join('\n');
  expect(check('md', text).results.map(({ chart }) => chart.range.line)).toEqual([1, 11, 21, 30, 40]);
});

test('a directive gives its settings to a prop', () => {
  const text = ':::msc{channels=sync}\n<Mermaid graph={`sequenceDiagram\nA->>B: x`} />\n:::\n';
  expect(check('mdx', text)).toMatchObject({
    found: [],
    results: [{ reading: 'strict', chart: { settings: { channels: 'sync' } } }],
  });
});

test.each([
  ['indented code', 'md', `Text\n\n${NESTED}`],
  ['indented code after an admonition', 'md', `!!! note\n    One.\n\nText\n\n${NESTED}`],
  ['an admonition in indented code', 'md', indented('    ', `!!! note\n${NESTED}`)],
  ['an admonition in a fence', 'md', `~~~md\n!!! note\n${NESTED}~~~\n`],
  ['a fence in a fence in an admonition', 'md', `!!! note\n\n${indented('    ', `\`\`\`\`md\n${RACY}\`\`\`\`\n`)}`],
  ['a comment', 'md', `<!--\n${RACY}-->\n`],
  ['a comment in details', 'md', `<details>\n<!--\n${RACY.replace('\n\n', '\n')}-->\n</details>\n`],
  ['pre', 'md', `<pre>\n${RACY}</pre>\n`],
  ['a prop in a fence', 'mdx', `~~~jsx\n${PROP}~~~\n`],
  ['a prop in a comment', 'mdx', `{/*\n${PROP}*/}\n`],
  ['a prop in a code span', 'mdx', 'Write `<Mermaid chart="sequenceDiagram; A" />`.'],
  ['a prop of another component', 'mdx', PROP.replace('Mermaid', 'Code')],
  ['a template with a substitution', 'mdx', PROP.replace('order', '${order}')],
  ['a string that is added to', 'mdx', PROP.replace('`}', '` + more}')],
  ['a string that is never closed', 'mdx', PROP.replace('`}', '')],
  ['a prop with a flowchart', 'mdx', '<Mermaid chart={`flowchart LR\na --> b`} />'],
])('%s holds no chart', (_, extension, text) => {
  expect(check(extension, text)).toMatchObject({ results: [], found: [] });
});
