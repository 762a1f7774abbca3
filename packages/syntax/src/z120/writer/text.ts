import { foldSpace } from '@msclint/core';
import { KEYWORDS } from '../keywords.ts';

export function asString(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Z.120's names are single words. Any other is quoted, so that no two become the same. */
export function asName(text: string): string {
  return /^[A-Za-z0-9_.]+$/.test(text) && !KEYWORDS.has(text.toLowerCase()) ? text : asString(text);
}

/** A label such as `get(key)` is a name with parameters. */
export function messageId(type: string, instance?: number): string {
  const [, name = type, parameters = ''] = /^(\w+)(\([\w.]+(?:, ?[\w.]+)*\))$/.exec(type) ?? [];
  return `${asName(name)}${instance === undefined ? '' : `,${instance}`}${parameters}`;
}

function safely(text: string): string {
  return foldSpace(text).replaceAll('*/', '* /');
}

export function instruction(text: string): string {
  return `/* msc: ${safely(text)} */`;
}

/** `kind` keeps the author's text from reading as an instruction. */
export function remark(kind: string, text: string): string {
  return `/* ${kind}: ${safely(text)} */`;
}

export function commentClause(text: string): string {
  return text.trim() === '' ? '' : ` comment ${asString(foldSpace(text))}`;
}
