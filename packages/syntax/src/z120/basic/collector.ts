import { asCode, type Coregion, type Participant, quoted } from '@msclint/core';
import type { Context } from '../context.ts';
import { failRepeatedLabel, failUnknownLabel } from '../labels.ts';
import type { EventStatement, Name, Span, Statement, StatementOf } from '../statements.ts';
import { nameOfHead } from './instances.ts';
import { Nesting } from './nesting.ts';
import { checkSameBounds, identityOf, type Shareable, stepOf } from './shareables.ts';
import { Sharing } from './sharing.ts';
import { type EventStep, Scope, type Step } from './steps.ts';

const CHANGES = { stop: 'destroy', method: 'activate', endmethod: 'deactivate' } as const;

/** Sorts the statements of a basic msc onto their instances, whether the text follows instances or events. */
export class Collector {
  readonly nesting: Nesting;
  readonly events: EventStep[] = [];
  readonly labelled = new Map<string, EventStep>();
  readonly #participants: ReadonlyMap<string, Participant>;
  readonly #context: Context;
  readonly #sharing = new Sharing();
  readonly #coregions = new Map<string, { readonly opening: Span; readonly coregion: Coregion }>();
  readonly #ended = new Set<string>();
  /** The instances that the text has named last. */
  #speakers: readonly string[] | undefined;
  #label: Name | undefined;

  constructor(participants: ReadonlyMap<string, Participant>, context: Context) {
    this.#participants = participants;
    this.#context = context;
    this.nesting = new Nesting(new Scope([...participants.keys()], { start: 0, end: 0 }), context);
  }

  read(statement: Statement): void {
    const { subjects } = statement;
    if (subjects)
      this.#speakers =
        subjects === 'all' ? this.nesting.innermost.members : [...new Set(subjects.map(({ text }) => text))];
    if ('orders' in statement && statement.kind !== 'gate') return this.#event(statement);
    this.#dropLabel();
    switch (statement.kind) {
      case 'label':
        return void (this.#label = statement.name);
      case 'instance':
        this.#speakers = [nameOfHead(statement)?.text ?? ''];
        // A second head with this name is an error of its own, which its events need not repeat.
        return this.#speakers.forEach((instance) => this.#ended.delete(instance));
      case 'condition':
      case 'reference':
      case 'begin':
        return this.#shareable(statement);
      case 'separator':
      case 'end':
        this.#speakers = this.nesting.advance(statement, this.#speakers ?? []) ?? this.#speakers;
        return this.#speakers?.forEach((instance) => this.#dropCoregion(instance));
      case 'endinstance':
      case 'concurrent':
      case 'endconcurrent':
      case 'stop':
      case 'method':
      case 'endmethod':
        return this.#onLifeline(statement);
      case 'blank':
        return this.#context.fail(statement, 'This statement is empty.', 'remove it.');
      case 'nextexpr':
      case 'document':
        return this.#context.fail(
          statement,
          'This cannot stand in a basic msc.',
          'close the msc first, with `endmsc;`.',
        );
      default:
    }
  }

