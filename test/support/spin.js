// Runs Spin on the Promela export.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { writePromela } from '@msclint/syntax';

export const hasSpin = ['spin', 'cc'].every((program) => spawnSync('which', [program]).status === 0);

/** For `describe.skipIf`. In CI nothing is skipped, so the tests fail there if Spin is missing. */
export function skipsSpin(tests) {
  const skips = !hasSpin && !process.env.CI;
  if (skips) process.stderr.write(`Skipping ${tests}: they need \`spin\` and \`cc\` on PATH.\n`);
  return skips;
}

export function promelaOf({ chart, derived }) {
  const implementation = derived.implementation();
  if (!implementation) throw new Error(`The chart on line ${chart.opening.line} has no implementation.`);
  const describePlace = ({ line }) => `line ${line}`;
  const { text, faults } = writePromela(implementation, { subject: 'a chart', range: chart.opening, describePlace });
  if (faults) throw new Error(faults[0].message);
  return text;
}

async function output(folder, program, args) {
  const { stdout, stderr } = await promisify(execFile)(program, args, { cwd: folder, maxBuffer: 1 << 30 }).catch(
    (error) => Promise.reject(new Error(`${error.message}${error.stdout ?? ''}`)),
  );
  return stdout + stderr;
}

/** Leaves Spin's verifier for the model in `folder`. `defines` are the model's switches, such as `BOUND=2`. */
export async function buildVerifier(text, folder, { defines = [], flags = ['-O0'] } = {}) {
  await writeFile(path.join(folder, 'model.pml'), text);
  const said = await output(folder, 'spin', [...defines.map((define) => `-D${define}`), '-a', 'model.pml']);
  if (said) throw new Error(`Spin objects to the model: ${said}`);
  const vector = /-DVECTORSZ=\d+/.exec(text.slice(0, text.indexOf('*/'))) ?? [];
  await output(folder, 'cc', [...flags, '-w', '-DSAFETY', ...vector, '-o', 'pan', 'pan.c']);
}

/** Gives the verifier's complaints, and the size of its search. It throws unless each complaint is a verdict. */
export async function runVerifier(folder, args) {
  const report = await output(folder, './pan', ['-q', '-b', '-n', ...args]);
  const errors = [...report.matchAll(/^pan:\d+: (.*) \(at depth \d+\)$/gm)].map(([, error]) => error);
  const [, depth, count, states] = /depth reached (\d+), errors: (\d+)\s+(\S+) states, stored/.exec(report) ?? [];
  const isVerdict = (error) => /^(?:invalid end state|assertion violated)/.test(error);
  const isWhole = count === '0' ? !report.includes('Search not completed') : errors.length > 0;
  if (!isWhole || !errors.every(isVerdict)) throw new Error(`Spin's verifier failed: ${report.slice(-2000)}`);
  return { errors, depth: Number(depth), states: Number(states) };
}

export const isDeadlock = (error) => error.startsWith('invalid end state');

/**
 * What Spin finds in a model. `forbidden` has the indexes of the broken `never` lines. `unspecifiedReception` and
 * `overflow` each take another build, so they are there only if asked for.
 */
export async function searchModel(text, { bound, receptions, overflow, flags } = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), 'msclint-spin-'));
  const build = (...defines) =>
    buildVerifier(text, folder, { defines: [...defines, ...(bound ? [`BOUND=${bound}`] : [])], flags });
  const search = async (...args) => (await runVerifier(folder, ['-w18', '-m1000000', '-c0', ...args])).errors;
  const finds = async (define, pattern) => {
    await build(define);
    return (await search('-E')).some((error) => pattern.test(error));
  };
  try {
    await build();
    const errors = await search();
    const broken = new Set(errors.flatMap((error) => /never_(\d+)/.exec(error)?.[1] ?? []));
    return {
      deadlock: errors.some(isDeadlock),
      forbidden: [...broken].map((number) => number - 1).toSorted((a, b) => a - b),
      ...(receptions && { unspecifiedReception: await finds('RECEPTIONS', /violated 0$/) }),
      ...(overflow && { overflow: await finds('OVERFLOW', /q_len/) }),
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** What Spin finds in the implementation of a checked chart, or of its protocol. */
export function spinVerdicts(result, options) {
  return searchModel(promelaOf(result), { receptions: result.derived.implementation()?.isMerged, ...options });
}

/** Like `map`, with one task for each core at a time, since compiling takes most of Spin's time. */
export async function onEachCore(items, task) {
  const results = [];
  const pending = items.entries();
  const work = async () => {
    for (const [index, item] of pending) results[index] = await task(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
