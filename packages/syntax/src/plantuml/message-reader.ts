import { asCode, ENVIRONMENT, type Finding, inputError, type LifelineChange, type Range } from '@msclint/core';
import type { BodyBuilder, Row } from '../rows/body-builder.ts';
import type { Instruction } from '../rows/instructions.ts';
import { Numbering } from './numbering.ts';
import type { MessageStatement } from './statements.ts';

/** The edge of the diagram. No participant can have this name. */
const EDGE = '';

/** Reads messages, and keeps what PlantUML carries from one to the next: activations, creations and numbers. */
export class MessageReader {
  readonly numbering = new Numbering();
  autoactivate = false;
  /** The message that `return` answers when nothing is activated, and that a note may stand beside. */
  last: Row | undefined;
  readonly #body: BodyBuilder;
  readonly #problems: Finding[];
  /** The messages whose activations are still open. */
  readonly #calls: Row[] = [];
  /** By participant, the creations that wait for their message. */
  readonly #creations = new Map<string, LifelineChange>();
  #latestCreation: LifelineChange | undefined;

  constructor(body: BodyBuilder, problems: Finding[]) {
    this.#body = body;
    this.#problems = problems;
  }

  read(statement: MessageStatement, range: Range, instructions: readonly Instruction[]): void {
    const { label, hidden } = statement;
    const arrow = { ...statement.arrow, number: this.numbering.take() };
    const from = statement.from?.name ?? EDGE;
    const shortcuts = this.#shortcutsOf(statement);
    const receivers = statement.to.length > 0 ? statement.to.map(({ name }) => name) : [EDGE];
    receivers.forEach((to, index) => {
      const changes: LifelineChange[] = [];
      for (const shortcut of shortcuts) {
        // At the edge of the diagram, a shortcut is about the one participant that there is.
        const participant = shortcut === '--' ? from || to : to || from;
        if (shortcut === '**') this.change({ kind: 'create', participant, range });
        else if (shortcut === '++') changes.push({ kind: 'activate', participant, range });
        else if (shortcut === '!!') changes.push({ kind: 'destroy', participant, range });
        else if (index === 0) changes.push({ kind: 'deactivate', participant, range });
      }
      this.#add({ from, to, label, arrow, range }, instructions, hidden);
      for (const change of changes) this.change(change);
    });
  }

  /** `return` answers the message that caused the latest open activation, or else the latest message. */
  answer(label: string, range: Range, instructions: readonly Instruction[]): void {
    const call = this.#calls.at(-1) ?? this.last;
    if (!call)
      return this.#fail(range, '`return` has no message to answer.', 'write the reply like `B --> A : label`.');
    const head = call.arrow.head === 'cross' ? 'filled' : call.arrow.head;
    const arrow = { line: 'dotted', head, number: this.numbering.take() } as const;
    this.#add({ from: call.to, to: call.from, label, arrow, range }, instructions, false);
    if (this.#calls.length > 0) this.deactivateLatest(range);
  }

  deactivateLatest(range: Range): void {
    const call = this.#calls.at(-1);
    if (call) this.change({ kind: 'deactivate', participant: call.to || call.from, range });
    else
      this.#fail(range, 'No message has activated a participant here.', 'name the participant, as in `deactivate A`.');
  }

  change(change: LifelineChange): void {
    if (change.kind === 'create') {
      this.#latestCreation = change;
      this.#creations.set(change.participant, change);
      return;
    }
    if (change.kind === 'activate' && this.last) this.#calls.push(this.last);
    else if (change.kind === 'deactivate') this.#calls.pop();
    this.#body.decorate(change);
  }

  #shortcutsOf({ shortcuts, arrow }: MessageStatement): readonly string[] {
    if (shortcuts.length > 0 || !this.autoactivate || arrow.head === 'cross') return shortcuts;
    return [arrow.line === 'dotted' ? '--' : '++'];
  }

  #add(row: Row, instructions: readonly Instruction[], hidden: boolean): void {
    const outside = row.from === EDGE ? 'sender' : row.to === EDGE ? 'receiver' : undefined;
    const receiver = row.to || row.from;
    const latest = this.#latestCreation;
    if (latest && !outside && latest.participant !== receiver) {
      const name = asCode(latest.participant);
      this.#fail(
        latest.range,
        `The next message does not go to ${name}.`,
        `move this line to just above the first message to ${name}.`,
      );
    }
    const creation = this.#creations.get(receiver);
    if (creation) this.#body.decorate(creation);
    this.#creations.delete(receiver);
    this.#latestCreation = undefined;
    if (!hidden)
      this.#body.addRow(
        { ...row, from: row.from || ENVIRONMENT, to: row.to || ENVIRONMENT, outside },
        instructions,
        [],
      );
    this.last = row;
  }

  #fail(range: Range, message: string, remedy: string): void {
    this.#problems.push(inputError('syntax', range, message, remedy));
  }
}
