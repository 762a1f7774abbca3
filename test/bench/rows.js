import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { check } from '@msclint/checkers';
import { link } from '@msclint/core';
import { renderSvg } from '@msclint/render';
import { fileBlock, readBlock } from '@msclint/syntax';
import mermaid from 'mermaid';
import remarkMsclint from 'msclint/remark';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { fence } from '../support/charts.js';
import { BIN } from '../support/cli.js';
import { branchingLoop, chainGraph, docsChart, nested, pageOf, ring, RINGS } from './inputs.js';
import { isInstalled, node, run } from './programs.js';

const PEER = path.join(import.meta.dirname, 'mermaid-peer.js');
const charts = (count, seed = 0) => Array.from({ length: count }, (_, index) => docsChart(seed + index, 20));

function checked(text) {
  return [...check(link(readBlock(fileBlock('/chart.mmd', text, 'mermaid')))).results.values()];
}

/** Draws `mermaid` fences as Mermaid's users do. */
const remarkMermaid = () => async (tree) => {
  for (const [index, child] of tree.children.entries()) {
    if (child.lang === 'mermaid')
      tree.children[index] = { type: 'html', value: (await mermaid.render(`chart${index}`, child.value)).svg };
  }
};

const pipeline = (plugin) =>
  unified()
    .use(remarkParse)
    .use(plugin)
    .use(remarkRehype, { allowDangerousHtml: true })
    .use(rehypeStringify, { allowDangerousHtml: true });

/** Each row prepares its input only if it is run, and then gives the functions `ours` and `peer`. */
export function rowsIn(scratch, corpus) {
  mermaid.initialize({ maxTextSize: 1e8, maxEdges: 1e6 });
  const out = path.join(scratch, 'out');
  let folders = 0;
  const folderOf = (pages, extension = 'md') => {
    const folder = path.join(scratch, String(++folders));
    mkdirSync(folder);
    for (const [index, page] of pages.entries()) writeFileSync(path.join(folder, `page-${index}.${extension}`), page);
    return folder;
  };

  const inProcess = (work, texts) =>
    ['check', 'check and draw'].map((task) => ({
      work: `${task} ${work}, in process`,
      peerName: 'Mermaid 13 `render`',
      runs: 41,
      prepare: () => ({
        ours: () =>
          texts.map((text) => (task === 'check' ? checked(text) : checked(text).map((result) => renderSvg(result)))),
        peer: async () => {
          for (const text of texts) await mermaid.render('chart', text);
        },
      }),
    }));

  const asProcess = (work, input) =>
    [['check'], ['render', '--out', out]].map((command) => ({
      work: `\`${command[0]}\` ${work}`,
      peerName: 'remark-parse and Mermaid 13',
      prepare: (folder = input()) => ({
        ours: () => node(BIN, ...command, folder),
        peer: () => node(PEER, folder, out),
      }),
    }));

  const fileOf = (text, extension = 'md') => path.join(folderOf([text], extension), `page-0.${extension}`);

  const besideProgram = (program, extension, argumentsFor) =>
    (isInstalled(program) ? [20, 2000] : []).map((messages) => ({
      work: `\`render\` a \`.${extension}\` file of ${messages.toLocaleString('en')} messages`,
      peerName: `\`${program}\``,
      runs: 3,
      prepare: (file = fileOf(RINGS[extension](messages), extension)) => ({
        ours: () => node(BIN, 'render', '--out', out, file),
        peer: () => run(program, ...argumentsFor(file)),
      }),
    }));

  const scaling = (command, work, size, input) => ({
    work: `\`${command}\` ${work}`,
    peerName: 'the same at a tenth of the size',
    runs: 3,
    prepare: (large = input(size), small = input(size / 10)) => ({
      ours: () => node(BIN, ...command.split(' '), large),
      peer: () => node(BIN, ...command.split(' '), small),
    }),
  });

  return [
    ...inProcess('50 charts of 20 messages', charts(50)),
    ...inProcess('a chart of 2,000 messages', [docsChart(7, 2000)]),
    {
      work: 'remark plugin, a page of 50 charts to HTML',
      peerName: 'the same with Mermaid 13',
      runs: 21,
      prepare: (page = pageOf(charts(50))) => ({
        ours: () => pipeline(remarkMsclint).process(page),
        peer: () => pipeline(remarkMermaid).process(page),
      }),
    },
    ...asProcess('one small page', () => folderOf([pageOf(charts(1))])),
    ...asProcess('a page of 50 charts', () => folderOf([pageOf(charts(50))])),
    ...asProcess('200 pages of 5 charts', () =>
      folderOf(Array.from({ length: 200 }, (_, page) => pageOf(charts(5, 5 * page)))),
    ),
    ...(corpus ? asProcess('the given corpus', () => corpus) : []),
    ...besideProgram('mscgen', 'mscgen', (file) => ['-T', 'svg', '-o', `${file}.svg`, file]),
    ...besideProgram('plantuml', 'puml', (file) => ['-tsvg', file]),
    scaling('check', 'a chart of 200,000 messages', 200_000, (size) => fileOf(fence('msc', ring(size, 8)))),
    ...Object.entries(RINGS).map(([extension, input]) =>
      scaling('check', `a \`.${extension}\` file of 100,000 messages`, 100_000, (size) =>
        fileOf(input(size), extension),
      ),
    ),
    scaling('check', '20,000 messages among 200 participants', 20_000, (size) => fileOf(fence('msc', ring(size, 200)))),
    scaling('check', 'a graph of 50,000 nodes', 50_000, (size) => fileOf(chainGraph(size))),
    scaling('check --format json', 'a loop of 5,000 choices', 5000, (size) => fileOf(branchingLoop(size))),
    scaling('check', 'references nested 60 deep', 60, (size) => fileOf(nested(size))),
    scaling('check', '5,000 pages', 5000, (size) =>
      folderOf(Array.from({ length: size }, (_, page) => pageOf(charts(1, page)))),
    ),
    scaling('convert --to z120', '50,000 messages', 50_000, (size) => fileOf(fence('msc', ring(size, 8)))),
    scaling('convert --to mermaid', '50,000 messages', 50_000, (size) => fileOf(RINGS.mpr(size), 'mpr')),
  ];
}
