import type { ElementContent } from 'hast';

function escaped(text: string): string {
  return text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributeName(property: string): string {
  if (property === 'className') return 'class';
  return property === 'viewBox' ? property : property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** An HTML serializer will not do: it leaves `<` in attributes and `]]>` in text, and XML allows neither. */
export function toXml(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? escaped(node.value) : '';
  let tag = node.tagName;
  for (const [property, value] of Object.entries(node.properties)) {
    tag += ` ${attributeName(property)}="${escaped(Array.isArray(value) ? value.join(' ') : String(value))}"`;
  }
  if (node.children.length === 0) return `<${tag}/>`;
  const gap = node.tagName === 'svg' || node.properties.transform ? '\n' : '';
  return `<${tag}>${gap}${node.children.map(toXml).join(gap)}${gap}</${node.tagName}>`;
}
