import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fragmentsOfKind } from '@msclint/core';
import { findParts } from '@msclint/syntax';
import { parseMarkdown } from '@msclint/project';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { checkFiles } from '../support/charts.js';
import { checkAsJson, msclint } from '../support/cli.js';

const ARROWS = { filled: '>>', none: '>', open: ')', cross: 'x' };

/** Mermaid's own record keeps `<br>` and character references as written. */
const comparable = (text) =>
  text
    .replace(/<br\s*\/?>/gi, ' ')
    .replace(/&(lt|gt|amp|quot|nbsp);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&', quot: '"', nbsp: ' ' })[name])
    .replace(/&?#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))
    .replace(/\s+/g, ' ')
    .trim();

function arrowsOf(chart) {
  return fragmentsOfKind(chart.body, 'segment')
    .flatMap(({ items }) => items)
    .flatMap((item) =>
      item.kind === 'send'
        ? item.message
        : item.kind === 'action'
          ? { ...item, from: item.participant, to: item.participant }
          : [],
    )
    .filter(({ arrow }) => arrow)
    .map(({ from, to, label, arrow }) => [
      from,
      to,
      comparable(label),
      `${arrow.twoWay ? '<<' : ''}${arrow.line === 'dotted' ? '--' : '-'}${ARROWS[arrow.head]}`,
    ]);
}

const differs = (actual, expected) =>
  isDeepStrictEqual(actual, expected)
    ? ''
    : `${JSON.stringify(actual)}, expected ${JSON.stringify(expected)}`.slice(0, 300);

export function runMermaidCorpus(shared) {
  const folder = path.join(shared, 'corpus/mermaid');
  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  const rows = read('expected.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ lang, container }) => lang === 'mermaid' || container.at(-1)?.startsWith('jsx-prop:'));
  const valid = rows.filter(({ accepted }) => accepted);
  const { charts, diagnostics } = checkAsJson([], { cwd: folder });
  const listed = ({ file, line }) => charts.find((chart) => chart.file === file && chart.line === line);
  const modelOf = ({ file, line }) =>
    checkFiles({ [file]: read(file) }).results.find(({ chart }) => chart.range.line === line)?.chart;
  const each = (subjects, faultOf) =>
    subjects.map((row) => ({ name: `${row.file}:${row.line ?? ''}`, fault: faultOf(row) }));

  const out = mkdtempSync(path.join(tmpdir(), 'msclint-figures-'));
  msclint(['render', '--out', out], { cwd: folder });
  const figures = new Set(readdirSync(out, { recursive: true }));
  rmSync(out, { recursive: true });
  const figureOf = (row) =>
    `${row.file.replace(/\.\w+$/, '')}-${charts.filter(({ file }) => file === row.file).indexOf(listed(row)) + 1}.svg`;

  return [
    { name: 'Mermaid corpus: diagrams found', checks: each(rows, (row) => (listed(row) ? '' : 'not found')) },
    {
      name: 'Mermaid corpus: nothing else found',
      checks: each(charts, (chart) => (rows.some((row) => listed(row) === chart) ? '' : 'not expected')),
    },
    {
      name: 'Mermaid corpus: valid or not',
      checks: each(rows, ({ file, line, accepted }) =>
        differs(
          !diagnostics.some((found) => found.rule === 'syntax' && found.file === file && found.chartLine === line),
          accepted,
        ),
      ),
    },
    {
      name: 'Mermaid corpus: participants',
      checks: each(valid, (row) =>
        differs(
          [listed(row)?.participants, modelOf(row)?.participants.map(({ label, kind }) => [comparable(label), kind])],
          [row.participants.map(({ id }) => id), row.participants.map(({ label, type }) => [comparable(label), type])],
        ),
      ),
    },
    {
      name: 'Mermaid corpus: messages',
      checks: each(valid, (row) =>
        differs(
          [listed(row)?.messages, arrowsOf(modelOf(row))],
          [row.messages.length, row.messages.map(({ from, to, text, arrow }) => [from, to, comparable(text), arrow])],
        ),
      ),
    },
    { name: 'Mermaid corpus: drawn', checks: each(valid, (row) => (figures.has(figureOf(row)) ? '' : 'no figure')) },
    {
      name: 'Mermaid corpus: pages read as remark does',
      checks: each(
        [...new Set(rows.map(({ file }) => file))].map((file) => ({ file })),
        ({ file }) => {
          const source = { file, text: read(file) };
          const isMdx = file.endsWith('.mdx');
          const tree = unified()
            .use([remarkParse, remarkFrontmatter, remarkDirective, ...(isMdx ? [remarkMdx] : [])])
            .parse(source.text);
          return differs(findParts(parseMarkdown(source.text, isMdx), source).parts, findParts(tree, source).parts);
        },
      ),
    },
  ];
}
