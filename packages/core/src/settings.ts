import { type IgnoreLine, type NeverLine, readIgnore, readNever } from './claims.ts';
import { foldSpace } from './events.ts';
import { type Finding, inputError } from './finding.ts';
import type { Range } from './range.ts';
import { asCode, suggestOneOf } from './spelling.ts';

/** The settings that take one of a few values. The config file can set these too. */
export const CHOICES = {
  reading: ['strict', 'informal'],
  channels: ['fifo', 'fifo-per-label', 'mailbox', 'unordered', 'unbuffered', 'sync'],
  receives: ['eager', 'after-sends'],
  loss: ['drawn', 'any'],
  timeouts: ['any', 'last'],
} as const;

export type Reading = (typeof CHOICES.reading)[number];
export type ChannelModel = (typeof CHOICES.channels)[number];

export interface Transport {
  readonly channels: ChannelModel;
  readonly receives: (typeof CHOICES.receives)[number];
  /** A send waits while its channel holds this many messages. */
  readonly capacity: number | 'unbounded';
  readonly loss: (typeof CHOICES.loss)[number];
  readonly timeouts: (typeof CHOICES.timeouts)[number];
}

export const DEFAULT_TRANSPORT: Transport = {
  channels: 'fifo',
  receives: 'eager',
  capacity: 'unbounded',
  loss: 'drawn',
  timeouts: 'any',
};

/** `inherited`, with what `own` sets in its place. */
export function transportOf(own: Partial<Transport>, inherited: Transport): Transport {
  return {
    channels: own.channels ?? inherited.channels,
    receives: own.receives ?? inherited.receives,
    capacity: own.capacity ?? inherited.capacity,
    loss: own.loss ?? inherited.loss,
    timeouts: own.timeouts ?? inherited.timeouts,
  };
}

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
  readonly protocol?: string;
  /** The states in which a protocol may end. */
  readonly final?: readonly { readonly name: string; readonly range: Range }[];
  readonly never?: readonly NeverLine[];
  readonly ignore?: readonly IgnoreLine[];
}

export const TRANSPORT_KEYS: readonly string[] = Object.keys(DEFAULT_TRANSPORT);

export const SETTING_KEYS: readonly string[] = [
  'id',
  'title',
  'reading',
  ...TRANSPORT_KEYS,
  'protocol',
  'final',
  'expect',
  'allow',
  'reason',
];

/** The lines that say something of the whole specification, each with an example. */
export const CLAIMS = { never: 'never C receives no then C sends commit', ignore: 'ignore Server: cancel, ping' };

/** One `key=value` as the author wrote it. */
export interface SettingEntry {
  readonly key: string;
  readonly value: string;
  readonly range: Range;
  /** It is a `never` or `ignore` line, which has no `=`. */
  readonly isClaim?: boolean;
}

/** The entry for the text of an `msc:` comment, if it is a `never` or `ignore` line. */
export function claimEntry(comment: string, range: Range): SettingEntry | undefined {
  const [, key, value = ''] = /^\s*(never|ignore)(?:\s*:|\s(?!\s*=)|$)(.*)$/s.exec(comment) ?? [];
  return key === undefined ? undefined : { key, value, range, isClaim: true };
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
  if (key === 'never' || key === 'ignore') {
    return {
      message: `${asCode(key)} is no setting, but a line of its own in the chart.`,
      remedy: `write it like ${asCode(`%% msc: ${CLAIMS[key]}`)}.`,
    };
  }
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
  if (key === 'capacity' && !/^(?:[1-9]\d{0,8}|unbounded)$/.test(value)) {
    const remedy = value === '0' ? 'write `channels=sync` for a handshake.' : 'write a number from 1, or `unbounded`.';
    return { message: `${asCode(value)} is not a value of \`capacity\`.`, remedy };
  }
  return undefined;
}

/** The settings of one place. A faulty entry is left out, and added to `problems`. */
export function readSettings(entries: readonly SettingEntry[], problems: Finding[], keys = SETTING_KEYS): Settings {
  const settings: Record<string, string | number | object[]> = {};
  const append = (key: string, items: readonly object[]): void => {
    const earlier = settings[key];
    settings[key] = [...(Array.isArray(earlier) ? earlier : []), ...items];
  };
  for (const { key, value, range, isClaim } of entries) {
    if (isClaim) {
      const line = (key === 'never' ? readNever : readIgnore)(value, range);
      const remedy = `write it like ${asCode(key === 'never' ? CLAIMS.never : CLAIMS.ignore)}.`;
      if (line) append(key, [line]);
      else problems.push(inputError('syntax', range, `This ${asCode(key)} line cannot be read.`, remedy));
      continue;
    }
    const fault = settingFault(key, value, keys);
    const typed = key === 'capacity' && value !== 'unbounded' ? Number(value) : value;
    if (fault) {
      problems.push(inputError('settings', range, fault.message, fault.remedy));
    } else if (key === 'expect' || key === 'allow') {
      append(key, ruleMentions(value, range));
    } else if (key === 'final') {
      append(
        key,
        value.split(',').map((name) => ({ name: foldSpace(name), range })),
      );
    } else if ((settings[key] ?? typed) !== typed) {
      problems.push(inputError('settings', range, `${asCode(key)} is set twice, to different values.`, 'remove one.'));
    } else {
      settings[key] = typed;
    }
  }
  return settings;
}

/** The text of the `msc:` comments that give a chart these settings. */
export function settingComments({ never = [], ignore = [], ...settings }: Settings): string[] {
  const entries: [string, string | number | readonly { name: string }[] | undefined][] = Object.entries(settings);
  return [
    ...entries.flatMap(([key, value = '']) => {
      const text = foldSpace(typeof value === 'object' ? value.map(({ name }) => name).join(',') : String(value));
      if (text === '') return [];
      return `${key}=${/^[\w./-]+(?:,[\w./-]+)*$/.test(text) ? text : `"${text.replace(/["\\]/g, '\\$&')}"`}`;
    }),
    ...ignore.map(({ text }) => `ignore ${text}`),
    ...never.map(({ text }) => `never ${text}`),
  ];
}
