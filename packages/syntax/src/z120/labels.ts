import { asCode, likelyMeant, quoted } from '@msclint/core';
import type { Context } from './context.ts';
import type { Name } from './statements.ts';

/** Each suggestion compares with every name, so only the first few errors get one. */
const MOST_SUGGESTIONS = 20;

export function failUnknownLabel(
  name: Name,
  what: 'event' | 'node' | 'instance',
  known: Iterable<string>,
  context: Context,
): void {
  // Labels such as `L1` are all one slip apart.
  const meant =
    name.text.length > 3 && context.problems.length < MOST_SUGGESTIONS ? likelyMeant(name.text, known) : undefined;
  const define = {
    event: `put ${asCode(`label ${name.text};`)} before the event that you mean`,
    node: `add a node ${asCode(`${name.text}: …;`)}`,
    instance: `add ${asCode(`${name.text}: instance;`)}`,
  }[what];
  context.fail(
    name,
    `No ${what} here is called ${quoted(name.text)}.`,
    meant === undefined ? `${define}.` : `write ${asCode(meant)}, or ${define}.`,
  );
}

export function failRepeatedLabel(name: Name, what: 'event' | 'node' | 'instance', context: Context): void {
  context.fail(name, `Another ${what} here is called ${quoted(name.text)}.`, 'rename one of them.');
}