  finish(): void {
    this.#dropLabel();
    for (const instance of this.#coregions.keys()) this.#dropCoregion(instance);
    this.nesting.reportUnclosed();
    if (!this.#context.hasFailed) this.#sharing.reportMissing(this.#context);
  }

  #dropLabel(): void {
    if (this.#label)
      this.#context.fail(
        this.#label,
        'No event follows this label.',
        'put it just before a message, an action, a timer or a `create`.',
      );
    this.#label = undefined;
  }

  /** A coregion holds only events, so anything else on its instance shows that it was left open. */
  #dropCoregion(instance: string): void {
    const open = this.#coregions.get(instance);
    if (open)
      this.#context.fail(
        open.opening,
        'This coregion is not closed after its events.',
        'add `endconcurrent;`. Only messages, actions, timers and `create` can stand in it.',
      );
    this.#coregions.delete(instance);
  }

  /** The one instance that a statement is about, and where that is. */
  #place(statement: Statement): [string, Scope] | undefined {
    const instance = this.#speakers?.length === 1 ? this.#speakers[0] : undefined;
    if (instance === undefined)
      return this.#context.fail(
        statement,
        'This statement belongs to no single instance.',
        'put `NAME:` before it, or `NAME: instance;` above it.',
      );
    if (this.#ended.has(instance))
      return this.#context.fail(
        statement,
        `The instance ${quoted(instance)} has already ended.`,
        'move this above its `endinstance;`, or name another instance.',
      );
    const scope = this.nesting.scopeOf([instance], statement);
    return scope && [instance, scope];
  }

  #event(statement: EventStatement): void {
    const label = statement.name ?? this.#label;
    this.#label = undefined;
    if (statement.name && this.#participants.has(statement.name.text) && !statement.subjects)
      return this.#context.fail(
        statement.name,
        'A colon is missing after this instance.',
        `write ${asCode(`${statement.name.text}:`)}.`,
      );
    const [instance, scope] = this.#place(statement) ?? [];
    if (instance === undefined || !scope) return;
    const step: EventStep = {
      kind: 'event',
      statement,
      instance,
      scope,
      coregion: this.#coregions.get(instance)?.coregion,
    };
    scope.add(step, [instance]);
    this.events.push(step);
    if (label && this.labelled.has(label.text)) failRepeatedLabel(label, 'event', this.#context);
    else if (label) this.labelled.set(label.text, step);
  }

  #onLifeline(statement: StatementOf<'endinstance' | 'concurrent' | 'endconcurrent' | keyof typeof CHANGES>): void {
    const [participant, scope] = this.#place(statement) ?? [];
    if (participant === undefined || !scope) return;
    const { kind } = statement;
    if (kind === 'endconcurrent') {
      if (!this.#coregions.delete(participant))
        this.#context.fail(statement, 'No coregion is open here.', 'open one with `concurrent;`.');
      return;
    }
    this.#dropCoregion(participant);
    const range = this.#context.range(statement);
    if (kind === 'endinstance') this.#ended.add(participant);
    else if (kind === 'concurrent') this.#coregions.set(participant, { opening: statement, coregion: { range } });
    else
      scope.add({ kind: 'decoration', statement, decoration: { kind: CHANGES[kind], participant, range } }, [
        participant,
      ]);
  }

  #shareable(statement: Shareable): void {
    const { shared } = statement;
    const speakers = this.#speakers;
    const scope =
      speakers && speakers.length !== 1 ? this.nesting.scopeOf(speakers, statement) : this.#place(statement)?.[1];
    if (!speakers || !scope) return;
    for (const instance of speakers) this.#dropCoregion(instance);
    if (
      statement.kind === 'condition' &&
      statement.guard &&
      scope.block &&
      speakers.every((each) => !scope.lanes.has(each))
    ) {
      scope.guard = statement.text;
      return;
    }

    for (const name of shared === 'all' ? [] : (shared ?? []))
      if (!this.#participants.has(name.text))
        failUnknownLabel(name, 'instance', this.#participants.keys(), this.#context);
    const members =
      shared === 'all' ? scope.members : [...new Set([...speakers, ...(shared ?? []).map(({ text }) => text)])];
    const isForAll = (shared === 'all' || statement.subjects === 'all') && members.length === this.#participants.size;
    const create = (): Step =>
      stepOf(statement, scope, { participants: members, ...(!isForAll && { isConfined: true }) }, this.#context);
    const [speaker] = speakers;
    const isRepeated = speaker !== undefined && speakers.length === 1 && members.length > 1;
    const step = isRepeated ? this.#sharing.join(scope, speaker, members, identityOf(statement), create) : create();
    if (!isRepeated) scope.add(step, speakers);
    if (statement.kind === 'reference' && speaker !== undefined && members.length === 1)
      this.#sharing.keepAlone(scope, speaker, statement, this.#context);
    if (step.kind === 'block' && statement.kind === 'begin') checkSameBounds(step, statement, this.#context);
    if (step.kind === 'block') this.nesting.enter(step, speakers, statement);
  }
}
