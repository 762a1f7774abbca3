import path from 'node:path';
import { checkAsJson } from '../support/cli.js';
import { readRows } from './tsv.js';

const SUPPORTED_GROUPS = ['core', 'msc', 'behaviour', 'protocols', 'adoption'];

/** A pattern is `rule/kind:severity@line`, where all but the rule may be left out. */
function matches(pattern, diagnostic) {
  const [, rule, kind, severity, line] = /^([\w-]+)(?:\/([\w-]+))?(?::(\w+))?(?:@(\d+))?$/.exec(pattern);
  return Object.entries({ rule, kind, severity, line }).every(
    ([key, value]) => value === undefined || value === String(diagnostic[key]),
  );
}

const patternsOf = (cell) => (cell === '-' ? [] : cell.split(' '));

export function runCases(shared) {
  const folder = path.join(shared, 'cases');
  const rows = readRows(path.join(folder, 'expected.tsv'));
  return SUPPORTED_GROUPS.map((group) => ({
    name: `cases: ${group}`,
    checks: rows
      .filter((row) => row[1] === group)
      .map(([name, , exit, required, forbidden]) => {
        const { status, diagnostics } = checkAsJson([name], { cwd: folder });
        const isReported = (pattern) => diagnostics.some((diagnostic) => matches(pattern, diagnostic));
        const faults = [
          ...(status === Number(exit) ? [] : [`exit status ${status}`]),
          ...patternsOf(required).flatMap((pattern) => (isReported(pattern) ? [] : `no ${pattern}`)),
          ...patternsOf(forbidden).flatMap((pattern) => (isReported(pattern) ? `reports ${pattern}` : [])),
        ];
        return { name, fault: faults.join(', ') };
      }),
  }));
}
