import { fragmentsOfKind, type Fragment, type Participant } from '@msclint/core';
import { indented, OUTSIDE, type WriteContext } from './context.ts';
import { sequenceLabel, writtenColor } from './escaping.ts';

/**
 * Declares the participants of one chart. Mermaid draws them in the order of their first mentions, and creates one only
 * at that mention, so those to the right of a created one wait until they are needed.
 */
export class Lifelines {
  readonly #context: WriteContext;
  readonly #participants: readonly Participant[];
  readonly #positions: ReadonlyMap<string, number>;
  readonly #created = new Set<string>();
  readonly #declared = new Set<string>();
  readonly #destroyed = new Set<string>();
  readonly #activations = new Map<string, number>();

  constructor(body: Fragment, context: WriteContext) {
    this.#context = context;
    this.#participants = context.chart.participants;
    this.#positions = new Map(this.#participants.map(({ name }, index) => [name, index]));
    for (const { items } of fragmentsOfKind(body, 'segment'))
      for (const item of items) if (item.kind === 'create') this.#created.add(item.participant);
  }

  opening(): string[] {
    const firstCreated = this.#participants.findIndex(({ name }) => this.#created.has(name));
    return this.#declareUpTo(firstCreated < 0 ? Infinity : firstCreated);
  }

  closing(): string[] {
    return this.mention(...this.#participants.map(({ name }) => name));
  }

  /** The lines that must come before a statement about these participants. */
  mention(...names: string[]): string[] {
    return names.flatMap((name) => {
      if (this.#declared.has(name)) return [];
      this.#created.delete(name);
      const toTheLeft = this.#declareUpTo((this.#positions.get(name) ?? -1) + 1);
      return this.#declared.has(name) ? toTheLeft : [...toTheLeft, this.#declaration(name)];
    });
  }

  /** Undefined when it is too late for that. */
  create(name: string): string[] | undefined {
    if (this.#declared.has(name)) return undefined;
    return [...this.#declareUpTo(this.#positions.get(name) ?? 0), `create ${this.#declaration(name)}`];
  }

  /** Undefined the second time, since Mermaid keeps only one end of a lifeline. */
  destroy(name: string): string[] | undefined {
    if (this.#destroyed.has(name)) return undefined;
    this.#destroyed.add(name);
    return [`destroy ${this.#context.participantId(name)}`];
  }

  /** Undefined for the end of an activation that has not begun, which Mermaid rejects. */
  activation(kind: 'activate' | 'deactivate', name: string): string[] | undefined {
    const depth = (this.#activations.get(name) ?? 0) + (kind === 'activate' ? 1 : -1);
    if (depth < 0) return undefined;
    this.#activations.set(name, depth);
    return [...this.mention(name), `${kind} ${this.#context.participantId(name)}`];
  }

  /** Whether these are neighbours, so that a note can span them. Returns the outermost. */
  outermost(names: readonly string[]): { ends: string[]; isUnbroken: boolean } {
    const position = (name: string | undefined): number => this.#positions.get(name ?? '') ?? 0;
    const sorted = names.toSorted((a, b) => position(a) - position(b));
    const ends = names.length > 2 ? [...sorted.slice(0, 1), ...sorted.slice(-1)] : [...names];
    return { ends, isUnbroken: position(sorted.at(-1)) - position(sorted[0]) < names.length };
  }

  #declareUpTo(end: number): string[] {
    const isWaiting = (name: string): boolean => !this.#declared.has(name) && !this.#created.has(name);
    return this.#participants.slice(0, end).flatMap(({ name }) => {
      if (!isWaiting(name)) return [];
      const box = this.#context.chart.boxes.find(({ participants }) => participants.includes(name));
      if (!box) return this.#declaration(name);
      if (box.participants.some((member) => this.#created.has(member)))
        this.#context.omit('the box round a created participant');
      const color = writtenColor(box.color ?? 'transparent');
      if (color === undefined) this.#context.omit('colours that Mermaid does not know');
      // With a colour in front, the first word of the label cannot be taken for one.
      const label = sequenceLabel(box.label).replaceAll(')', '#41;');
      const members = box.participants.filter(isWaiting).map((member) => this.#declaration(member));
      return [`box ${color ?? 'transparent'} ${label}`.trim(), ...indented(members), 'end'];
    });
  }

  #declaration(name: string): string {
    this.#declared.add(name);
    const { label = name || OUTSIDE, kind = 'participant' } = this.#participants[this.#positions.get(name) ?? -1] ?? {};
    const id = this.#context.participantId(name);
    const head =
      kind === 'participant' || kind === 'actor' ? `${kind} ${id}` : `participant ${id}@{ "type": "${kind}" }`;
    const alias = sequenceLabel(label);
    return alias === id ? head : `${head} as ${alias || '#32;'}`;
  }
}
