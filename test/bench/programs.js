import { spawnSync } from 'node:child_process';

export function run(program, ...args) {
  const { status, stderr, error } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
  if (status === null || status > 1 || stderr)
    throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stderr}`);
}

export const node = (...args) => run(process.execPath, ...args);
export const isInstalled = (program) => spawnSync('which', [program]).status === 0;
