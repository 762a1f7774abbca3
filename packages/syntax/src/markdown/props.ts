import type { Range } from '@msclint/core';
import type { Block } from '../block.ts';
import { isChart } from '../read-block.ts';
import type { Excerpt } from '../source-text.ts';
import { inheritedSettings, type Surroundings } from './fence.ts';
import { PageCursor } from './page-cursor.ts';
import type { PageText } from './page-text.ts';
import { readString } from './strings.ts';

/** A prop whose value is one constant string. */
export interface Prop {
  readonly value: Excerpt;
  readonly range: Range;
  /** Its name. */
  readonly opening: Range;
}

// Other components, such as `<Code>`, only quote a diagram.
const COMPONENT = /<(?=[A-Z])[\w.]*(?:Mermaid|Diagram)[\w.]*/g;

/** The props of the diagram components that open in `shown`, which is the line without what it only quotes. */
export function propsOnLine(line: number, shown: string, page: PageText): Prop[] {
  return [...shown.matchAll(COMPONENT)].flatMap(({ 0: tag, index }) => [
    ...propsFrom(new PageCursor(page, line, index + tag.length + 1)),
  ]);
}

function* propsFrom(cursor: PageCursor): Generator<Prop> {
  for (cursor.skipBlanks(); ; cursor.skipBlanks()) {
    const start = cursor.place;
    const hasName = cursor.take(/[\w:-]+/y) !== undefined;
    const opening = cursor.rangeFrom(start);
    if (hasName && cursor.take(/\s*=/y) === undefined) continue;
    cursor.skipBlanks();
    const isExpression = cursor.take(/\{/y) !== undefined;
    if (!hasName && !isExpression) return;
    const value = isExpression ? constantIn(cursor) : readString(cursor, 'attribute');
    if (value) yield { value, range: cursor.rangeFrom(start), opening };
  }
}

/** Reads up to the closing brace, and returns the string if there is nothing else. */
function constantIn(cursor: PageCursor): Excerpt | undefined {
  cursor.skipBlanks();
  const value = readString(cursor, 'script');
  cursor.skipBlanks();
  if (cursor.take(/\}/y)) return value;
  for (let depth = 1; depth > 0 && !cursor.isAtEnd; ) {
    if (cursor.take(/(?=["'`])/y) !== undefined) readString(cursor, 'script');
    else depth += { '{': 1, '}': -1 }[cursor.next()] ?? 0;
  }
  return undefined;
}

export function propBlock({ value, range, opening }: Prop, around: Surroundings): Block | undefined {
  if (!isChart('mermaid', value.text, around.inDirective)) return undefined;
  const settings = inheritedSettings('mermaid', around);
  return { ...value, language: 'mermaid', range, opening, settings, problems: around.problems };
}
