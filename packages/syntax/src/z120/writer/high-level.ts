import {
  childFragments,
  foldSpace,
  type Fragment,
  fragmentsOfKind,
  type Graph,
  type GraphEdge,
  type Range,
  remembered,
} from '@msclint/core';
import { loopOperator, type Output } from './output.ts';
import { asName, commentClause, remark } from './text.ts';

/** The operator that joins the children of a fragment, with a loop's bounds. */
function operatorOf(fragment: Fragment): string {
  if (fragment.kind === 'alternative') return fragment.branches.length > 1 ? 'alt' : fragment.optional ? 'opt' : 'seq';
  if (fragment.kind === 'loop') return loopOperator(fragment);
  return fragment.kind === 'parallel' ? 'par' : fragment.kind === 'exit' ? 'exc' : 'seq';
}

function expressionOf(fragment: Fragment, place: Range, output: Output): string {
  if (fragment.kind === 'reference') return asName(output.nameOfTarget(fragment));
  if (fragment.kind === 'segment' || fragment.kind === 'graph')
    output.refuse(place, 'this content in a node', 'make it a chart of its own, and refer to that.');
  const operands = childFragments(fragment).map((child) => expressionOf(child, place, output));
  const operator = operatorOf(fragment);
  if (operands.length === 0) return 'empty';
  return `(${/^(?:opt|exc|loop)/.test(operator) ? `${operator} ` : ''}${operands.join(` ${operator} `)})`;
}

export function writeHighLevelMsc(root: Graph, output: Output): void {
  let labelsUsed = 0;
  const writeGraph = ({ nodes, edges }: Graph): void => {
    const base = labelsUsed;
    labelsUsed += nodes.length;
    const outgoing = new Map<number, GraphEdge[]>();
    for (const edge of edges) remembered(outgoing, edge.from, () => []).push(edge);

    nodes.forEach(({ kind, label, body, notes, range }, index) => {
      const own = outgoing.get(index) ?? [];
      for (const edge of own) if (edge.label !== '') output.write(remark(`to L${base + edge.to}`, edge.label));
      const connect = own.length > 0 ? ` connect ${own.map(({ to }) => `L${base + to}`).join(', ')}` : '';
      const ending = `${connect}${commentClause(notes.join(' '))};`;
      const places = [range, ...own.map((edge) => edge.range)];
      const write = (text: string): void => output.write(`L${base + index}:${text}`, ...places);
      if (kind === 'start') return output.write(`initial${ending}`, ...places);
      if (kind === 'end') return write(' final;');
      if (kind === 'condition') return write(` condition ${asName(foldSpace(label))}${ending}`);
      if (!body) return write(own.length > 0 ? ending : ` connect${ending}`);

      const regions = body.kind === 'graph' ? [body] : childFragments(body).filter((child) => child.kind === 'graph');
      if (regions.length === 0) {
        places.push(...fragmentsOfKind(body, 'reference').map((reference) => reference.range));
        return write(` reference ${expressionOf(body, range, output)}${ending}`);
      }
      const head = operatorOf(body);
      const [operator] = head.split(' ');
      regions.forEach((region, position) => {
        if (position === 0) write(` ${head} begin;`);
        else output.write(`${operator};`);
        output.indented(() => writeGraph(region));
      });
      output.write(`${operator} end${ending}`);
    });
  };
  writeGraph(root);
}
