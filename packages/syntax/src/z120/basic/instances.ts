import { counted, LIMITS, type Participant } from '@msclint/core';
import type { Context } from '../context.ts';
import { failRepeatedLabel } from '../labels.ts';
import type { Name, Statement, StatementOf } from '../statements.ts';

/** `A: instance;`, or `instance A;` as it was written in 1992. */
export function nameOfHead({ subjects, words }: StatementOf<'instance'>): Name | undefined {
  if (!subjects) return words[0];
  return subjects !== 'all' && subjects.length === 1 ? subjects[0] : undefined;
}

/** Where the text begins each instance that has a head. */
export function headOffsets(statements: readonly Statement[]): Map<string, number> {
  const heads = statements.filter((statement) => statement.kind === 'instance');
  return new Map(heads.map((head) => [nameOfHead(head)?.text ?? '', head.start]));
}

/** The instances of a basic msc, in the order in which they are first named. */
export function readInstances(statements: readonly Statement[], context: Context): Map<string, Participant> {
  const participants = new Map<string, Participant>();
  const headed = new Set<string>();
  const mention = (name: Name): void => {
    if (participants.has(name.text)) return;
    participants.set(name.text, { name: name.text, label: name.text, kind: 'participant' });
    if (participants.size === LIMITS.participants + 1)
      context.fail(name, `A chart has at most ${counted(LIMITS.participants, 'instance')}.`, 'split it into several.');
  };
  for (const statement of statements) {
    if (typeof statement.subjects === 'object') statement.subjects.forEach(mention);
    if (statement.kind === 'inst') statement.names.forEach(mention);
    if (statement.kind !== 'instance') continue;
    const name = nameOfHead(statement);
    if (!name) {
      context.fail(statement, 'An instance needs one name.', 'write `NAME: instance;`.');
      continue;
    }
    if (headed.has(name.text)) failRepeatedLabel(name, 'instance', context);
    headed.add(name.text);
    mention(name);
    if (statement.words.some((word) => word !== name && word.text.toLowerCase() === 'actor'))
      participants.set(name.text, { name: name.text, label: name.text, kind: 'actor' });
  }
  return participants;
}

/** Tools whose keywords are lower case let an instance be called `Env` or `Lost`. A message to that word means it. */
export function addressingInstances(statement: Statement, instances: ReadonlyMap<string, Participant>): Statement {
  if (!('word' in statement) || !statement.word || statement.address.kind === 'name') return statement;
  const name = statement.word;
  const isInstance = instances.has(name.text) && name.text !== name.text.toLowerCase();
  return isInstance ? { ...statement, address: { kind: 'name', name } } : statement;
}
