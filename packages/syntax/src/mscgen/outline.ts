import { asCode, counted, type Finding, inputError, LIMITS, type Participant, suggestOneOf } from '@msclint/core';
import type { SourceText } from '../source-text.ts';
import { brokenStatement } from './broken.ts';
import type { Document, Item, Span } from './mscgen.peggy.js';
import { labelOf, numberIn, textOf } from './values.ts';
import { WordChecker } from './words.ts';

export type RowItem = Extract<Item, { kind: 'arc' | 'separator' }>;

/** The three parts of a chart. */
export interface Outline {
  /** `arcgradient` makes every arrow slope down. */
  readonly sloping: boolean;
  readonly participants: readonly Participant[];
  readonly rows: readonly (readonly RowItem[])[];
}

type Part = 'options' | 'entities' | 'rows';

const PART_OF: Readonly<Record<Item['kind'], Part>> = {
  option: 'options',
  entity: 'entities',
  arc: 'rows',
  separator: 'rows',
};

const OUT_OF_PLACE: Readonly<Record<Part, readonly [message: string, remedy: string]>> = {
  options: ['An option can stand only in the first statement.', 'list all options there, with commas between them.'],
  entities: [
    'An entity stands alone here, outside the list of entities.',
    'list all entities in one statement, after the options and with commas between them, or complete the arc.',
  ],
  rows: ['An arc cannot stand among the options or the entities.', 'end that list with `;`.'],
};

/** Sorts the statements into their parts, and adds to `problems` all that mscgen would reject. */
export function outlineOf(document: Document, source: SourceText, problems: Finding[]): Outline {
  const fail = ({ start, end }: Span, message: string, remedy: string): void =>
    void problems.push(inputError('syntax', source.range(start, end), message, remedy));
  const words = new WordChecker(source.text, fail);
  const entities = new Map<string, Participant>();
  const rows: RowItem[][] = [];
  const seen = new Set<Part | 'broken'>();
  let sloping = false;

  for (const statement of document.statements) {
    if (statement.kind === 'broken') {
      problems.push(brokenStatement(statement, source));
      seen.add('broken');
      continue;
    }
    const part = PART_OF[statement.items[0].kind];
    const isLate = part !== 'rows' && (seen.has(part) || seen.has('entities') || seen.has('rows'));
    if (part === 'rows' && !seen.has('entities') && !seen.has('rows') && !seen.has('broken'))
      fail(statement.items[0], 'No entities are listed before the first arc.', 'list them first, as in `a, b;`.');
    if (isLate) fail(statement.items[0], ...OUT_OF_PLACE[part]);
    seen.add(part);

    for (const item of statement.items) {
      if (PART_OF[item.kind] !== part) fail(item, ...OUT_OF_PLACE[PART_OF[item.kind]]);
      words.check(item);
      if (item.kind === 'option' && item.left.text.toLowerCase() === 'arcgradient')
        sloping = numberIn(textOf(item.value)) > 0;
      if (item.kind !== 'entity' || entities.has(textOf(item.left))) continue;
      const name = textOf(item.left);
      entities.set(name, { name, label: labelOf(item) ?? name, kind: 'participant' });
      if (entities.size === LIMITS.participants + 1) {
        const limit = counted(LIMITS.participants, 'participant');
        fail(item.left, `This entity is over the limit of ${limit}.`, 'split the chart into several.');
      }
    }
    if (part === 'rows') rows.push(statement.items.filter((item) => item.kind === 'arc' || item.kind === 'separator'));
  }

  if (entities.size > 0) checkEnds(rows, [...entities.keys()], fail);
  const end = document.closing ?? source.text.trimEnd().length;
  if (!seen.has('broken')) {
    if (document.closing === null) fail({ start: end, end }, 'The chart is never closed.', 'end it with `}`.');
    else if (!seen.has('rows'))
      fail({ start: end, end: end + 1 }, 'The chart has no arc.', 'list the entities and an arc: `a, b; a -> b;`.');
  }
  return { sloping, participants: [...entities.values()].slice(0, LIMITS.participants), rows };
}

const MOST_LISTED = 8;

/** Reports each unknown name once. */
function checkEnds(rows: Outline['rows'], names: readonly string[], fail: WordChecker['fail']): void {
  const known = new Set(names);
  const advise = (name: string): string =>
    `add it to the list of entities${names.length > MOST_LISTED ? '.' : `, or ${suggestOneOf(name, names)}`}`;
  for (const item of rows.flat()) {
    for (const word of item.kind === 'arc' ? [item.left, item.right] : []) {
      const name = textOf(word);
      if (name === '*' || known.has(name)) continue;
      known.add(name);
      fail(word, `There is no entity ${asCode(name)}.`, advise(name));
    }
  }
}
