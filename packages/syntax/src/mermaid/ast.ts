import type { SequenceStatementNode } from '@mermaid-js/diagram-sequence/language';

export type SequenceNode = SequenceStatementNode;

/** Every node of a Mermaid syntax tree, in the order of the text. */
export function* astNodes<Node extends { readonly children?: readonly unknown[] }>(
  nodes: readonly Node[],
): Generator<Node> {
  const stack = nodes.toReversed();
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the statement types have statements as children
    const children = (node.children ?? []) as Node[];
    for (const child of children.toReversed()) stack.push(child);
  }
}
