import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const REPOSITORY = path.join(import.meta.dirname, '../..');
export const BIN = path.join(REPOSITORY, 'bin/msclint.js');

/** Runs the built command line. */
export function msclint(args, { cwd, env } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: '1', ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  return { status, stdout, stderr };
}

export function checkAsJson(args, options) {
  const { status, stdout, stderr } = msclint(['check', '--format', 'json', ...args], options);
  if (status !== 0 && status !== 1) throw new Error(`msclint ended with status ${status}: ${stderr}`);
  return { status, ...JSON.parse(stdout) };
}
