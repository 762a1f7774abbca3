import path from 'node:path';
import { checkAsJson } from '../support/cli.js';

const LEAST_SHARE = 0.9;

/** How many of the diagrams with a race under `--strict` get a proved repair for one. */
export function runRepairs(shared) {
  const { charts, diagnostics } = checkAsJson(['--strict', '.'], { cwd: path.join(shared, 'corpus/mermaid') });
  const chartsWith = (found) => new Set(found.map(({ file, chartLine }) => `${file}:${chartLine}`)).size;
  const races = diagnostics.filter(({ rule, severity }) => rule === 'race' && severity !== 'info');
  const [racy, repaired] = [chartsWith(races), chartsWith(races.filter(({ repairs }) => repairs.length > 0))];
  const name = `repairs: ${repaired} of ${racy} racy diagrams, among ${charts.length}`;
  return [{ name, checks: [{ name, fault: repaired >= LEAST_SHARE * racy ? '' : 'too few get a repair' }] }];
}
