/** The elements of a hast tree that have a tag name, or a class written as `.name`. */
export function all(node, wanted) {
  const matches = wanted.startsWith('.')
    ? node.properties?.className?.includes(wanted.slice(1))
    : node.tagName === wanted;
  return [...(matches ? [node] : []), ...(node.children ?? []).flatMap((child) => all(child, wanted))];
}

export function textOf(node) {
  return node.value ?? node.children.map(textOf).join('');
}

export function textsOf(node, wanted) {
  return all(node, wanted).map(textOf);
}
