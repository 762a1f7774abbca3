import {
  asCode,
  type Branch,
  foldSpace,
  type Fragment,
  inputError,
  type Message,
  type Note,
  type Range,
  suggestOneOf,
} from '@msclint/core';
import { SegmentBuilder } from '../segment-builder.ts';
import { directedArrow, type MessageStatement, type SequenceModel, type Statement } from './arrows.ts';
import { blockFragment, type BlockStatement, SECTION_KEYWORDS } from './blocks.ts';
import { type Instruction, misplaced } from './comments.ts';
import { type ReadContext, takeWaivers } from './context.ts';
import { plainLabel } from './labels.ts';
import { noteMeaning, noteSlip } from './notes.ts';

interface Span {
  readonly start: number;
  readonly end: number;
}

/** Turns the statements of a sequence diagram, with the instructions between them, into fragments. */
export class StatementReader {
  readonly #model: SequenceModel;
  readonly #spans: ReadonlyMap<string, Span>;
  readonly #context: ReadContext;
  readonly #segment: SegmentBuilder;
  readonly #createdBy: ReadonlyMap<string | undefined, string>;
  readonly #destroyedBy: ReadonlyMap<string | undefined, string>;
  #numbering = { next: 1, step: 1, visible: false };

  constructor(model: SequenceModel, spans: ReadonlyMap<string, Span>, context: ReadContext) {
    this.#model = model;
    this.#spans = spans;
    this.#context = context;
    this.#segment = new SegmentBuilder(context.problems);
    this.#createdBy = new Map(model.participants.map(({ createdBy, id }) => [createdBy, id]));
    this.#destroyedBy = new Map(model.participants.map(({ destroyedBy, id }) => [destroyedBy, id]));
  }

  readChart(): Fragment {
    return this.#readBody(this.#model.statements, Infinity, 'the end of the chart');
  }

  #readBody(statements: readonly Statement[], end: number, edge: string): Fragment {
    const parts: Fragment[] = [];
    this.#readStatements(statements, end, parts);
    parts.push(...this.#segment.finish(edge));
    return { kind: 'sequence', parts };
  }

