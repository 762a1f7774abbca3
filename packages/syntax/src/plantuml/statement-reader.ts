import {
  asCode,
  counted,
  type Fragment,
  inputError,
  LIMITS,
  type Note,
  notUnderstood,
  type Range,
} from '@msclint/core';
import { blockFragment, type Branches } from '../rows/blocks.ts';
import { BodyBuilder } from '../rows/body-builder.ts';
import type { ReadContext } from '../rows/context.ts';
import type { Instruction } from '../rows/instructions.ts';
import { MessageReader } from './message-reader.ts';
import type { BlockStart, Mention, NoteStatement, Statement } from './statements.ts';

/** What a `ref` must be, to be taken for the id of a chart and not for prose. */
const ID = /^[\p{L}\p{N}_][\p{L}\p{N}_./-]*$/u;

/** Builds a chart's body from the statements of a sequence diagram. */
export class StatementReader {
  readonly #context: ReadContext;
  readonly #names: readonly string[];
  readonly #places: ReadonlyMap<string, number>;
  readonly #body: BodyBuilder;
  readonly #messages: MessageReader;

  /** `names` are those of the lifelines, from left to right. */
  constructor(context: ReadContext, names: readonly string[]) {
    this.#context = context;
    this.#names = names;
    this.#places = new Map(names.map((name, index) => [name, index]));
    this.#body = new BodyBuilder(context, names);
    this.#messages = new MessageReader(this.#body, context.problems);
  }

  readChart(statements: readonly Statement[]): Fragment | undefined {
    for (const statement of statements) {
      const range = this.#context.source.range(statement.start, statement.end);
      this.#read(statement, range);
      if (this.#body.depth > LIMITS.blockDepth) {
        const message = `This block is over the limit of ${counted(LIMITS.blockDepth, 'block')} within each other.`;
        this.#fail(range, message, 'close the blocks above it with `end`, or move some into a chart of their own.');
        return undefined;
      }
    }
    this.#body.endStatements(Infinity);
    // PlantUML lets the end of the diagram close its blocks.
    while (this.#body.depth > 0) this.#body.closeBlock();
    return this.#body.finish();
  }

  #read(statement: Statement, range: Range): void {
    const [body, messages] = [this.#body, this.#messages];
    const start = (kind: 'message' | 'loop' | 'other'): Instruction[] =>
      body.startStatement(statement.start, range, kind);
    switch (statement.kind) {
      case 'message':
        return messages.read(statement, range, start('message'));
      case 'return':
        return messages.answer(statement.label, range, start('message'));
      case 'block':
        return this.#openBlock(statement, range, start(statement.keyword === 'loop' ? 'loop' : 'other'));
      case 'else':
      case 'end':
        body.endStatements(statement.start);
        if (body.depth === 0)
          return this.#fail(
            range,
            `No block is open for this ${asCode(statement.kind)}.`,
            'remove it, or start a block such as `alt` above it.',
          );
        return statement.kind === 'else'
          ? body.nextBranch({ keyword: 'else', guard: statement.guard, range })
          : body.closeBlock();
      case 'note':
        start('other');
        return this.#readNote(statement, range);
      case 'ref':
        start('other');
        return this.#readReference(statement.participants, statement.text, range);
      case 'divider':
        start('other');
        if (this.#names.length > 0) body.decorate(this.#noteOver(this.#outermost([]), statement.text, range));
        return;
      case 'lifeline':
        start('other');
        if (!statement.participant) return messages.deactivateLatest(range);
        return messages.change({ kind: statement.change, participant: statement.participant.name, range });
      case 'participant':
        if (statement.created) messages.change({ kind: 'create', participant: statement.name, range });
        return;
      case 'autonumber':
        return messages.numbering.obey(statement);
      case 'autoactivate':
        return void (messages.autoactivate = statement.on);
      case 'fault':
      case 'title':
      case 'box':
      case 'end-box':
      case 'styling':
    }
  }

  #openBlock({ keyword, name, guard }: BlockStart, range: Range, instructions: readonly Instruction[]): void {
    this.#body.openBlock({ keyword: name, guard, range }, (branches: Branches) => {
      const second = branches[1];
      if (second && keyword !== 'alt' && keyword !== 'opt' && keyword !== 'par') {
        const message = `An \`else\` in a ${asCode(keyword)} has no defined meaning.`;
        this.#context.problems.push(
          notUnderstood(second.range, message, 'use `alt` for a choice, or `par` for parts in any order.'),
        );
        return blockFragment('alt', branches, []);
      }
      // A group only draws a frame, as `critical` without options does.
      return blockFragment(keyword === 'group' ? 'critical' : keyword, branches, instructions);
    });
  }

  #readNote({ placement, participants, text }: NoteStatement, range: Range): void {
    const { from = '', to = '' } = (placement !== 'across' && this.#messages.last) || {};
    const span = this.#outermost(participants.length > 0 ? participants.map(({ name }) => name) : [from, to]);
    if (span.length === 0) return;
    const note = this.#noteOver(span, text, range);
    if (placement === 'over' || placement === 'across') this.#body.addNote(note);
    else
      this.#body.addNote({
        ...note,
        placement,
        participants: placement === 'left' ? span.slice(0, 1) : span.slice(-1),
      });
  }

  #readReference(mentions: readonly Mention[], text: string, range: Range): void {
    const participants = this.#outermost(mentions.map(({ name }) => name));
    const isStrict = this.#context.reading === 'strict';
    if (isStrict && ID.test(text)) return this.#body.addReference({ kind: 'reference', id: text, participants, range });
    if (isStrict) {
      const message = 'This `ref` names no chart, so the messages that it stands for are not known.';
      const remedy = 'write only the id of a chart in it, or make it a `note` if it stands for no messages.';
      this.#context.problems.push(notUnderstood(range, message, remedy));
    }
    this.#body.decorate(this.#noteOver(participants, `ref\n${text}`, range));
  }

  #noteOver(participants: readonly string[], text: string, range: Range): Note {
    return { kind: 'note', placement: 'over', participants, text, range };
  }

  /** The leftmost and the rightmost of some lifelines, or of all if none is named. */
  #outermost(names: readonly string[]): string[] {
    const places = names.flatMap((name) => this.#places.get(name) ?? []).toSorted((a, b) => a - b);
    const ends = new Set([places[0] ?? 0, places.at(-1) ?? this.#names.length - 1]);
    return [...ends].flatMap((place) => this.#names[place] ?? []);
  }

  #fail(range: Range, message: string, remedy: string): void {
    this.#context.problems.push(inputError('syntax', range, message, remedy));
  }
}
