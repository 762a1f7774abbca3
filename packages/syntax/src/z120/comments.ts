import {
  asCode,
  claimEntry,
  inputError,
  readSettings,
  ruleMentions,
  SETTING_KEYS,
  type SettingEntry,
  type Settings,
  type StatementWaiver,
  suggestOneOf,
} from '@msclint/core';
import { parseSettingList } from '../setting-list.ts';
import type { Context } from './context.ts';
import type { Name, Statement } from './statements.ts';

const OPENING_MARK = '/*'.length;

/** Reads the `msc:` comments of one msc: settings, and instructions about the statement that follows. */
export function readComments(
  comments: readonly Name[],
  statements: readonly Statement[],
  context: Context,
): { settings: Settings; waivers: StatementWaiver[] } {
  const entries: SettingEntry[] = [];
  const waivers: StatementWaiver[] = [];
  let next = 0;
  for (const comment of comments) {
    const skipped = comment.text.indexOf(':') + 1;
    const content = comment.text.slice(skipped);
    const claim = claimEntry(content, context.range(comment));
    if (claim) {
      entries.push(claim);
      continue;
    }
    if (/^\s*(?:[\w-]+\s*=|$)/.test(content)) {
      const base = comment.start + OPENING_MARK + skipped;
      for (const entry of parseSettingList(content, (start, end) => context.source.range(base + start, base + end)))
        entries.push(entry);
      continue;
    }
    while ((statements[next]?.end ?? Infinity) <= comment.start || statements[next]?.kind === 'label') next++;
    const statement = statements[next];
    const range = context.range(comment);
    const fail = (message: string, remedy: string): void =>
      void context.problems.push(inputError('settings', range, message, remedy));
    const [, word = '', list = '', reason] = /^(\S+)(.*?)(?:--(.*))?$/s.exec(content.trim()) ?? [];
    if (word === 'allow') {
      const rules = ruleMentions(list, range);
      if (statement && rules.length > 0)
        waivers.push({ rules, reason: reason?.trim(), statement: context.range(statement) });
      else fail('This waiver lacks a rule or a statement.', 'write `/* msc: allow race -- why */` before a statement.');
    } else if (word === 'break' || word === 'note') {
      const fits =
        word === 'note' ? statement?.kind === 'condition' : statement?.kind === 'begin' && statement.operator === 'exc';
      if (statement && fits) context.markers.set(statement, word);
      else
        fail(
          `${asCode(word)} has no effect here.`,
          `put it before ${word === 'note' ? 'a `condition`' : '`exc begin`'}.`,
        );
    } else {
      const remedy = SETTING_KEYS.includes(word)
        ? `write ${asCode(`${word}=…`)}.`
        : suggestOneOf(word, ['allow', 'break', 'note', 'never', 'ignore']);
      fail(`${asCode(word)} is no instruction.`, remedy);
    }
  }
  return { settings: readSettings(entries, context.problems), waivers };
}
