import { LIMITS } from '@msclint/core';
import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

/** The text that each error underlines, and what it says. */
function errorsIn(...lines) {
  return checkMarkdown(fence('msc', ...lines))
    .diagnostics.filter(({ rule }) => rule === 'syntax' || rule === 'settings')
    .map(({ range, message, remedy }) => [
      lines[range.line - 2].slice(range.column - 1, range.endColumn - 1),
      `${message} ${remedy}`,
    ]);
}

test.each([
  ['A: in m fom B;', 'fom', 'write `from`'],
  ['A: ot m to B;', 'ot', 'write `out`'],
  ['A instance;', 'A', 'write `A:`'],
  ['A: instance; A out m to lost;', 'A', 'write `A:`'],
  ['A: out my-name to lost;', '-', 'single quotes'],
  ["A: action 'open;", "'", 'never closed'],
  ['A: action a; /* open', '/*', 'never closed'],
  ['A: stop', 'stop', 'does not end in `;`'],
  ['A: action work out m to lost;', 'work', 'does not end in `;`'],
  ['A: action work B: stop;', 'work', 'does not end in `;`'],
  ['A: instance; timer T set T;', 'T', 'does not end in `;`'],
  ['A: stop; ;', ';', 'is empty'],
  ['out m to lost;', 'out m to lost;', 'no single instance'],
  ['A: endinstance; stop;', 'stop;', 'already ended'],
  ['A: instance; A: instance;', 'A', 'Another instance'],
  ['Server: instance; A: out m to Sever;', 'Sever', 'write `Server`'],
  ['B: instance; A: out m,1 to B;', 'A: out m,1 to B;', 'add `in m,1 from A;` to B'],
  ['B: instance; A: in m from B;', 'A: in m from B;', 'B never sends'],
  ['B: instance; A: create B; create B;', 'B', 'created twice'],
  ['A: create A;', 'A', 'cannot create itself'],
  ['A: concurrent; condition c;', 'A: concurrent;', 'not closed'],
  ['A: endconcurrent;', 'A: endconcurrent;', 'No coregion'],
  ['A: action a before e;', 'e', 'No event here is called "e"'],
  ['A: label e; action a; label e; action b;', 'e', 'Another event'],
  ['A: label e; stop;', 'e', 'No event follows'],
  ['A: alt begin;', 'A: alt begin;', 'end it with `alt end;`'],
  ['A: opt begin; opt; opt end;', 'opt;', 'only one operand'],
  ['A: par end;', 'A: par end;', 'No `par` is open'],
  ['A, B: opt begin; C: stop; opt end;', 'C: stop;', 'does not cover "C"'],
  ['B: instance; A: reference r shared B;', 'A: reference r shared B;', 'shared with "B", where it is missing'],
  ['A: alt begin shared B; alt; alt end; B: alt begin shared A; alt end;', 'alt end;', 'different numbers of operands'],
  [
    'A: reference p shared B; reference q shared B; B: reference q shared A; reference p shared A;',
    'A: reference p shared B;',
    'opposite orders',
  ],
  ['A: loop <3, 2> begin; loop end;', '3, 2', 'lower bound'],
  ['A: loop <0> begin; loop end;', '0', 'never runs'],
  ['A: reference loop <0, 0> empty;', '0, 0', 'never runs'],
  ['A: alt <1, 2> begin; alt end;', '<', '`begin`'],
  [
    'A: loop <1, 2> begin shared B; loop end; B: loop <3> begin shared A; loop end;',
    'B: loop <3> begin shared A;',
    'the bounds `<3, 3>` here, and `<1, 2>` on line 3',
  ],
  ['A: reference r; B: reference r;', 'B: reference r;', 'happen twice. add `shared A` here, and `shared B` there'],
  ['A: loop <1, 2000000> begin; loop end;', '1, 2000000', 'at most 1,000,000'],
  ['A: action a; time e [1];', 'e', 'No event here'],
  ['A: action a; time [7, 7);', '[7, 7)', 'No time lies'],
  ['A: action a; time [@1, 2];', '[@1, 2]', 'absolute'],
  ['A: action a; time [1.2.3];', '[1.2.3]', 'not a number'],
  ['A: action a; time (1);', ')', '`,`'],
  ['A: action a; time [1,2,3];', ',', 'Found "," where `)` or `]` should stand. write `)` or `]` here.'],
  ['A: action a; time [1e-3, 1e-4];', '[1e-3, 1e-4]', 'No time lies'],
  ['initial connect L; L: ;', 'L: ;', 'No node follows'],
  ["initial connect L; L: text 'a';", "L: text 'a';", 'No node follows'],
  ['initial connect L;; L: final;', ';', 'is empty'],
  ['initial connect L; L: reference time [1,2);', 'time', 'the name of an msc'],
  ['initial connect L; L: reference top top L [3];', 'top', 'the name of an msc'],
  ['initial connect L; L: reference connect L;', 'connect', 'the name of an msc'],
  ['initial connect L; L: reference r shared A;', 'L: reference r shared A;', 'no instances'],
  ['initial connect L; time [1]; L: final;', 'time [1];', 'belongs to no node'],
  ['initial connect L; L: reference r top top End [1]; connect End; End: final;', 'End', 'takes no time'],
  ['initial connect L;', 'L', 'No node here'],
  ['initial connect L; L: final; L: final;', 'L', 'Another node'],
  ['L: final;', 'msc m;', 'no start'],
  ['initial; A: stop;', 'A: stop;', 'holds nodes'],
  ['/* msc: chanels=sync */', 'chanels=sync', 'write `channels`'],
  ['/* msc: break */ A: stop;', '/* msc: break */', 'before `exc begin`'],
])('%s', (text, underlined, words) => {
  expect(errorsIn('msc m;', text, 'endmsc;')).toEqual([[underlined, expect.stringContaining(words)]]);
});

