import type { Arrow, ArrowHead } from '@msclint/core';
import { Scanner } from './scanner.ts';
import { type Fault, fault, type MessageStatement } from './statements.ts';

const SLANT = String.raw`\(\d+\)`;
const HALF_HEAD = String.raw`//?|\\\\?`;
// An `o` or `x` on the right is a participant's name, unless a participant or the edge follows it.
const RIGHT_MARK = String.raw`[ox](?=\s+[\p{L}\p{N}_.@"“(]|\s*[\]?[])`;
// Every part is optional, so the match never backtracks.
const ARROW = new RegExp(
  String.raw`(${SLANT})?([ox])?(<<?_?|${HALF_HEAD})?(-*)(\[[#a-z][^\]]*\])?(-*)(_?>>?|${HALF_HEAD})?(${RIGHT_MARK})?(\s*${SLANT})?`,
  'iuy',
);

/** As they are written on the right. */
const HEADS: Readonly<Record<string, ArrowHead>> = {
  '>': 'filled',
  '>>': 'open',
  '\\': 'half-top',
  '\\\\': 'stick-top',
  '/': 'half-bottom',
  '//': 'stick-bottom',
};
const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '/': '\\', '\\': '/' };

interface ArrowEnd {
  readonly head?: ArrowHead;
  readonly circle: boolean;
}

function arrowEnd(head: string, mark: string): ArrowEnd {
  return {
    head: mark.toLowerCase() === 'x' ? 'cross' : HEADS[head.replace('_', '')],
    circle: mark.toLowerCase() === 'o',
  };
}

type DrawnArrow = Pick<MessageStatement, 'arrow' | 'reversed' | 'slanted' | 'hidden'>;

function takeArrow(scanner: Scanner): DrawnArrow | undefined {
  const [
    ,
    leftSlant,
    leftMark = '',
    leftHead = '',
    before = '',
    style = '',
    after = '',
    rightHead = '',
    rightMark = '',
    rightSlant,
  ] = scanner.take(ARROW) ?? [];
  const dashes = before.length + after.length;
  const left = arrowEnd(
    leftHead.replace(/[</\\]/g, (part) => MIRRORED[part] ?? part),
    leftMark,
  );
  const right = arrowEnd(rightHead, rightMark);
  const reversed = rightHead === '' && (leftHead !== '' || !right.head);
  const [tail, tip] = reversed ? [right, left] : [left, right];
  if (dashes === 0 || !tip.head) return undefined;
  const arrow: Arrow = {
    line: dashes > 1 || /dashed|dotted/i.test(style) ? 'dotted' : 'solid',
    head: tip.head,
    twoWay: leftHead !== '' && rightHead !== '',
    circles: tail.circle ? (tip.circle ? 'both' : 'sender') : tip.circle ? 'receiver' : undefined,
  };
  return { arrow, reversed, slanted: (leftSlant ?? rightSlant) !== undefined, hidden: /hidden/i.test(style) };
}

export function parseMessage(text: string): MessageStatement | Fault | undefined {
  const scanner = new Scanner(text);
  const sameHeight = scanner.take(/&/y) !== undefined;
  scanner.take(/\{\w+\}/y);
  const left = scanner.take(/[[\]?]/y) ? undefined : scanner.mention();
  const drawn = takeArrow(scanner);
  if (!drawn) return undefined;
  const right = scanner.take(/[\]?]|\[(?!\[)/y) ? [] : scanner.mentions(/&/y);
  if (!right || (!left && right.length === 0)) return undefined;
  const shortcuts = scanner.take(/(?:(?:\+\+|--|\*\*|!!)\s*){1,4}/y)?.[0].match(/\S\S/g) ?? [];
  scanner.skipStyle();
  const label = scanner.label();
  if (label === undefined || (drawn.reversed && right.length > 1)) return undefined;

  const [from, to] = drawn.reversed ? [right[0], left ? [left] : []] : [left, right];
  if (!from && drawn.arrow.head === 'cross') {
    return fault(
      'unknown',
      'This message is neither sent nor received by a participant.',
      'name its sender, or remove the `x`.',
    );
  }
  return { kind: 'message', ...drawn, from, to, label, shortcuts, sameHeight };
}
