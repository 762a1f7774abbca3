import { parseState } from '@mermaid-js/diagram-state/language';
import {
  asCode,
  type Branch,
  foldSpace,
  type Fragment,
  type Graph,
  type GraphEdge,
  type GraphNode,
  inputError,
  LIMITS,
  type Range,
  remembered,
} from '@msclint/core';
import type { ChartContent, ReadContext } from '../rows/context.ts';
import { syntaxErrors } from './diagnostics.ts';
import { plainLabel } from './labels.ts';
import { findStatePlaces, type StatePlaces } from './state-places.ts';
import { titlesOf } from './titles.ts';

type StateModel = ReturnType<typeof parseState>['model'];
type State = StateModel['states'][number];

export function readStateDiagram(context: ReadContext): ChartContent {
  const { model, ast, diagnostics } = parseState(context.source.text, {
    maxNodes: LIMITS.graphNodes,
    maxEdges: LIMITS.messages,
    maxDepth: LIMITS.blockDepth,
  });
  const content = { ...titlesOf(model), participants: [], boxes: [] };
  const errors = syntaxErrors(diagnostics, context.source);
  for (const error of errors) context.problems.push(error);
  if (errors.length > 0) return content;
  return { ...content, body: new GraphReader(model, findStatePlaces(ast, context), context).readChart() };
}

/** The top level, a composite state, or one region of it. */
interface Scope {
  readonly states: State[];
  readonly edges: GraphEdge[];
  readonly regions: StateModel['regions'];
}

class GraphReader {
  readonly #model: StateModel;
  readonly #places: StatePlaces;
  readonly #context: ReadContext;
  readonly #scopes = new Map<string | undefined, Scope>();
  readonly #notes = new Map<string, string[]>();
  readonly #read = new Set<State>();

  constructor(model: StateModel, places: StatePlaces, context: ReadContext) {
    this.#model = model;
    this.#places = places;
    this.#context = context;
  }

  readChart(): Graph {
    const { states, regions, transitions, notes, direction } = this.#model;
    const positions = new Map(
      states.map((state) => [state.id, { state, index: this.#scope(state.parent).states.push(state) - 1 }]),
    );
    for (const region of regions) this.#scope(region.parent).regions.push(region);
    for (const { target, text } of notes)
      remembered(this.#notes, target, () => []).push(
        plainLabel(text)
          .replace(/^ +| +$/gm, '')
          .trim(),
      );
    for (const transition of transitions) {
      const [from, to, range] = [
        positions.get(transition.from),
        positions.get(transition.to),
        this.#range(transition.ast),
      ];
      if (from && to && from.state.parent === to.state.parent) {
        const label = plainLabel(transition.label).trim();
        this.#scope(from.state.parent).edges.push({ from: from.index, to: to.index, label, range });
      } else {
        this.#fail(
          range,
          'This arrow crosses the border of a composite state.',
          'point it at the composite state itself. To use a chart on both sides, name it again: `state "chart-id" as again`.',
        );
      }
    }
    const graph = this.#graph(undefined, direction, this.#context.opening, 'This graph');
    for (const state of states.filter(({ kind }) => kind === 'composite')) {
      if (!this.#read.has(state))
        this.#fail(
          this.#range(state.ast),
          `${asCode(state.id)} lies inside itself.`,
          'give the inner state another name.',
        );
    }
    return graph;
  }

  #graph(scopeId: string | undefined, direction: Graph['direction'], range: Range, subject: string): Graph {
    const { states, edges } = this.#scope(scopeId);
    if (!states.some((state) => state.kind === 'start')) {
      const where = scopeId === undefined ? '' : ' inside it';
      this.#fail(
        range,
        `${subject} has no start.`,
        `add \`[*] --> first\` and \`last --> [*]\`${where}, with the ids of its first and last charts.`,
      );
    }
    return { kind: 'graph', nodes: states.map((state) => this.#node(state, direction)), edges, direction };
  }

  #node(state: State, direction: Graph['direction']): GraphNode {
    this.#read.add(state);
    const declaration = this.#places.declarations.get(state.id);
    const range = declaration?.range ?? this.#range(state.ast);
    const label = plainLabel(state.descriptions.join('\n')).trim() || state.id;
    const node = { label, notes: this.#notes.get(state.id) ?? [], range };
    const kind = declaration?.kind ?? state.kind;
    switch (kind) {
      case 'start':
      case 'end':
        return { ...node, kind, label: kind };
      case 'plain': {
        const id = foldSpace(plainLabel(declaration?.chartId ?? state.id));
        return { ...node, kind: 'chart', body: { kind: 'reference', id, participants: [], range } };
      }
      case 'composite':
        return { ...node, kind: 'chart', body: this.#composite(state, state.dir ?? direction, range) };
      case 'fork':
      case 'join':
        this.#fail(
          range,
          `A graph of charts has no ${asCode(`<<${kind}>>`)}.`,
          'put the parallel parts in one composite state, with `--` between them.',
        );
        break;
      case 'embed':
        this.#fail(
          range,
          'A graph of charts cannot embed a diagram.',
          'give the chart a fence and an id of its own, and name that id here.',
        );
        break;
      case 'choice':
    }
    return { ...node, kind: 'connection' };
  }

  #composite(state: State, direction: Graph['direction'], range: Range): Fragment {
    const [first, ...others] = this.#scope(state.id).regions.map(
      (region, index): Branch => ({
        keyword: index === 0 ? 'par' : 'and',
        guard: '',
        range,
        body: this.#graph(region.id, region.dir ?? direction, range, `Region ${index + 1} of ${asCode(state.id)}`),
      }),
    );
    if (first) return { kind: 'parallel', branches: [first, ...others] };
    return this.#graph(state.id, direction, range, `The composite state ${asCode(state.id)}`);
  }

  #scope(id: string | undefined): Scope {
    return remembered(this.#scopes, id, () => ({ states: [], edges: [], regions: [] }));
  }

  #range(astId: string): Range {
    return this.#places.ranges.get(astId) ?? this.#context.opening;
  }

  #fail(range: Range, message: string, remedy: string): void {
    this.#context.problems.push(inputError('syntax', range, message, remedy));
  }
}
