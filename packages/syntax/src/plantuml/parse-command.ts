import { plainLabel, unquoted } from './labels.ts';
import { Scanner } from './scanner.ts';
import type { BlockStart, Content } from './statements.ts';

type Command = (scanner: Scanner) => Content | undefined;

const BLOCKS = ['alt', 'opt', 'loop', 'par', 'break', 'critical'] as const;

function guard(scanner: Scanner): string {
  while (scanner.color());
  return plainLabel(scanner.rest());
}

function block(keyword: BlockStart['keyword'], name: string = keyword): Command {
  return (scanner) => ({ kind: 'block', keyword, name, guard: guard(scanner) });
}

/** `group name [guard]`. One that is named `loop` is drawn exactly as a loop is, so it is one. */
const group: Command = (scanner) => {
  const text = guard(scanner);
  const bracket = text.endsWith(']') ? text.indexOf('[') : -1;
  const name = (bracket < 0 ? text : text.slice(0, bracket)).trim() || 'group';
  const keyword = BLOCKS.find((word) => word === name.toLowerCase()) ?? 'group';
  return { kind: 'block', keyword, name, guard: bracket < 0 ? '' : text.slice(bracket + 1, -1) };
};

const branch: Command = (scanner) => ({ kind: 'else', guard: guard(scanner) });

function lifeline(change: 'activate' | 'deactivate' | 'destroy'): Command {
  return (scanner) => {
    const participant = scanner.mention();
    scanner.skipStyle();
    return scanner.done && (participant || change === 'deactivate')
      ? { kind: 'lifeline', change, participant }
      : undefined;
  };
}

const box: Command = (scanner) => {
  const rest = scanner.rest();
  const color = /(?<=^|[\s"])#[\w|/\\-]+$/.exec(rest)?.[0] ?? '';
  const label = rest
    .slice(0, rest.length - color.length)
    .replace(/<<[^<>]*>>/, '')
    .trim();
  // PlantUML writes a `#` before the name of a colour too.
  const cssColor = /^#(?:[\da-f]{3}){1,2}$/i.test(color) ? color : color.slice(1).toLowerCase();
  return { kind: 'box', label: plainLabel(unquoted(label)), color: cssColor || undefined };
};

const autonumber: Command = (scanner) => {
  const word = scanner.take(/stop|resume|inc(?:\s+[a-z]\b)?/iy)?.[0].toLowerCase();
  const numbers: string[] = [];
  for (let number = scanner.take(/\d[\d.,:;-]*/y); number; number = scanner.take(/\d+/y)) numbers.push(number[0]);
  scanner.take(/".*"/sy);
  const action = word === undefined ? 'start' : word === 'stop' || word === 'resume' ? word : 'inc';
  return scanner.done ? { kind: 'autonumber', action, numbers } : undefined;
};

const COMMANDS = new Map<string, Command>([
  ...BLOCKS.map((keyword) => [keyword, block(keyword)] as const),
  ['par2', block('par', 'par2')],
  ['group', group],
  ['partition', (scanner) => (scanner.rest().endsWith('{') ? undefined : group(scanner))],
  ['else', branch],
  ['also', branch],
  ['end', (scanner) => ({ kind: /^box$/i.test(scanner.rest()) ? 'end-box' : 'end' })],
  ['box', box],
  ['endbox', () => ({ kind: 'end-box' })],
  ['activate', lifeline('activate')],
  ['deactivate', lifeline('deactivate')],
  ['destroy', lifeline('destroy')],
  ['return', (scanner) => ({ kind: 'return', label: guard(scanner) })],
  ['autonumber', autonumber],
  [
    'autoactivate',
    (scanner) =>
      /^(?:on|off|)$/i.test(scanner.rest()) ? { kind: 'autoactivate', on: /on/i.test(scanner.rest()) } : undefined,
  ],
  ['newpage', (scanner) => ({ kind: 'divider', text: guard(scanner) || 'new page' })],
]);

export const COMMAND_WORDS: readonly string[] = [...COMMANDS.keys()];

/** A statement that starts with a keyword, and stands on one line. */
export function parseCommand(text: string): Content | undefined {
  const scanner = new Scanner(text);
  scanner.take(/&/y);
  const word = scanner.take(/[a-z]+2?(?=[\s#]|$)|return/iy)?.[0].toLowerCase() ?? '';
  return COMMANDS.get(word)?.(scanner);
}

const JOINED_GUARD = new RegExp(String.raw`^(?:&\s*)?(?:${BLOCKS.join('|')}|group|else|end)(?=[[({":=])`, 'i');

/** What a line such as `alt[ok]` was meant to be. */
export function withSpaceAfterKeyword(text: string): string | undefined {
  return JOINED_GUARD.test(text) ? text.replace(JOINED_GUARD, '$& ') : undefined;
}

/** `== a divider ==`, and `... a delay ...`. */
export function parseDivider(text: string): Content | undefined {
  if (/^(?:\.{3}|…)$/.test(text)) return { kind: 'divider', text: '…' };
  const inner = /^==(.*)==$/s.exec(text)?.[1] ?? /^(?:\.{3}|…)(.*)(?:\.{3}|…)$/s.exec(text)?.[1];
  return inner === undefined ? undefined : { kind: 'divider', text: plainLabel(inner) };
}

/** `A ++` and `A --`. */
export function parseShortActivation(text: string): Content | undefined {
  const scanner = new Scanner(text);
  const participant = scanner.mention();
  const sign = scanner.take(/\+\+|--/y)?.[0];
  scanner.color();
  if (!participant || !sign || !scanner.done) return undefined;
  return { kind: 'lifeline', change: sign === '++' ? 'activate' : 'deactivate', participant };
}
