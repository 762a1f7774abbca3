import { counted, type Graph, type GraphNode, LIMITS } from '@msclint/core';
import type { Context } from './context.ts';
import {
  combine,
  expressionText,
  failUnclosed,
  fitsOpen,
  type Operand,
  type Operation,
  readExpression,
} from './expressions.ts';
import { failRepeatedLabel, failUnknownLabel } from './labels.ts';
import { checkNodeForms } from './node-forms.ts';
import { TOO_DEEP } from './parse.ts';
import type { Name, Span, Statement, StatementOf } from './statements.ts';

const OF_GRAPHS = new Set<Statement['kind']>(['initial', 'final', 'connect', 'expr']);

export function isHighLevel(statements: readonly Statement[]): boolean {
  return statements.some((statement) => OF_GRAPHS.has(statement.kind) || ('next' in statement && statement.next));
}

/** The nodes of the msc itself, or of one operand of a frame. */
class Region {
  readonly nodes: GraphNode[] = [];
  readonly indexes = new Map<string, number>();
  readonly links: { readonly from: number; readonly to: Name }[] = [];
  readonly texts: string[] = [];
  readonly opening: Span;
  start: number | undefined;
  /** The node to which a `connect` on its own belongs, as it does after time constraints. */
  last: number | undefined;

  constructor(opening: Span) {
    this.opening = opening;
  }

  connect(from: number, next: readonly Name[] | null): void {
    for (const to of next ?? []) this.links.push({ from, to });
    this.last = next ? undefined : from;
  }

  toGraph(context: Context): Graph {
    const { indexes, texts, start } = this;
    if (start === undefined)
      context.fail(
        this.opening,
        'This graph has no start.',
        'add `initial connect L;`, with the label of its first node.',
      );
    const edges = this.links.flatMap(({ from, to: name }) => {
      const to = indexes.get(name.text);
      if (to !== undefined) return { from, to, label: '', range: context.range(name) };
      failUnknownLabel(name, 'node', indexes.keys(), context);
      return [];
    });
    const nodes = this.nodes.map((node, index) =>
      index === start ? { ...node, notes: node.notes.concat(texts) } : node,
    );
    return { kind: 'graph', nodes, edges, direction: 'TB' };
  }
}

interface Frame extends Operation {
  readonly opening: Statement;
  readonly outer: Region;
  readonly operands: Operand[];
}

class GraphReader {
  readonly #context: Context;
  readonly frames: Frame[] = [];
  region: Region;

  constructor(head: Span, context: Context) {
    this.#context = context;
    this.region = new Region(head);
  }

  read(statement: Statement): void {
    const context = this.#context;
    const { region } = this;
    switch (statement.kind) {
      case 'expr':
        if (statement.subjects) this.#open(statement, { operator: 'par' });
        return this.#start(statement);
      case 'initial':
        return this.#start(statement);
      case 'final':
        return this.#add(statement, { kind: 'end', label: 'end' }, []);
      case 'connect':
        if (statement.subjects || region.last === undefined)
          return this.#add(statement, { kind: 'connection' }, statement.next);
        return region.connect(region.last, statement.next);
      case 'blank':
        return void (region.last = undefined);
      case 'condition': {
        const label = statement.guard === 'when' ? `when ${statement.text}` : statement.text;
        return this.#add(statement, { kind: 'condition', label }, statement.next);
      }
      case 'reference': {
        const body = readExpression(statement.expression, statement, { participants: [] }, context);
        return this.#add(
          statement,
          { kind: 'chart', label: expressionText(statement.expression), body },
          statement.next,
        );
      }
      case 'begin':
        return this.#open(statement, statement);
      case 'nextexpr':
        this.#endOperand({ ...statement, kind: 'separator', operator: 'par' });
        return this.#start(statement);
      case 'separator':
      case 'end':
        return this.#endOperand(statement);
      case 'text':
        return void region.texts.push(statement.text);
      case 'time':
      case 'inst':
      case 'gate':
      case 'declaration':
        return;
      default:
        context.fail(
          statement,
          'A high-level msc holds nodes, and no instances or events.',
          'move this into a basic msc, and refer to that.',
        );
    }
  }

  #start(statement: StatementOf<'initial' | 'expr' | 'nextexpr'>): void {
    const { region } = this;
    region.start ??=
      region.nodes.push({ kind: 'start', label: 'start', notes: [], range: this.#context.range(statement) }) - 1;
    region.connect(region.start, statement.next);
  }

  #add(
    statement: Statement,
    node: Pick<GraphNode, 'kind' | 'body'> & { label?: string },
    next: readonly Name[] | null,
  ): void {
    const { region } = this;
    const { subjects, comment } = statement;
    const [name, ...others] = typeof subjects === 'object' ? subjects : [];
    if (!name || others.length > 0)
      return this.#context.fail(
        statement,
        'A node needs one label.',
        'start it like `L1: reference NAME connect L2;`.',
      );
    if (region.indexes.has(name.text)) return failRepeatedLabel(name, 'node', this.#context);
    const range = this.#context.range(statement);
    const index = region.nodes.push({ label: name.text, ...node, notes: comment ? [comment] : [], range }) - 1;
    region.indexes.set(name.text, index);
    region.connect(index, next);
  }

  #open(opening: Statement, { operator, bounds }: Operation): void {
    this.frames.push({ operator, bounds, opening, outer: this.region, operands: [] });
    this.region = new Region(opening);
  }

  #endOperand(statement: StatementOf<'separator' | 'end'>): void {
    const frame = this.frames.at(-1);
    if (!fitsOpen(statement, frame?.operator, this.#context) || !frame) return;
    const { operands, operator, bounds } = frame;
    operands.push({ opening: this.region.opening, guard: '', body: this.region.toGraph(this.#context) });
    this.region = statement.kind === 'end' ? frame.outer : new Region(statement);
    if (statement.kind !== 'end') return;
    this.frames.pop();
    const isPlain = operands.length === 1 && (operator === 'par' || operator === 'seq');
    const body = isPlain ? operands[0]?.body : combine(frame, operands, this.#context);
    const label = bounds ? `${operator} <${bounds.min.text}, ${bounds.max.text}>` : operator;
    this.#add(frame.opening, { kind: 'chart', body, ...(!isPlain && { label }) }, statement.next);
  }
}

export function readHighLevelMsc(head: Span, statements: readonly Statement[], context: Context): Graph | undefined {
  // A node that is left out would make each link to it an error too.
  if (!checkNodeForms(statements, context)) return undefined;
  const reader = new GraphReader(head, context);
  let nodes = 0;
  for (const statement of statements) {
    reader.read(statement);
    if (reader.frames.length > LIMITS.blockDepth) return context.fail(statement, ...TOO_DEEP);
    if (statement.subjects && ++nodes > LIMITS.graphNodes)
      return context.fail(
        statement,
        `A graph has at most ${counted(LIMITS.graphNodes, 'node')}.`,
        'split it into several.',
      );
  }
  for (const { opening, operator } of reader.frames) failUnclosed(opening, operator, context);
  return reader.frames.length > 0 ? undefined : reader.region.toGraph(context);
}
