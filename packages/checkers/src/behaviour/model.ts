import { type Implementation, type Participant, remembered } from '@msclint/core';
import { graphsOf, livelocksOf } from '../analyses/graphs.ts';
import type { Group } from '../rule.ts';
import { type ChartUse, withParts } from '../uses.ts';
import { Alphabet } from './automata/alphabet.ts';
import { implement, partsOf } from './automata/implement.ts';
import type { Source } from './automata/unfolding.ts';
import { attempt } from './budget.ts';
import { isCoherent } from './coherence.ts';
import { Monitor } from './monitor.ts';
import { Machine } from './search/machine.ts';
import type { Shape } from './shape.ts';
import { tiedByChoices } from './ties.ts';

/** The implementation of a root, with the machines and monitors of its parts. Making it throws `Undecided` past the budget. */
export class Model {
  readonly implementation: Implementation;
  readonly source: Source;
  /** As the first chart that has each draws it. */
  readonly participants: readonly Participant[];
  readonly #shape: Shape;
  readonly #machines = new Map<string, Machine>();
  readonly #monitors = new Map<string, Monitor>();
  readonly #coherent = new Map<string, boolean>();

  constructor(scenarios: readonly ChartUse[], shape: Shape, group: Group) {
    const uses = withParts(scenarios);
    const isEndless = uses.some((use) => graphsOf(use, group).some((flow) => livelocksOf(flow).length > 0));
    this.#shape = shape;
    const alphabet = new Alphabet(uses);
    this.source = { group, scenarios, isEndless, alphabet, parts: partsOf(uses, alphabet) };
    this.implementation = implement(this.source, shape.isMerged);
    const drawn = new Map(
      uses.flatMap(({ chart }) => chart.participants.map((each) => [each.name, each] as const)).toReversed(),
    );
    this.participants = this.implementation.automata.map(
      ({ participant: name }) => drawn.get(name) ?? { name, label: name, kind: 'participant' },
    );
  }

  /** The whole parts that hold these participants. */
  partsAround(participants: readonly (string | undefined)[]): string[] {
    return [...new Set(participants.map((name) => this.source.parts.get(name ?? '') ?? []))].flat();
  }

  /** The sets of parts that can have an implied scenario. */
  tiedParts(): string[][] {
    return tiedByChoices(this.source);
  }

  machineOf(participants: readonly string[]): Machine {
    return remembered(this.#machines, participants.join('\n'), () => new Machine(this.implementation, participants));
  }

  monitorOf(participants: readonly string[]): Monitor {
    return remembered(this.#monitors, participants.join('\n'), () => new Monitor(this.source, participants));
  }

  isCoherent(participants: readonly string[]): boolean {
    return remembered(
      this.#coherent,
      participants.join('\n'),
      () =>
        !this.#shape.isMerged && this.#shape.isLevel() && attempt(() => isCoherent(this.source, participants)) === true,
    );
  }
}
