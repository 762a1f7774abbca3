import type { Item, Word } from './mscgen.peggy.js';

/** A string may run over several lines, which mscgen joins with one space. */
export function textOf({ text, form }: Word): string {
  return form === 'quoted' ? text.replace(/[\n\f][ \t\n\v\f]*/g, ' ').replaceAll('\\"', '"') : text;
}

/** The last value that an entity or an arc gives this attribute. */
export function attributeOf({ lists }: Item, wanted: string): string | undefined {
  let found: Word | undefined;
  for (const { attributes } of lists)
    for (const { name, value } of attributes) if (name.text.toLowerCase() === wanted) found = value;
  return found && textOf(found);
}

export function labelOf(item: Item): string | undefined {
  return attributeOf(item, 'label')
    ?.split('\\n')
    .map((line) => line.trim())
    .join('\n')
    .trim();
}

/** mscgen takes the whole number with which a value starts. */
export function numberIn(value = ''): number {
  return Number.parseInt(value, 10) || 0;
}
