import type { Chart } from './chart.ts';
import type { Finding } from './finding.ts';
import { remembered } from './memo.ts';
import { placeKey, type Range } from './range.ts';
import { asCode, likelyMeant, quoted } from './spelling.ts';

export type Resolution = { readonly chart: Chart } | { readonly fault: Finding };

/** The places in which to look for an id that `file` uses, nearest first. `a/` is in folder a, and `a/**` below it. */
function scopesOf(file: string): string[] {
  const folders = file.split('/').slice(0, -1);
  const scopes = [file, `${folders.join('/')}/`];
  for (let depth = folders.length; depth >= 0; depth--) scopes.push(`${folders.slice(0, depth).join('/')}/**`);
  return scopes;
}

/** For a lookup, each enclosing folder's own files come before those further below it. */
function lookupOrder(file: string): string[] {
  return scopesOf(file).flatMap((scope) => (scope.endsWith('/**') ? [scope.slice(0, -2), scope] : [scope]));
}

/** Finds charts by id: in the same file first, then in the nearest enclosing folder. */
export class ChartIndex {
  readonly #chartsById = new Map<string, Map<string, Chart[]>>();

  constructor(charts: Iterable<Chart>) {
    const seen = new Set<string>();
    for (const chart of charts) {
      const { id } = chart.settings;
      // A chart file that two pages show is still one chart.
      const key = `${id}\n${placeKey(chart.range)}`;
      if (id === undefined || seen.has(key)) continue;
      seen.add(key);
      const byScope = remembered(this.#chartsById, id, () => new Map());
      for (const scope of scopesOf(chart.range.file)) remembered(byScope, scope, () => []).push(chart);
    }
  }

  resolve(id: string, range: Range): Resolution {
    const byScope = this.#chartsById.get(id);
    for (const scope of lookupOrder(range.file)) {
      const candidates = byScope?.get(scope);
      if (!candidates?.[0]) continue;
      return candidates.length === 1 ? { chart: candidates[0] } : { fault: duplicateId(id, range, candidates) };
    }
    return { fault: unknownChart(id, range, likelyMeant(id, this.#chartsById.keys())) };
  }
}

function unknownChart(id: string, range: Range, meant: string | undefined): Finding {
  const define = `give the chart that you mean ${asCode(`id=${/\s/.test(id) ? `"${id}"` : id}`)}`;
  return {
    rule: 'unknown-chart',
    severity: 'error',
    message: `No chart has the id ${quoted(id)}.`,
    range,
    related: [],
    remedy:
      meant === undefined
        ? `${define}, and check its file along with this one.`
        : `write ${asCode(meant)}, or ${define}.`,
    witness: { path: [{ kind: 'reference', label: id, range }], run: [] },
  };
}

const MOST_SHOWN = 10;

function duplicateId(id: string, range: Range, candidates: readonly Chart[]): Finding {
  return {
    rule: 'duplicate-id',
    severity: 'error',
    message: `${candidates.length} charts have the id ${quoted(id)}, and none is nearer than the others.`,
    range,
    label: 'could mean either',
    related: candidates.slice(0, MOST_SHOWN).map((chart) => ({ range: chart.opening, label: 'has this id' })),
    remedy: 'rename all but one, or move the one that you mean into this file or its folder.',
    witness: { path: [{ kind: 'reference', label: id, range }], run: [] },
  };
}
