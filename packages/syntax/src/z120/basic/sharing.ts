import { asCode, listOf, quoted, remembered } from '@msclint/core';
import type { Context } from '../context.ts';
import { expressionText, namesSameCharts } from '../expressions.ts';
import type { StatementOf } from '../statements.ts';
import type { Scope, Step } from './steps.ts';

interface Occurrences {
  readonly members: readonly string[];
  readonly steps: Step[];
  /** By instance, how many of the steps it has named. */
  readonly counts: Map<string, number>;
}

/** In instance-oriented text each instance repeats what it shares. This finds the repetitions that are one thing. */
export class Sharing {
  readonly #byScope = new Map<Scope, Map<string, Occurrences>>();
  /** For each reference that is not shared, the first instance to name it. */
  readonly #owners = new Map<Scope, Map<string, string>>();

  /** Puts the next step that `what` describes on the lane of `instance`. The first instance to name it creates it. */
  join(scope: Scope, instance: string, members: readonly string[], what: string, create: () => Step): Step {
    const key = JSON.stringify([what, members.toSorted()]);
    const { steps, counts } = remembered(
      remembered(this.#byScope, scope, () => new Map()),
      key,
      () => ({ members, steps: [], counts: new Map() }),
    );
    const count = counts.get(instance) ?? 0;
    counts.set(instance, count + 1);
    let step = steps[count];
    if (!step) scope.add((step = steps[count] = create()), []);
    scope.lane(instance).push(step);
    return step;
  }

  /** Takes a reference that stands on one instance. Written again on another, it would happen twice. */
  keepAlone(scope: Scope, instance: string, reference: StatementOf<'reference'>, context: Context): void {
    if (!namesSameCharts(reference.expression)) return;
    const owners = remembered(this.#owners, scope, () => new Map());
    const owner = remembered(owners, expressionText(reference.expression), () => instance);
    if (owner === instance) return;
    context.fail(
      reference,
      `${quoted(owner)} has this reference too, but does not share it, so it would happen twice.`,
      `add ${asCode(`shared ${owner}`)} here, and ${asCode(`shared ${instance}`)} there.`,
    );
  }

  /** A condition only describes, so one instance may name it for all. */
  reportMissing(context: Context): void {
    for (const { members, steps, counts } of [...this.#byScope.values()].flatMap((byKey) => [...byKey.values()])) {
      const fewest = members.reduce((least, member) => Math.min(least, counts.get(member) ?? 0), Infinity);
      const step = steps[fewest];
      if (!step || step.kind === 'decoration') continue;
      const lacking = listOf(
        members
          .filter((member) => (counts.get(member) ?? 0) === fewest)
          .slice(0, 4)
          .map(quoted),
      );
      context.fail(
        step.statement,
        `This is shared with ${lacking}, where it is missing.`,
        'repeat it on each instance that shares it, with the same instances and the same name.',
      );
    }
  }
}
