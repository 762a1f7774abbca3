import { type Chart, folderOf } from './chart.ts';
import { ChartIndex } from './chart-index.ts';
import { Coverage } from './coverage.ts';
import { breadthFirst, cycleThrough, stronglyConnected } from './digraph.ts';
import { type Finding, inputError, LONGEST_WITNESS } from './finding.ts';
import { childFragments, type Fragment, fragmentsOfKind, type Reference } from './fragments.ts';
import { LIMITS } from './limits.ts';
import { remembered } from './memo.ts';
import { quoted } from './spelling.ts';

export interface LinkedChart {
  /** As it is checked: the strict variant of `given`, where a strict chart refers to it. */
  readonly chart: Chart;
  readonly given: Chart;
  /** References with a fault are left out, so following these always ends. */
  readonly targets: ReadonlyMap<Reference, LinkedChart>;
  /** The faults of its references. */
  readonly faults: readonly Finding[];
}

export interface Specification {
  /** Each comes after all that it refers to. */
  readonly charts: readonly LinkedChart[];
  readonly index: ChartIndex;
}

interface Draft extends LinkedChart {
  chart: Chart;
  targets: Map<Reference, Draft>;
  faults: Finding[];
}

/** Resolves the references between charts. */
export function link(charts: readonly Chart[]): Specification {
  const index = new ChartIndex(charts);
  const drafts = new Map<Chart, Draft>();
  const draftOf = (chart: Chart): Draft =>
    remembered(drafts, chart, () => ({ chart, given: chart, targets: new Map(), faults: [] }));

  const resolveReferences = (draft: Draft): Draft[] => {
    draft.targets.clear();
    draft.faults = [];
    for (const reference of draft.chart.body ? fragmentsOfKind(draft.chart.body, 'reference') : []) {
      const resolution = index.resolve(reference.id, reference.range);
      if ('chart' in resolution) draft.targets.set(reference, draftOf(resolution.chart));
      else draft.faults.push(resolution.fault);
    }
    return targetsOf(draft);
  };

  const all = charts.map(draftOf);
  breadthFirst(
    all.filter((draft) => draft.chart.reading === 'strict'),
    (draft) => {
      draft.chart = draft.given.strictVariant ?? draft.given;
      return resolveReferences(draft).filter((target) => target.given.strictVariant);
    },
  );
  for (const draft of all) if (draft.chart.reading === 'informal') resolveReferences(draft);

  for (const component of stronglyConnected(all, targetsOf)) cutRecursion(component);
  const ordered = stronglyConnected(all, targetsOf).flat();
  cutDeepNesting(ordered);
  flagSplitProtocols(all);
  const coverage = new Coverage();
  for (const draft of ordered) draft.faults = draft.faults.concat(coverage.faultsOf(draft));
  return { charts: ordered, index };
}

/** The charts of one folder whose protocols differ only in letter case would each be checked without the others. */
function flagSplitProtocols(drafts: readonly Draft[]): void {
  const spellings = new Map<string, string>();
  for (const { chart, faults } of drafts) {
    const { protocol } = chart.settings;
    const first = protocol && remembered(spellings, `${folderOf(chart)}\n${protocol.toLowerCase()}`, () => protocol);
    if (!protocol || !first || first === protocol) continue;
    const message = `The protocol ${quoted(protocol)} differs from ${quoted(first)} only in letter case, so the two are not checked together.`;
    faults.push(inputError('settings', chart.opening, message, 'spell them alike, or give one another name.'));
  }
}

function targetsOf(draft: Draft): Draft[] {
  return [...draft.targets.values()];
}

function cutRecursion(component: readonly Draft[]): void {
  const members = new Set(component);
  const targetOf = new Map(
    component.flatMap((draft) => [...draft.targets]).filter(([, target]) => members.has(target)),
  );
  const references = new Set(targetOf.keys());
  const referencesBehind = (reference: Reference): Iterable<Reference> => targetOf.get(reference)?.targets.keys() ?? [];
  const faulty = component.flatMap((draft) =>
    [...draft.targets.keys()]
      .filter((reference) => references.has(reference))
      .map((reference) => ({ draft, reference, cycle: cycleThrough(reference, references, referencesBehind) })),
  );
  for (const { draft, reference, cycle } of faulty) {
    draft.targets.delete(reference);
    draft.faults.push(recursion(draft.chart, reference, cycle));
  }
}

function recursion(chart: Chart, reference: Reference, cycle: readonly Reference[]): Finding {
  const through = cycle.length > 1 ? `, through ${quoted(reference.id)}` : '';
  return {
    rule: 'recursion',
    severity: 'error',
    message: `The chart ${quoted(chart.settings.id ?? '')} contains itself${through}.`,
    range: reference.range,
    label: 'leads back to this chart',
    related: cycle
      .slice(1)
      .slice(-1)
      .map(({ range }) => ({ range, label: 'closes the circle' })),
    remedy: 'say the repetition with a `loop` block, or with a cycle in a graph.',
    witness: {
      path: cycle.slice(0, LONGEST_WITNESS).map(({ id, range }) => ({ kind: 'reference', label: id, range })),
      run: [],
      shortened: cycle.length > LONGEST_WITNESS,
    },
  };
}

/** The analyses recurse through blocks and references, so their combined depth has a limit. */
function cutDeepNesting(ordered: readonly Draft[]): void {
  const depths = new Map<Draft, number>();
  for (const draft of ordered) {
    const deepest = (fragment: Fragment, above: number): number => {
      if (fragment.kind !== 'reference') {
        const depth = fragment.kind === 'sequence' ? above : above + 1;
        return childFragments(fragment).reduce((most, child) => Math.max(most, deepest(child, depth)), above);
      }
      const target = draft.targets.get(fragment);
      const depth = above + 1 + ((target && depths.get(target)) ?? 0);
      if (depth <= LIMITS.totalDepth) return depth;
      draft.targets.delete(fragment);
      draft.faults.push(
        inputError(
          'syntax',
          fragment.range,
          `Blocks and references are nested more than ${LIMITS.totalDepth} deep from here, which is the limit.`,
          'put charts that follow each other in one graph, in place of a chain of references.',
        ),
      );
      return above;
    };
    depths.set(draft, draft.chart.body ? deepest(draft.chart.body, 0) : 0);
  }
}
