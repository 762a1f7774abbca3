// Runs msclint on a folder of cases and corpora that are not part of this repository.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { runCases } from './cases.js';
import { runMermaidCorpus } from './mermaid-corpus.js';
import { runMscgenCorpus } from './mscgen-corpus.js';
import { runPlantUmlCorpus } from './plantuml-corpus.js';
import { runPrecision } from './precision.js';
import { runProtocolCorpus } from './protocol-corpus.js';
import { runRepairs } from './repairs.js';
import { runZ120Corpus } from './z120-corpus.js';

const [shared] = process.argv.slice(2);
if (!shared || !existsSync(path.join(shared, 'cases/expected.tsv'))) {
  console.error('Usage: ./run conformance DIR, where DIR holds cases/expected.tsv and corpus/.');
  process.exit(2);
}

const suites = [];
for (const run of [
  runCases,
  runMermaidCorpus,
  runPrecision,
  runZ120Corpus,
  runMscgenCorpus,
  runPlantUmlCorpus,
  runProtocolCorpus,
  runRepairs,
])
  suites.push(...(await run(path.resolve(shared))));

const width = Math.max(...suites.map(({ name }) => name.length));
const failuresOf = ({ checks }) => checks.filter(({ fault }) => fault);
console.log(`${'suite'.padEnd(width)}  passed  failed`);
for (const suite of suites) {
  const failed = failuresOf(suite).length;
  console.log(
    `${suite.name.padEnd(width)}  ${String(suite.checks.length - failed).padStart(6)}  ${String(failed).padStart(6)}`,
  );
}
for (const suite of suites)
  for (const { name, fault } of failuresOf(suite)) console.log(`FAILED ${suite.name}: ${name}: ${fault}`);
process.exitCode = suites.some((suite) => suite.checks.length === 0 || failuresOf(suite).length > 0) ? 1 : 0;
