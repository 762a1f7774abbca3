import {
  type Arrow,
  asCode,
  type Branch,
  type Decoration,
  foldSpace,
  type Fragment,
  type Heading,
  inputError,
  type Message,
  type Note,
  type Range,
  type Reference,
  suggestOneOf,
} from '@msclint/core';
import { SegmentBuilder } from '../segment-builder.ts';
import type { Branches } from './blocks.ts';
import { type ReadContext, takeWaivers } from './context.ts';
import { type Instruction, misplaced } from './instructions.ts';
import { noteMeaning, noteSlip } from './notes.ts';

/** One arrow as it is drawn. */
export interface Row {
  readonly from: string;
  readonly to: string;
  readonly label: string;
  readonly arrow: Arrow;
  readonly range: Range;
  /** The end that is on no lifeline. */
  readonly outside?: 'sender' | 'receiver';
}

interface OpenBlock {
  readonly heading: Heading;
  readonly earlier: Branch[];
  readonly outerParts: Fragment[];
  readonly combine: (branches: Branches) => Fragment;
}

/** Turns the statements of a sequence diagram, with the instructions between them, into fragments. */
export class BodyBuilder {
  readonly #context: ReadContext;
  readonly #names: readonly string[];
  readonly #segment: SegmentBuilder;
  readonly #blocks: OpenBlock[] = [];
  #parts: Fragment[] = [];

  constructor(context: ReadContext, participantNames: readonly string[]) {
    this.#context = context;
    this.#names = participantNames;
    this.#segment = new SegmentBuilder(context.problems, context.marker);
  }

  get depth(): number {
    return this.#blocks.length;
  }

  /** Comes before each statement, and returns the instructions that are about it. */
  startStatement(offset: number, range: Range, kind: 'message' | 'loop' | 'other'): Instruction[] {
    const instructions = takeWaivers(this.#instructionsBefore(offset), range, this.#context);
    this.#rejectAll(instructions.filter(({ word }) => kind !== (word === 'times' ? 'loop' : 'message')));
    return instructions;
  }

  /** No statement follows the instructions that are left before `offset`. */
  endStatements(offset: number): void {
    this.#rejectAll(this.#instructionsBefore(offset));
  }

  decorate(decoration: Decoration): void {
    this.#segment.decorate(decoration);
  }

  addNote(note: Note): void {
    const isStrict = this.#context.reading === 'strict';
    const slip = isStrict && noteSlip(note);
    if (slip) this.#context.problems.push(slip);
    const meaning = isStrict ? noteMeaning(note) : note;
    if (meaning.kind === 'reference') this.addReference(meaning);
    else if (meaning.kind === 'timer') this.#segment.addEvent(meaning);
    else this.decorate(meaning);
  }

  addReference(reference: Reference): void {
    this.#parts.push(...this.#segment.finish(`the reference to ${reference.id}`), reference);
  }

  /** `activations` take effect at this arrow, before any delayed message arrives. */
  addRow(row: Row, instructions: readonly Instruction[], activations: readonly Decoration[]): void {
    const { from, to, label, arrow, range, outside } = row;
    const segment = this.#segment;
    const found = instructions.find((instruction) => instruction.word === 'found');
    const delay = instructions.findLast((instruction) => instruction.word === 'delay');
    const isLost = outside === 'receiver' || arrow.head === 'cross';
    const isFound = outside === 'sender' || (found !== undefined && !outside);
    const isOwn = from === to && !outside;
    const isPlain = !isOwn && !isLost && !arrow.twoWay;
    if (found && !isPlain)
      this.#context.problems.push(misplaced(found, 'a one-way message that arrives at another participant'));
    if (delay && (isFound || !isPlain))
      this.#context.problems.push(misplaced(delay, 'a one-way message that is sent and arrives'));

    if (isOwn) {
      segment.addEvent({ kind: 'action', participant: from, label, arrow, range });
    } else {
      const delivery = isFound ? 'found' : isLost ? 'lost' : 'complete';
      const asynchronous = arrow.head === 'open';
      const message: Message = { from, to, label, type: foldSpace(label), delivery, asynchronous, arrow, range };
      segment.addMessage(message, delay);
      if (arrow.twoWay) {
        const replyDelivery = outside ? (isFound ? 'lost' : 'found') : delivery;
        segment.addMessage({ ...message, from: to, to: from, delivery: replyDelivery, arrow: undefined });
      }
    }
    for (const activation of activations) segment.decorate(activation);
    segment.endRow();
  }

  /** `combine` makes the block's fragment, once all its branches are read. */
  openBlock(heading: Heading, combine: OpenBlock['combine']): void {
    this.#parts.push(...this.#segment.finish(`the start of the ${asCode(heading.keyword)} block`));
    this.#blocks.push({ heading, earlier: [], outerParts: this.#parts, combine });
    this.#parts = [];
  }

  nextBranch(heading: Heading): void {
    const block = this.#blocks.pop();
    if (!block) return;
    block.earlier.push(this.#endBranch(block.heading));
    this.#blocks.push({ ...block, heading });
  }

  closeBlock(): void {
    const block = this.#blocks.pop();
    if (!block) return;
    const last = this.#endBranch(block.heading);
    const [first, ...others] = block.earlier;
    this.#parts = block.outerParts;
    this.#parts.push(block.combine(first ? [first, ...others, last] : [last]));
  }

  finish(): Fragment {
    return this.#endBody('the end of the chart');
  }

  #endBranch(heading: Heading): Branch {
    return { ...heading, body: this.#endBody(`the end of its ${asCode(heading.keyword)} block`) };
  }

  #endBody(edge: string): Fragment {
    const parts = [...this.#parts, ...this.#segment.finish(edge)];
    this.#parts = [];
    return { kind: 'sequence', parts };
  }

  /** Opens and closes coregions up to `offset`, and returns the instructions that are about the next statement. */
  #instructionsBefore(offset: number): Instruction[] {
    return this.#context.instructions.takeBefore(offset).filter((instruction) => {
      if (instruction.word === 'end') this.#segment.closeCoregion(instruction.range);
      else if (instruction.word === 'any-order') this.#openCoregion(instruction.participants, instruction.range);
      else return true;
      return false;
    });
  }

  #openCoregion(participants: readonly string[], range: Range): void {
    for (const name of participants.filter((participant) => !this.#names.includes(participant))) {
      const message = `This chart has no participant ${asCode(name)}.`;
      this.#context.problems.push(inputError('syntax', range, message, suggestOneOf(name, this.#names)));
    }
    this.#segment.openCoregion(participants, range);
  }

  #rejectAll(instructions: readonly Instruction[]): void {
    for (const instruction of instructions) {
      const { word } = instruction;
      this.#context.problems.push(
        misplaced(instruction, word === 'times' ? 'a `loop`' : word === 'allow' ? 'a statement' : 'a message'),
      );
    }
  }
}
