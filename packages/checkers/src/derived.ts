import { type ChannelBound, type Derived, type Implementation, remembered, type Testability } from '@msclint/core';
import { attempt, Undecided } from './behaviour/budget.ts';
import type { Model } from './behaviour/model.ts';
import { isFinite } from './behaviour/questions/finiteness.ts';
import { impliedByGroups } from './behaviour/questions/testability.ts';
import type { Root } from './behaviour/root.ts';
import { isRoot, Roots } from './behaviour/roots.ts';
import { witnessOf } from './behaviour/wording/witness.ts';
import { Bounds } from './bounds/bounds.ts';
import { Group, MESSAGE_RULES } from './rule.ts';
import type { ChartUse } from './uses.ts';

const BOUND_PRECONDITIONS = [...MESSAGE_RULES, 'causal-cycle'];

/** Gives each chart of a group its `derived`. It keeps none of the group's analyses, so that they can be freed. */
export function derivations({ uses, rules, outcomes, budget }: Group): (use: ChartUse) => Derived {
  let fresh: Group | undefined;
  const shared = (): Derivations => (fresh ??= new Group(uses, rules, outcomes, budget)).analysis(Derivations);
  return (use) => ({
    implementation: () => shared().implementationOf(use),
    channelBounds: () => shared().boundsOf(use),
    testability: () => shared().testabilityOf(use),
  });
}

class Derivations {
  readonly #group: Group;
  readonly #bounds = new Map<Root, ChannelBound[] | null>();
  readonly #testabilities = new Map<Root, Testability | null>();

  constructor(group: Group) {
    this.#group = group;
  }

  implementationOf(use: ChartUse): Implementation | undefined {
    return modelOf(this.#group.analysis(Roots).of(use))?.implementation;
  }

  boundsOf(use: ChartUse): ChannelBound[] | undefined {
    const root = this.#group.analysis(Roots).of(use);
    return remembered(this.#bounds, root, () => this.#boundsOf(root)) ?? undefined;
  }

  testabilityOf(use: ChartUse): Testability | undefined {
    if (!isRoot(use)) return undefined;
    const root = this.#group.analysis(Roots).of(use);
    return remembered(this.#testabilities, root, () => this.#testabilityOf(root)) ?? undefined;
  }

  #boundsOf(root: Root): ChannelBound[] | null {
    const { outcomes } = this.#group;
    if (root.scenarios.some((use) => BOUND_PRECONDITIONS.some((rule) => outcomes.hasFaultOf(use, rule)))) return null;
    const measured = root.measuredBounds();
    if (root.shape.isMerged || measured?.every(({ bound }) => bound !== null)) return measured ?? null;
    const largest = new Map<string, ChannelBound>();
    const rank = ({ bound }: ChannelBound): number => (bound === 'unbounded' ? Infinity : (bound ?? Number.MAX_VALUE));
    for (const bound of root.scenarios.flatMap((use) => this.#group.analysis(Bounds).of(use))) {
      const key = `${bound.from}\n${bound.to}\n${bound.label}`;
      if (rank(bound) >= rank(largest.get(key) ?? bound)) largest.set(key, bound);
    }
    return [...largest.values()];
  }

  #testabilityOf(root: Root): Testability | null {
    if (root.shape.isMerged || root.obstacle()) return null;
    if (!root.shape.hasChoice) return { least: 1, implied: [] };
    const model = modelOf(root);
    if (!model || model.implementation.isEndless || !model.implementation.automata.every(isFinite)) return null;
    if (root.isRealisable()) return { least: 1, implied: [] };
    const byTie = attempt(() =>
      model
        .tiedParts()
        .map((parts) => impliedByGroups(model.machineOf(parts), model.monitorOf(parts), this.#group.budget)),
    );
    if (byTie instanceof Undecided) return null;
    const runs = byTie.reduce((longest, each) => (each.length > longest.length ? each : longest), []);
    const active = model.implementation.automata.filter(({ states }) => states[0].transitions.length > 0);
    return {
      least: runs.length === 0 || runs.length + 1 < active.length ? runs.length + 1 : null,
      implied: runs.map(({ acts }, index) => ({ k: index + 1, witness: witnessOf(acts, model.participants) })),
    };
  }
}

function modelOf(root: Root): Model | undefined {
  const model = root.obstacle() ? undefined : root.model();
  return model instanceof Undecided ? undefined : model;
}
