import { execFileSync } from 'node:child_process';
import { buildVerifier, runVerifier } from '../support/spin.js';

/** Spin from model to verdict. On small models, optimising would take far longer than it saves. */
export async function wholeSpin(model, folder) {
  await buildVerifier(model, folder, { flags: ['-O0'] });
  await runVerifier(folder, ['-w12', '-m10000']);
}

/** Spin's verifier at its best: optimised, and with no more hash table or stack to clear than the search needs. */
export async function compiledVerifier(model, folder) {
  await buildVerifier(model, folder, { flags: ['-O2'] });
  const { errors, states, depth } = await runVerifier(folder, ['-m10000000']);
  if (errors.length > 0) throw new Error(`Spin finds a fault in a sound protocol: ${errors[0]}`);
  const command = `./pan -q -n -w${Math.max(8, Math.ceil(Math.log2(states)))} -m${depth + 10}`;
  // Timed by a shell, since starting a program from this large process takes longer than a small search.
  const script = `start=$EPOCHREALTIME; ${command} >/dev/null; echo $start $EPOCHREALTIME`;
  const run = () => {
    const printed = execFileSync('bash', ['-c', script], { cwd: folder, encoding: 'utf8' });
    const [start, end] = printed.replaceAll(',', '.').split(' ');
    return { milliseconds: 1000 * (end - start) };
  };
  return { run, states };
}
