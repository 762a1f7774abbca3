import type { Decoration, Fragment, Heading, Range } from '@msclint/core';
import { blockFragment } from '../rows/blocks.ts';
import { BodyBuilder } from '../rows/body-builder.ts';
import type { ReadContext } from '../rows/context.ts';
import type { Instruction } from '../rows/instructions.ts';
import { directedArrow, type MessageStatement, type SequenceModel, type Statement } from './arrows.ts';
import { plainLabel } from './labels.ts';

type BlockStatement = Extract<Statement, { kind: 'fragment' }>;

const SECTION_KEYWORDS: Readonly<Partial<Record<BlockStatement['fragment'], string>>> = {
  alt: 'else',
  par: 'and',
  par_over: 'and',
  critical: 'option',
};

interface Span {
  readonly start: number;
  readonly end: number;
}

/** Walks Mermaid's model of a sequence diagram, and builds the chart's body from it. */
export class StatementReader {
  readonly #model: SequenceModel;
  readonly #spans: ReadonlyMap<string, Span>;
  readonly #context: ReadContext;
  readonly #body: BodyBuilder;
  readonly #createdBy: ReadonlyMap<string | undefined, string>;
  readonly #destroyedBy: ReadonlyMap<string, readonly string[]>;
  #numbering = { next: 1, step: 1, visible: false };

  constructor(
    model: SequenceModel,
    spans: ReadonlyMap<string, Span>,
    destroyedBy: ReadonlyMap<string, readonly string[]>,
    context: ReadContext,
  ) {
    this.#model = model;
    this.#spans = spans;
    this.#context = context;
    this.#body = new BodyBuilder(
      context,
      model.participants.map(({ id }) => id),
    );
    this.#createdBy = new Map(model.participants.map(({ createdBy, id }) => [createdBy, id]));
    this.#destroyedBy = destroyedBy;
  }

  readChart(): Fragment {
    this.#readStatements(this.#model.statements, Infinity);
    return this.#body.finish();
  }

  #readStatements(statements: readonly Statement[], end: number): void {
    const body = this.#body;
    for (const statement of statements) {
      const span = this.#span(statement.ast);
      const isBlock = statement.kind === 'fragment' || statement.kind === 'rect';
      const { source } = this.#context;
      const range = isBlock ? source.restOfLine(span.start) : source.range(span.start, span.end);
      const isLoop = statement.kind === 'fragment' && statement.fragment === 'loop';
      const kind = statement.kind === 'message' ? 'message' : isLoop ? 'loop' : 'other';
      const instructions = body.startStatement(span.start, range, kind);
      switch (statement.kind) {
        case 'message':
          this.#readMessage(statement, range, instructions);
          break;
        case 'note': {
          const { placement, participants, text } = statement;
          body.addNote({ kind: 'note', placement, participants, text: plainLabel(text), range });
          break;
        }
        case 'activation':
          body.decorate({
            kind: statement.active ? 'activate' : 'deactivate',
            participant: statement.participant,
            range,
          });
          break;
        case 'autonumber': {
          const { start = this.#numbering.next, step = this.#numbering.step, visible } = statement;
          this.#numbering = { next: start, step, visible };
          break;
        }
        case 'rect':
          body.decorate({ kind: 'highlight-start', color: statement.color || undefined, range });
          this.#readStatements(statement.statements, span.end);
          body.decorate({ kind: 'highlight-end', range });
          break;
        case 'fragment':
          this.#readBlock(statement, instructions);
      }
    }
    body.endStatements(end);
  }

  #readBlock({ ast, fragment, sections }: BlockStatement, instructions: readonly Instruction[]): void {
    const headingOf = (keyword: string, index: number): Heading => ({
      keyword,
      guard: plainLabel(sections[index]?.label ?? ''),
      range: this.#context.source.restOfLine(this.#span(sections[index]?.ast ?? ast).start),
    });
    this.#body.openBlock(headingOf(fragment, 0), (branches) => blockFragment(fragment, branches, instructions));
    sections.forEach(({ statements }, index) => {
      if (index > 0) this.#body.nextBranch(headingOf(SECTION_KEYWORDS[fragment] ?? '', index));
      const next = sections[index + 1]?.ast;
      this.#readStatements(statements, next === undefined ? this.#span(ast).end : this.#span(next).start);
    });
    this.#body.closeBlock();
  }

  #readMessage(statement: MessageStatement, range: Range, instructions: readonly Instruction[]): void {
    const { activation, ast, from, to, text } = statement;
    const created = this.#createdBy.get(ast);
    if (created !== undefined) this.#body.decorate({ kind: 'create', participant: created, range });
    const activations: Decoration[] = activation
      ? [{ kind: activation, participant: activation === 'activate' ? to : from, range }]
      : [];
    const row = { ...directedArrow(statement, this.#nextNumber()), label: plainLabel(text), range };
    this.#body.addRow(row, instructions, activations);
    for (const participant of this.#destroyedBy.get(ast) ?? [])
      this.#body.decorate({ kind: 'destroy', participant, range });
  }

  /** Mermaid counts every message, whether or not its number shows. */
  #nextNumber(): number | undefined {
    const { next, step, visible } = this.#numbering;
    this.#numbering.next = Math.round((next + step) * 100) / 100;
    return visible ? next : undefined;
  }

  #span(id: string): Span {
    const span = this.#spans.get(id);
    if (!span) throw new Error(`Mermaid's syntax tree has no node ${id}.`);
    return span;
  }
}