test.each([
  ['A: action work', 'stop;', 'work'],
  ['A: action n := 1', 'B: condition c;', '1'],
  ['A: action work', '/* then */ set T;', 'work'],
  ['msg a', 'A: out a to lost;', 'a'],
  ['inst A variables n: int', 'A: instance;', 'int'],
])('the statement after `%s` is not swallowed', (first, second, last) => {
  expect(errorsIn('msc m;', first, second, 'endmsc;')).toEqual([
    [last, expect.stringContaining('does not end in `;`')],
  ]);
});

test.each([
  [['msg a,', '  stop, b:', '  (int, /* a; b */ text);', 'timer T,', '  timeout;', 'variables t: time;']],
  [['A: action n :=', '  n + 1;', 'action wait for timeout; action store data locally; action emergency stop;']],
  [['A: action a; time [1e-3, 2.5E+3], [+1, 2*t];']],
  [['A: loop begin shared B; loop end; B: loop <1, INF> begin shared A; loop end;']],
  [['A: reference empty; B: reference empty;']],
  [['initial connect L; L: reference top connect M; M: reference empty time [1]; ;']],
])('%j is valid', (lines) => {
  expect(errorsIn('msc m;', ...lines, 'endmsc;')).toEqual([]);
});

test('the frame of a document', () => {
  for (const next of ['msc m;', 'msg a; msc m;'])
    expect(errorsIn('mscdocument d', next, 'endmsc;')).toEqual([['d', expect.stringContaining('does not end in `;`')]]);
  expect(errorsIn('msc m;')).toEqual([['msc m;', expect.stringContaining('`endmsc;`')]]);
  expect(errorsIn('mscdocument d;', 'A: stop;', 'endmsc;')).toEqual([
    ['A: stop;', expect.stringContaining('outside any msc')],
  ]);
  expect(errorsIn('msc m; endmsc;', 'msc m; endmsc;')).toEqual([['m', expect.stringContaining('Another msc')]]);
  expect(checkMarkdown(fence('msc', 'mscdocument d;')).found).toEqual(['syntax:error@1']);
});

test('several errors come at once, and the other mscs are checked', () => {
  const { found } = checkMarkdown(
    fence(
      'msc',
      'msc bad;',
      'A: out to;',
      'A: in m fom B;',
      'endmsc',
      'msc racy;',
      'A: out a to C; B: out b to C;',
      'C: in a from A; in b from B;',
      'endmsc;',
    ),
  );
  expect(found).toEqual(['syntax:error@3', 'syntax:error@4', 'syntax:error@5', 'race/overtake:error@8']);
});

const many = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join('');

test.each([
  ['inline expressions', 'A: opt begin;'.repeat(20_000), 'nested more than 100'],
  ['brackets', `A: reference ${'('.repeat(20_000)}r${')'.repeat(20_000)};`, 'nested more than 100'],
  ['operators', `A: reference ${'opt '.repeat(20_000)}r;`, 'nested more than 100'],
  ['frames', `expr L; ${'L: expr L;'.repeat(20_000)}`, 'nested more than 100'],
  ['instances', many(LIMITS.participants + 1, (n) => `inst I${n};`), 'at most 1,000 instances'],
])('too many %s are refused', (_, text, words) => {
  expect(errorsIn('msc m;', text, 'endmsc;').map(([, said]) => said)).toEqual([expect.stringContaining(words)]);
});
