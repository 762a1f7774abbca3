import { remembered } from '@msclint/core';
import type { ElementContent, Properties } from 'hast';

const SPECIAL = /[<>&"]/;

function escaped(text: string): string {
  return SPECIAL.test(text) ? text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`) : text;
}

const attributeNames = new Map([
  ['className', 'class'],
  ['viewBox', 'viewBox'],
]);

function attributes(properties: Properties): string {
  let written = '';
  for (const property in properties) {
    const name = remembered(attributeNames, property, () =>
      property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    );
    const value = properties[property];
    written += ` ${name}="${typeof value === 'number' ? value : escaped(Array.isArray(value) ? value.join(' ') : String(value))}"`;
  }
  return written;
}

/** An HTML serializer will not do: it leaves `<` in attributes and `]]>` in text, and XML allows neither. */
export function toXml(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? escaped(node.value) : '';
  const opening = `<${node.tagName}${attributes(node.properties)}`;
  if (node.children.length === 0) return `${opening}/>`;
  const gap = node.tagName === 'svg' || node.properties.transform ? '\n' : '';
  let written = `${opening}>${gap}`;
  for (const child of node.children) written += toXml(child) + gap;
  return `${written}</${node.tagName}>`;
}
