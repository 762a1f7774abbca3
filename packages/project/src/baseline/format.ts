import path from 'node:path';
import { asCode, messageOf, remembered, UsageError } from '@msclint/core';
import { LINE_END } from '@msclint/syntax';
import { absolutePath, relativePath } from '../paths.ts';
import { isRecord } from '../records.ts';
import type { BaselineEntry } from './entry.ts';

const VERSION = 1;
const TEXT_FIELDS = ['kind', 'chart', 'protocol', 'at', 'message'] as const;
/** Keeps a slip in a count from filling the memory. */
const LARGEST_COUNT = 100_000;
const RESTORE = 'restore it from version control, or delete it and run `msclint check --update-baseline`.';

/** The text of the baseline `file`. It is the same for the same entries, in any order and on any system. */
export function writeBaseline(file: string, entries: readonly BaselineEntry[]): string {
  const byFile = new Map<string, Map<string, { fields: object; count: number }>>();
  for (const entry of entries) {
    const fields = { rule: entry.rule, ...Object.fromEntries(TEXT_FIELDS.map((name) => [name, entry[name]])) };
    const alike = remembered(byFile, relativePath(path.dirname(file), entry.file).normalize(), () => new Map());
    remembered(alike, JSON.stringify(fields), () => ({ fields, count: 0 })).count++;
  }
  const files = byKey(byFile).map(([name, alike]) => [
    name,
    byKey(alike).map(([, { fields, count }]) => ({ ...fields, count: count > 1 ? count : undefined })),
  ]);
  return `${JSON.stringify({ version: VERSION, files: Object.fromEntries(files) }, undefined, 2)}\n`;
}

/** By code units, which no locale changes. */
function byKey<Value>(map: ReadonlyMap<string, Value>): [string, Value][] {
  return [...map].toSorted(([a], [b]) => (a < b ? -1 : 1));
}

/** An entry comes as often as its count says. Throws unless all of the text can be understood. */
export function readBaseline(file: string, text: string): BaselineEntry[] {
  const fault = (offset: number, message: string, remedy: string): UsageError => {
    const line = text.slice(0, Math.max(offset, 0)).split(LINE_END).length;
    return new UsageError(`${relativePath('.', file)}:${line}: ${message} Fix: ${remedy}`);
  };
  const conflict = text.search(/^(?:<{7}|={7}|>{7})/m);
  if (conflict >= 0) {
    const remedy = 'keep either side, and then run `msclint check --update-baseline`.';
    throw fault(conflict, 'The baseline has a merge conflict.', remedy);
  }
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    const [reason = '', position = 0] = messageOf(error).split(/(?: in JSON)? at position (\d+)|, (?:\.\.\.)?"/);
    throw fault(Number(position), `The baseline is not valid JSON: ${reason}.`, RESTORE);
  }
  const { version, files } = isRecord(content) ? content : { version: undefined, files: undefined };
  if (typeof version === 'number' && version > VERSION) {
    const message = `The baseline has version ${version}, and this release of msclint reads only version ${VERSION}.`;
    throw fault(text.indexOf('"version"'), message, 'upgrade msclint.');
  }
  if (version !== VERSION || !isRecord(files))
    throw fault(0, 'This is no baseline: it needs a `version` and an object `files`.', RESTORE);

  return Object.entries(files).flatMap(([name, list]) => {
    const damaged = (what: string): UsageError =>
      fault(text.indexOf(JSON.stringify(name)), `The baseline is damaged: ${what}.`, RESTORE);
    if (!Array.isArray(list)) throw damaged(`${asCode(name)} has no list of entries`);
    const page = absolutePath(path.dirname(file), name);
    return list.flatMap((item: unknown, index) =>
      entriesOf(item, page, (field) => damaged(`entry ${index + 1} of ${asCode(name)} has no valid ${asCode(field)}`)),
    );
  });
}

function entriesOf(item: unknown, file: string, invalid: (field: string) => UsageError): BaselineEntry[] {
  if (!isRecord(item) || typeof item.rule !== 'string') throw invalid('rule');
  const { rule, count = 1 } = item;
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 1 || count > LARGEST_COUNT)
    throw invalid('count');
  const texts: Partial<Record<(typeof TEXT_FIELDS)[number], string>> = {};
  for (const field of TEXT_FIELDS) {
    const value = item[field];
    if (value !== undefined && typeof value !== 'string') throw invalid(field);
    texts[field] = value;
  }
  return Array.from({ length: count }, () => ({ file, rule, ...texts }));
}
