import { type Finding, inputError } from './finding.ts';
import type { Range } from './range.ts';
import { asCode, suggestOneOf } from './spelling.ts';

/** The settings that take one of a few values. The config file can set these too. */
export const CHOICES = {
  reading: ['strict', 'informal'],
  channels: ['fifo', 'fifo-per-label', 'mailbox', 'unordered', 'unbuffered', 'sync'],
  receives: ['eager', 'after-sends'],
} as const;

export type Reading = (typeof CHOICES.reading)[number];
export type ChannelModel = (typeof CHOICES.channels)[number];

export interface Transport {
  readonly channels: ChannelModel;
  readonly receives: (typeof CHOICES.receives)[number];
}

export const DEFAULT_TRANSPORT: Transport = { channels: 'fifo', receives: 'eager' };

/** A rule as named in `expect` or `allow`: `race`, or `race/early` for one kind. */
export interface RuleMention {
  readonly name: string;
  readonly range: Range;
}

export interface Settings extends Partial<Transport> {
  readonly id?: string;
  readonly title?: string;
  readonly reading?: Reading;
  readonly expect?: readonly RuleMention[];
  readonly allow?: readonly RuleMention[];
  readonly reason?: string;
}

export const SETTING_KEYS: readonly string[] = ['id', 'title', ...Object.keys(CHOICES), 'expect', 'allow', 'reason'];

/** One `key=value` as the author wrote it. */
export interface SettingEntry {
  readonly key: string;
  readonly value: string;
  readonly range: Range;
}

export interface SettingFault {
  readonly message: string;
  readonly remedy: string;
}

export function ruleMentions(list: string, range: Range): RuleMention[] {
  return list
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => ({ name, range }));
}

/** What is wrong with an entry, if anything. `keys` are those that its place accepts. */
export function settingFault(key: string, value: string, keys = SETTING_KEYS): SettingFault | undefined {
  if (!keys.includes(key)) {
    const misplaced = SETTING_KEYS.includes(key);
    return misplaced
      ? { message: `${asCode(key)} cannot be set here.`, remedy: 'set it on the chart that it is about.' }
      : { message: `There is no setting ${asCode(key)}.`, remedy: suggestOneOf(key, keys) };
  }
  const valid: readonly string[] | undefined = Object.entries(CHOICES).find(([name]) => name === key)?.[1];
  if (value.trim() === '') {
    return { message: `${asCode(key)} has no value.`, remedy: `write ${asCode(`${key}=${valid?.[0] ?? '…'}`)}.` };
  }
  if (valid && !valid.includes(value)) {
    return { message: `${asCode(value)} is not a value of ${asCode(key)}.`, remedy: suggestOneOf(value, valid) };
  }
  return undefined;
}

/** The settings of one place. A faulty entry is left out, and added to `problems`. */
export function readSettings(entries: readonly SettingEntry[], problems: Finding[], keys = SETTING_KEYS): Settings {
  const settings: Record<string, string | RuleMention[]> = {};
  for (const { key, value, range } of entries) {
    const fault = settingFault(key, value, keys);
    const earlier = settings[key];
    if (fault) {
      problems.push(inputError('settings', range, fault.message, fault.remedy));
    } else if (key === 'expect' || key === 'allow') {
      settings[key] = [...(Array.isArray(earlier) ? earlier : []), ...ruleMentions(value, range)];
    } else if (earlier !== undefined && earlier !== value) {
      problems.push(inputError('settings', range, `${asCode(key)} is set twice, to different values.`, 'remove one.'));
    } else {
      settings[key] = value;
    }
  }
  return settings;
}
