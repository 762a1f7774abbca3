// The rows for the rules that run the implementation.
import { existsSync, globSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { check } from '@msclint/checkers';
import { counted, link, remembered } from '@msclint/core';
import { parseMarkdown } from '@msclint/project';
import { findParts, readBlock } from '@msclint/syntax';
import { readProtocols } from '../conformance/protocol-pages.js';
import { checkMarkdown } from '../support/charts.js';
import { BIN, REPOSITORY } from '../support/cli.js';
import { hasSpin, promelaOf } from '../support/spin.js';
import { FAMILIES } from './families.js';
import { node } from './programs.js';
import { compiledVerifier, wholeSpin } from './spin-peer.js';

const modelOf = (page) => promelaOf(checkMarkdown(page).results[0]);
const target = (milliseconds) => () => ({ milliseconds });

function fileOf(page, scratch) {
  const file = path.join(mkdtempSync(path.join(scratch, 'page-')), 'page.md');
  writeFileSync(file, page);
  return file;
}

function protocolRows(file, scratch) {
  const pages = readProtocols(file).map(({ page }) => page);
  const ways = {
    'in process': () => () => pages.map((page) => checkMarkdown(page)),
    'one process for all': (files) => () => node(BIN, 'check', ...files),
    'one process each': (files) => () => files.forEach((each) => node(BIN, 'check', each)),
  };
  return Object.entries(ways).map(([way, oursFor]) => ({
    work: `check the ${pages.length} protocols of the corpus, ${way}`,
    peerName: 'Spin: generate, compile with `-O0`, run',
    runs: 3,
    prepare: (models = pages.map(modelOf)) => ({
      ours: oursFor(pages.map((page) => fileOf(page, scratch))),
      peer: async () => {
        for (const model of models) await wholeSpin(model, scratch);
      },
    }),
  }));
}

function familyRows({ name, pageOf, sizes }, scratch) {
  const verifiers = new Map();
  const row = (size, way, oursFor) => ({
    work: `check ${name} of ${size}, ${way}`,
    peerName: "Spin's compiled verifier",
    runs: 11,
    prepare: async (page = pageOf(size)) => {
      const { verdicts } = checkMarkdown(page).results[0];
      if (verdicts.deadlock !== 'holds' || verdicts['implied-scenario'] !== 'holds')
        throw new Error(`msclint does not prove ${name} of ${size}: ${JSON.stringify(verdicts)}`);
      const { run, states } = await remembered(verifiers, size, () =>
        compiledVerifier(modelOf(page), mkdtempSync(path.join(scratch, 'spin-'))),
      );
      return { ours: oursFor(page), peer: run, remark: `${counted(states, 'state')} in Spin` };
    },
  });
  return [
    ...sizes.map((size) => row(size, 'in process', (page) => () => checkMarkdown(page))),
    row(
      sizes.at(-1),
      'whole process',
      (page, file = fileOf(page, scratch)) =>
        () =>
          node(BIN, 'check', file),
    ),
  ];
}

function blocksIn(folder) {
  return globSync('**/*.{md,mdx}', { cwd: folder }).flatMap((name) => {
    const file = path.resolve(folder, name);
    const text = readFileSync(file, 'utf8');
    const { parts } = findParts(parseMarkdown(text, name.endsWith('.mdx')), { file, text });
    return parts.flatMap(({ block }) => block ?? []);
  });
}

function slowestDiagramRow(corpus) {
  const checkStrictly = (block) => [...check(link(readBlock(block, 'strict'))).results.values()];
  // The least of three, so that a pause for garbage does not pick the diagram.
  const timeOf = (block) =>
    Math.min(
      ...[1, 2, 3].map(() => {
        const start = performance.now();
        checkStrictly(block);
        return performance.now() - start;
      }),
    );
  return {
    work: 'check the slowest diagram of the corpus strictly, in process',
    peerName: 'the target',
    prepare: (blocks = blocksIn(corpus)) => {
      const results = blocks.flatMap(checkStrictly);
      const open = results.filter(({ verdicts }) => Object.values(verdicts).includes('inconclusive')).length;
      const times = blocks.map(timeOf);
      const slowest = blocks[times.indexOf(Math.max(...times))];
      const share = ((100 * open) / results.length).toFixed(1);
      return {
        ours: () => checkStrictly(slowest),
        peer: target(50),
        remark: `${open} of ${results.length} inconclusive, ${share}%, where the target is 1%`,
      };
    },
  };
}

function pageRows() {
  const folder = path.join(REPOSITORY, 'site/src/content/docs/protocols');
  return globSync('*.md', { cwd: folder })
    .toSorted()
    .map((name) => ({
      work: `\`check\` the manual's \`protocols/${name}\``,
      peerName: 'the target',
      prepare: () => ({ ours: () => node(BIN, 'check', path.join(folder, name)), peer: target(1000) }),
    }));
}

/** The corpus of protocols is looked for beside that of Mermaid diagrams. */
export function behaviourRows(scratch, corpus) {
  if (!hasSpin) console.error('Leaving out the comparisons with Spin: they need `spin` and `cc` on PATH.');
  const protocols = corpus && path.join(corpus, '../protocols/protocols.jsonl');
  return [
    ...(hasSpin && protocols && existsSync(protocols) ? protocolRows(protocols, scratch) : []),
    ...(hasSpin ? FAMILIES.flatMap((family) => familyRows(family, scratch)) : []),
    ...(corpus ? [slowestDiagramRow(corpus)] : []),
    ...pageRows(),
  ];
}
