// Times msclint and a peer in turn, and prints the medians as a Markdown table.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { behaviourRows } from './behaviour-rows.js';
import { rowsIn } from './rows.js';

const { values, positionals } = parseArgs({ options: { corpus: { type: 'string' } }, allowPositionals: true });
const [filter = ''] = positionals;

/** A task that knows its own time better gives it as `milliseconds`. */
async function milliseconds(task) {
  const start = performance.now();
  return (await task())?.milliseconds ?? performance.now() - start;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const shown = (time) => `${time.toLocaleString('en', { maximumFractionDigits: time < 100 ? 1 : 0 })} ms`;

const scratch = mkdtempSync(path.join(tmpdir(), 'msclint-bench-'));
try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log('| Work | msclint | Compared with | Its time | Its time ÷ ours |\n|---|--:|---|--:|--:|');
  const rows = [...rowsIn(scratch, values.corpus), ...behaviourRows(scratch, values.corpus)];
  for (const { work, peerName, prepare, runs = 7 } of rows.filter((row) => row.work.includes(filter))) {
    const { ours, peer, remark } = await prepare();
    const [ourTimes, peerTimes] = [[], []];
    // The first turn of each warms the caches, and does not count.
    for (let run = 0; run <= runs; run++) {
      ourTimes.push(await milliseconds(ours));
      peerTimes.push(await milliseconds(peer));
    }
    const [ourTime, peerTime] = [median(ourTimes.slice(1)), median(peerTimes.slice(1))];
    console.log(
      `| ${work}${remark ? ` (${remark})` : ''} | ${shown(ourTime)} | ${peerName} | ${shown(peerTime)} | ${(peerTime / ourTime).toFixed(2)} |`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}
