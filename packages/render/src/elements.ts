import type { Element, ElementContent, Properties, Text } from 'hast';

/** Characters that XML forbids, or that have no glyph. In a `u` pattern, Cs matches only unpaired surrogates. */
const UNWRITABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

export function writable(text: string): string {
  return /[^ -~]/.test(text) ? text.replace(UNWRITABLE, '\uFFFD') : text;
}

export function element(tagName: string, properties: Properties, children: ElementContent[] = []): Element {
  return { type: 'element', tagName, properties, children };
}

export function textNode(value: string): Text {
  return { type: 'text', value: writable(value) };
}

/** Every class has the prefix, so that a site's own `.note` or `.badge` never applies. */
export function classes(...names: (string | undefined)[]): Properties {
  const className: string[] = [];
  for (const name of names) if (name !== undefined) className.push(`msc-${name}`);
  return className.length > 0 ? { className } : {};
}

export function linked(href: string | undefined, content: ElementContent): ElementContent {
  return href === undefined ? content : element('a', { href: writable(href) }, [content]);
}
