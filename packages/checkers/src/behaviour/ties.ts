import { childFragments, type Fragment, isEvent, remembered } from '@msclint/core';
import { Flow } from '../analyses/flow.ts';
import { livelocksOf } from '../analyses/graphs.ts';
import type { ChartUse } from '../uses.ts';
import { joined } from './automata/implement.ts';
import type { Source } from './automata/unfolding.ts';
import { isChoice } from './shape.ts';

type Part = readonly string[];

interface Contents {
  readonly parts: ReadonlySet<Part>;
  /** A `break` in it decides whether what follows it happens. */
  readonly exits: boolean;
  /** So does a livelock in it. */
  readonly canTrap: boolean;
}

/**
 * The participants that choices tie together, in whole parts. The specification is the product of what it says of each
 * such set, so each can be searched for implied scenarios alone. A part that no choice concerns has none.
 */
export function tiedByChoices({ scenarios, group, isEndless, parts: partOf }: Source): string[][] {
  const ties: Part[][] = [];
  const byUse = new Map<ChartUse, Contents>();

  const together = (inner: readonly Contents[], isTied: boolean): Set<Part> => {
    const all = new Set(inner.flatMap((contents) => [...contents.parts]));
    if (isTied) ties.push([...all]);
    return all;
  };
  const ofChart = (use: ChartUse): Contents =>
    remembered(byUse, use, () => {
      const inner = use.chart.body ? [contentsOf(use.chart.body, use)] : [];
      return { parts: together(inner, inner[0]?.exits === true), exits: false, canTrap: inner[0]?.canTrap === true };
    });
  const contentsOf = (fragment: Fragment, use: ChartUse): Contents => {
    if (fragment.kind === 'segment') {
      const names = fragment.items.filter(isEvent).map(({ participant }) => participant);
      return { parts: new Set(names.map((name) => partOf.get(name) ?? [name])), exits: false, canTrap: false };
    }
    const target = fragment.kind === 'reference' && use.targets.get(fragment);
    if (target) return ofChart(target);
    const inner = childFragments(fragment).map((child) => contentsOf(child, use));
    const exits = fragment.kind === 'exit' || inner.some((contents) => contents.exits);
    const isLoop = fragment.kind === 'loop';
    const followed = fragment.kind === 'parallel' ? [] : fragment.kind === 'sequence' ? inner.slice(0, -1) : inner;
    const isTied = isChoice(fragment, use, group) || (isLoop && exits) || followed.some(({ canTrap }) => canTrap);
    const isTrap =
      isEndless && fragment.kind === 'graph' && livelocksOf(group.analysis(Flow).ofGraph(fragment, use)).length > 0;
    return {
      parts: together(inner, isTied),
      exits: exits && !isLoop,
      canTrap: isTrap || inner.some(({ canTrap }) => canTrap),
    };
  };

  together(scenarios.map(ofChart), scenarios.length > 1);
  const concerned = new Set(ties.flat());
  return joined(
    [...new Set(partOf.values())].filter((part) => concerned.has(part)),
    ties,
  ).map((tied) => tied.flat());
}
