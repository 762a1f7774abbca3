import type { Fragment, Graph, GraphNode } from '@msclint/core';
import { indented, type WriteContext } from './context.ts';
import { stateLabel } from './escaping.ts';
import { Identifiers } from './identifiers.ts';
import { waiverLines } from './instructions.ts';

const TERMINAL = '[*]';

/** A sequence of one part is that part. */
export function unwrapped(fragment: Fragment): Fragment {
  const [only, other] = fragment.kind === 'sequence' && !fragment.frame ? fragment.parts : [];
  return only && !other ? unwrapped(only) : fragment;
}

/** Writes what follows the line `stateDiagram-v2`. */
export class GraphWriter {
  readonly #context: WriteContext;
  readonly #states = new Identifiers('state');

  constructor(context: WriteContext) {
    this.#context = context;
  }

  lines({ nodes, edges, direction }: Graph, inherited: Graph['direction'] = 'TB'): string[] {
    const { chart, refuse } = this.#context;
    const written = nodes.map((node) => this.#node(node, direction));
    const start = nodes.findIndex(({ kind }) => kind === 'start');
    if (!edges.some(({ from }) => from === start)) {
      const message = 'Mermaid has no start node without an arrow from it.';
      refuse(nodes[start]?.range ?? chart.opening, message, 'connect the start to the first node.');
    }
    const arrows = edges.flatMap(({ from, to, label, range }) => {
      if (nodes[from]?.kind === 'end' || nodes[to]?.kind === 'start')
        refuse(range, 'Mermaid has no arrow into a start or out of an end.', 'put a connection node between them.');
      const text = stateLabel(label);
      return [...waiverLines(chart, range), `${written[from]?.name} --> ${written[to]?.name}${text && `: ${text}`}`];
    });
    const declarations = written.flatMap(({ lines }) => lines);
    return (direction === inherited ? [] : [`direction ${direction}`]).concat(declarations, arrows);
  }

  #node(node: GraphNode, direction: Graph['direction']): { name: string; lines: string[] } {
    const { kind, label, body, range } = node;
    if (kind === 'start' || kind === 'end') {
      if (node.notes.length > 0) this.#context.omit('notes on start and end nodes');
      return { name: TERMINAL, lines: [] };
    }
    const name = this.#states.take(label || kind);
    const declaration = body ? this.#chartNode(name, node, unwrapped(body), direction) : [`state ${name} <<choice>>`];
    const notes = (kind === 'condition' ? [label, ...node.notes] : node.notes).map(stateLabel).filter(Boolean);
    const noteLines = notes.map((text) => `note right of ${name}: ${text}`);
    return { name, lines: waiverLines(this.#context.chart, range).concat(declaration, noteLines) };
  }

  #chartNode(name: string, { label, range }: GraphNode, body: Fragment, direction: Graph['direction']): string[] {
    const { targetId, setApart, omit } = this.#context;
    const parts = body.kind === 'parallel' ? body.branches.map((branch) => unwrapped(branch.body)) : [body];
    if (!parts.every((part) => part.kind === 'graph')) {
      if (body.kind === 'reference' && label !== body.id) omit('the descriptions of states');
      return [`state "${stateLabel(body.kind === 'reference' ? targetId(body) : setApart(body, range))}" as ${name}`];
    }
    const regions = parts.flatMap((graph, index) => (index > 0 ? ['--'] : []).concat(this.lines(graph, direction)));
    const caption = label === name ? '' : stateLabel(label);
    return [`state ${caption && `"${caption}" as `}${name} {`].concat(indented(regions), '}');
  }
}
