import type { Range, SettingEntry } from '@msclint/core';

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"|'([^']*)'|[“„]([^“”]*)[”“]`;
// A list may have a space after a comma, as long as what follows is no key.
const BARE = String.raw`((?:[^\s,]|,(?:\s+(?![\w-]+\s*=))?)*)`;
const ENTRY = new RegExp(String.raw`([^\s=,]+)(?:\s*=\s*(?![\w-]+=)(?:${QUOTED}|${BARE}))?`, 'g');

/** Reads `key=value key="some words"`. A word without `=` is an entry with an empty value. */
export function parseSettingList(text: string, rangeOf: (start: number, end: number) => Range): SettingEntry[] {
  return [...text.matchAll(ENTRY)].map((match) => {
    const [whole, key = '', doubleQuoted, singleQuoted, curlyQuoted, bare] = match;
    const value =
      doubleQuoted?.replace(/\\(["\\])/g, '$1') ?? singleQuoted ?? curlyQuoted ?? bare?.replace(/,\s*$/, '');
    return { key, value: value ?? '', range: rangeOf(match.index, match.index + whole.trimEnd().length) };
  });
}
