import {
  asCode,
  claimEntry,
  CLAIMS,
  counted,
  type Finding,
  inputError,
  LIMITS,
  likelyMeant,
  listOf,
  type Range,
  type RuleMention,
  ruleMentions,
  SETTING_KEYS,
  type SettingEntry,
} from '@msclint/core';
import { parseSettingList } from '../setting-list.ts';

type Content =
  | { readonly word: 'found' | 'end' }
  | { readonly word: 'delay'; readonly rows: number }
  | { readonly word: 'any-order'; readonly participants: readonly string[] }
  | { readonly word: 'times'; readonly min: number; readonly max?: number }
  | { readonly word: 'allow'; readonly rules: readonly RuleMention[]; readonly reason?: string };

/** An `msc:` comment that says something about the statements after it. */
export type Instruction = Content & { readonly offset: number; readonly range: Range };

interface Form {
  readonly example: string;
  readonly read: (rest: string, range: Range) => Content | undefined;
}

const FORMS: Readonly<Record<Content['word'], Form>> = {
  found: { example: 'found', read: (rest) => (rest ? undefined : { word: 'found' }) },
  end: { example: 'end', read: (rest) => (rest ? undefined : { word: 'end' }) },
  delay: {
    example: 'delay 2',
    read: (rest) => (/^[1-9]\d*$/.test(rest) ? { word: 'delay', rows: Number(rest) } : undefined),
  },
  'any-order': {
    example: 'any-order Server',
    read: (rest) =>
      rest ? { word: 'any-order', participants: rest.split(',').map((name) => name.trim()) } : undefined,
  },
  times: {
    example: 'times 2..5',
    read: (rest) => {
      const [, low, dots, high] = /^(\d+)\s*(?:(\.\.|…)\s*(\d+)?)?$/.exec(rest) ?? [];
      if (low === undefined) return undefined;
      const min = Number(low);
      return dots && high === undefined ? { word: 'times', min } : { word: 'times', min, max: Number(high ?? low) };
    },
  },
  allow: {
    example: 'allow race -- why it is harmless',
    read: (rest, range) => {
      const [, list = '', reason] = /^(.*?)(?:(?:--|—|–)(.*))?$/.exec(rest) ?? [];
      const rules = ruleMentions(list, range);
      return rules.length > 0 ? { word: 'allow', rules, reason: reason?.trim() } : undefined;
    },
  },
};

export interface Comment {
  /** What follows `msc:`. */
  readonly content: string;
  readonly offset: number;
  readonly range: Range;
  /** The range of a part of `content`. */
  readonly rangeOf: (start: number, end: number) => Range;
}

export interface Comments {
  readonly entries: readonly SettingEntry[];
  readonly instructions: readonly Instruction[];
}

/** Sorts a chart's `msc:` comments into settings and instructions. `marker` is how its notation starts one. */
export function readComments(comments: readonly Comment[], marker: string, problems: Finding[]): Comments {
  const entries: SettingEntry[] = [];
  const instructions: Instruction[] = [];
  for (const { content, offset, range, rangeOf } of comments) {
    const claim = claimEntry(content, range);
    if (claim) {
      entries.push(claim);
    } else if (/^(?:[\w-]+\s*=|$)/.test(content.trimStart())) {
      for (const entry of parseSettingList(content, rangeOf)) entries.push(entry);
    } else {
      const instruction = readInstruction(content.trim(), range, marker);
      if ('word' in instruction) instructions.push({ ...instruction, offset, range });
      else problems.push(instruction);
    }
  }
  return { entries, instructions };
}

function readInstruction(text: string, range: Range, marker: string): Content | Finding {
  const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(text) ?? [];
  const form = Object.entries(FORMS).find(([name]) => name === word)?.[1];
  if (!form)
    return inputError('settings', range, `${asCode(word)} is no instruction.`, unknownWordRemedy(word, rest, marker));
  const content = form.read(rest, range);
  if (!content) {
    const remedy = `write it like ${asCode(`${marker} ${form.example}`)}.`;
    return inputError('syntax', range, `${asCode(text)} cannot be read.`, remedy);
  }
  return (content.word === 'times' && boundsFault(content, range, marker)) || content;
}

function boundsFault({ min, max }: Content & { word: 'times' }, range: Range, marker: string): Finding | undefined {
  const fault = (message: string, remedy: string, bounds: string): Finding =>
    inputError('syntax', range, message, `${remedy}, as in ${asCode(`${marker} times ${bounds}`)}.`);
  if (Math.max(min, max ?? 0) > LIMITS.loopBound)
    return fault(
      `This bound is over the limit of ${counted(LIMITS.loopBound, 'round')}.`,
      'leave the upper bound out',
      '1..',
    );
  if (max !== undefined && min > max)
    return fault(
      'The lower bound of this loop is above its upper bound.',
      'put the smaller one first',
      `${max}..${min}`,
    );
  if (max === 0) return fault('A loop of at most 0 rounds never runs.', 'remove the loop, or let it be skipped', '0..');
  return undefined;
}

function unknownWordRemedy(word: string, rest: string, marker: string): string {
  const words = [...Object.keys(FORMS), ...Object.keys(CLAIMS)];
  const meant = likelyMeant(word, [...words, ...SETTING_KEYS]);
  if (meant === undefined) return `write a setting as \`key=value\`, or use ${listOf(words.map(asCode), 'or')}.`;
  return `write ${asCode(`${marker} ${words.includes(meant) ? `${meant} ${rest}`.trim() : `${meant}=${rest || '…'}`}`)}.`;
}

/** Hands out a chart's instructions as its statements are read in order. */
export class InstructionQueue {
  readonly #instructions: readonly Instruction[];
  #next = 0;

  constructor(instructions: readonly Instruction[]) {
    this.#instructions = instructions;
  }

  takeBefore(offset: number): Instruction[] {
    const first = this.#next;
    while ((this.#instructions[this.#next]?.offset ?? Infinity) < offset) this.#next++;
    return this.#instructions.slice(first, this.#next);
  }
}

export function misplaced({ word, range }: Instruction, needs: string): Finding {
  return inputError(
    'syntax',
    range,
    `${asCode(word)} is not followed by ${needs}.`,
    `put it just above ${needs}, or remove it.`,
  );
}