  #readStatements(statements: readonly Statement[], end: number, parts: Fragment[]): void {
    for (const statement of statements) {
      const span = this.#span(statement.ast);
      const isBlock = statement.kind === 'fragment' || statement.kind === 'rect';
      const { source } = this.#context;
      const range = isBlock ? source.restOfLine(span.start) : source.range(span.start, span.end);
      const instructions = takeWaivers(this.#instructionsBefore(span.start), range, this.#context);
      const isLoop = statement.kind === 'fragment' && statement.fragment === 'loop';
      this.#rejectAll(instructions.filter(({ word }) => (word === 'times' ? !isLoop : statement.kind !== 'message')));
      switch (statement.kind) {
        case 'message':
          this.#readMessage(statement, range, instructions);
          break;
        case 'note': {
          const { placement, participants, text } = statement;
          this.#readNote({ kind: 'note', placement, participants, text: plainLabel(text), range }, parts);
          break;
        }
        case 'activation': {
          const kind = statement.active ? 'activate' : 'deactivate';
          this.#segment.decorate({ kind, participant: statement.participant, range });
          break;
        }
        case 'autonumber': {
          const { start = this.#numbering.next, step = this.#numbering.step, visible } = statement;
          this.#numbering = { next: start, step, visible };
          break;
        }
        case 'rect':
          this.#segment.decorate({ kind: 'highlight-start', color: statement.color || undefined, range });
          this.#readStatements(statement.statements, span.end, parts);
          this.#segment.decorate({ kind: 'highlight-end', range });
          break;
        case 'fragment':
          parts.push(...this.#segment.finish(`the start of the ${asCode(statement.fragment)} block`));
          parts.push(this.#readBlock(statement, instructions));
      }
    }
    this.#rejectAll(this.#instructionsBefore(end));
  }

  #readBlock({ ast, fragment, sections }: BlockStatement, instructions: readonly Instruction[]): Fragment {
    const block = this.#span(ast);
    const readBranch = (index: number): Branch => {
      const { ast: heading = ast, label = '', statements = [] } = sections[index] ?? {};
      const next = sections[index + 1]?.ast;
      const keyword = index === 0 ? fragment : (SECTION_KEYWORDS[fragment] ?? '');
      const end = next === undefined ? block.end : this.#span(next).start;
      return {
        keyword,
        guard: plainLabel(label),
        range: this.#context.source.restOfLine(this.#span(heading).start),
        body: this.#readBody(statements, end, `the end of its ${asCode(keyword)} block`),
      };
    };
    const bounds = instructions.findLast((instruction) => instruction.word === 'times');
    return blockFragment(
      fragment,
      [readBranch(0), ...sections.slice(1).map((_, index) => readBranch(index + 1))],
      bounds,
    );
  }

  #readNote(note: Note, parts: Fragment[]): void {
    const isStrict = this.#context.reading === 'strict';
    const slip = isStrict && noteSlip(note);
    if (slip) this.#context.problems.push(slip);
    const meaning = isStrict ? noteMeaning(note) : note;
    if (meaning.kind === 'reference') parts.push(...this.#segment.finish(`the reference to ${meaning.id}`), meaning);
    else if (meaning.kind === 'timer') this.#segment.addEvent(meaning);
    else this.#segment.decorate(meaning);
  }

  #readMessage(statement: MessageStatement, range: Range, instructions: readonly Instruction[]): void {
    const segment = this.#segment;
    const { from, to, arrow } = directedArrow(statement, this.#nextNumber());
    const label = plainLabel(statement.text);
    const found = instructions.find((instruction) => instruction.word === 'found');
    const delay = instructions.findLast((instruction) => instruction.word === 'delay');
    const isPlain = from !== to && arrow.head !== 'cross' && !arrow.twoWay;
    if (found && !isPlain)
      this.#context.problems.push(misplaced(found, 'a one-way message that arrives at another participant'));
    if (delay && (found || !isPlain))
      this.#context.problems.push(misplaced(delay, 'a one-way message that is sent and arrives'));

    const created = this.#createdBy.get(statement.ast);
    if (created !== undefined) segment.decorate({ kind: 'create', participant: created, range });
    if (from === to) {
      segment.addEvent({ kind: 'action', participant: from, label, arrow, range });
    } else {
      const delivery = found ? 'found' : arrow.head === 'cross' ? 'lost' : 'complete';
      const asynchronous = arrow.head === 'open';
      const message: Message = { from, to, label, type: foldSpace(label), delivery, asynchronous, arrow, range };
      segment.addMessage(message, delay);
      if (arrow.twoWay) segment.addMessage({ ...message, from: to, to: from, arrow: undefined });
    }
    if (statement.activation) {
      const participant = statement.activation === 'activate' ? statement.to : statement.from;
      segment.decorate({ kind: statement.activation, participant, range });
    }
    segment.endRow();
    const destroyed = this.#destroyedBy.get(statement.ast);
    if (destroyed !== undefined) segment.decorate({ kind: 'destroy', participant: destroyed, range });
  }

  /** Mermaid counts every message, whether or not its number shows. */
  #nextNumber(): number | undefined {
    const { next, step, visible } = this.#numbering;
    this.#numbering.next = Math.round((next + step) * 100) / 100;
    return visible ? next : undefined;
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
    const names = this.#model.participants.map(({ id }) => id);
    for (const name of participants.filter((participant) => !names.includes(participant))) {
      const message = `This chart has no participant ${asCode(name)}.`;
      this.#context.problems.push(inputError('syntax', range, message, suggestOneOf(name, names)));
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

  #span(id: string): Span {
    const span = this.#spans.get(id);
    if (!span) throw new Error(`Mermaid's syntax tree has no node ${id}.`);
    return span;
  }
}
