import { remembered, stronglyConnected } from '@msclint/core';
import { type BlockStep, isBarrier, type Lanes, type Scope, shareCoregion, type Step } from './steps.ts';

export interface Staging {
  /** What must lie in one segment is together, and after the barriers that it must follow. */
  readonly steps: readonly Step[];
  readonly lanes: Lanes;
}

/** Sets of steps that no barrier may part, each after those that it follows. */
function clusters(steps: readonly Step[], lanes: Lanes): Step[][] {
  const noEarlierThan = new Map<Step, Step[]>();
  const follow = (later: Step, earlier: Step): void => void remembered(noEarlierThan, later, () => []).push(earlier);
  for (const lane of lanes.values()) {
    lane.forEach((step, index) => {
      const previous = lane[index - 1];
      if (previous) follow(step, previous);
      if (previous && shareCoregion(previous, step)) follow(previous, step);
    });
  }
  for (const step of steps) {
    if (step.kind !== 'event') continue;
    if (step.partner) follow(step, step.partner);
    for (const cause of step.causes ?? []) {
      follow(step, cause.step);
      follow(cause.step, step);
    }
  }
  return stronglyConnected(steps, (step) => noEarlierThan.get(step) ?? []);
}

/** Decides on which side of each reference and inline expression the events of a scope lie. */
export class Stager {
  readonly #active = new Map<BlockStep, ReadonlySet<string>>();

  stage({ steps, lanes: covering }: Scope): Staging {
    if (!steps.some(isBarrier)) return { steps, lanes: covering };
    let lanes: Lanes = covering;
    let found = clusters(steps, lanes);
    if (found.some((cluster) => cluster.length > 1 && cluster.some(isBarrier))) {
      // Composition is weak, so an instance that does nothing in a block can pass it on either side.
      lanes = new Map(
        [...covering].map(([name, lane]) => [
          name,
          lane.filter((step) => step.kind !== 'block' || this.#activeIn(step).has(name)),
        ]),
      );
      found = clusters(steps, lanes);
    }
    return {
      steps: found.flatMap((cluster) => cluster.toSorted((a, b) => a.statement.start - b.statement.start)),
      lanes,
    };
  }

  #activeIn(block: BlockStep): ReadonlySet<string> {
    return remembered(this.#active, block, () => {
      const active = new Set(block.operator === 'exc' ? block.members : []);
      for (const [name, lane] of block.operands.flatMap(({ lanes }) => [...lanes]))
        if (lane.some((step) => step.kind !== 'block' || this.#activeIn(step).has(name))) active.add(name);
      return active;
    });
  }
}
