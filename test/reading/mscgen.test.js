import { countArrows, fragmentsOfKind } from '@msclint/core';
import { fileBlock, readBlock } from '@msclint/syntax';
import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn } from '../support/charts.js';

const read = (text) => readBlock(fileBlock('chart.msc', text, 'mscgen'))[0];
const chartOf = (rows, options = '') => read(`msc { ${options} a, b, c;\n${rows}\n}`);
const itemsOf = (...args) => fragmentsOfKind(chartOf(...args).body, 'segment').flatMap(({ items }) => items);
const placeOf = ({ line, column, endLine, endColumn }) => `${line}:${column}-${endLine}:${endColumn}`;

/** Such as `a!b` for a send and `b?a` for a receive. A `~` marks an event in a coregion. */
const outline = (...args) =>
  itemsOf(...args)
    .map(({ kind, participant, message, coregion }) => {
      const event = { send: `!${message?.to}`, receive: `?${message?.from}` }[kind] ?? ` ${kind}`;
      return `${coregion ? '~' : ''}${participant ?? ''}${event}`.trim();
    })
    .join(', ');

/** The rows start on line 4. */
const found = (...rows) => foundIn('msc {', 'a, b, c;', ...rows, '}');

describe('arcs', () => {
  test.each([
    ['->', '<-', '<->', 'solid', 'open'],
    ['=>>', '<<=', '<<=>>', 'solid', 'open'],
    ['=>', '<=', '<=>', 'solid', 'filled'],
    [':>', '<:', '<:>', 'solid', 'filled'],
    ['>>', '<<', '<<>>', 'dotted', 'filled'],
  ])('%s and %s are one message, and %s is a message and its reply', (right, left, both, line, head) => {
    expect([`a${right}b;`, `b${left}a;`].map((row) => outline(row))).toEqual(['a!b, b?a', 'a!b, b?a']);
    expect(itemsOf(`a ${right} b;`)[0].message).toMatchObject({ arrow: { line, head }, asynchronous: head === 'open' });
    expect(outline(`a ${both} b;`)).toBe('a!b, b?a, b!a, a?b');
    expect(countArrows(chartOf(`a ${both} b;`))).toBe(1);
  });

  test.each([
    ['a -x b;', 'a!b'],
    ['b X- a [arcskip=1]; |||;', 'a!b'],
    ['b -> *;', '~b!a, a?b, ~b!c, c?b'],
    ['* <= b;', '~b!a, a?b, ~b!c, c?b'],
    ['a -x *;', '~a!b, ~a!c'],
    ['a => a;', 'a action'],
    ['a => a [arcskip=1]; a => b; |||;', 'a!a, a?a, a!b, b?a'],
    ['a -- b; a == b; a .. b; a :: b; ...; ---; |||;', ''],
  ])('%s has the events "%s"', (rows, events) => {
    expect(outline(rows)).toBe(events);
  });

  test('an arc runs from its first name to the end of its attributes', () => {
    const places = itemsOf('  a -x b [label="x",\n id=1] , c -x "a" ;').map(({ range }) => placeOf(range));
    expect(places).toEqual(['2:3-3:7', '3:10-3:18']);
  });

  test('labels lose their escapes, and the last one wins', () => {
    const [{ message }] = itemsOf(String.raw`a -> b [label=no, LABEL="say \"hi\"\n # to; /* all
         of us"];`);
    expect(message).toMatchObject({ label: 'say "hi"\n# to; /* all of us', type: 'say "hi" # to; /* all of us' });
  });
});

describe('order', () => {
  test.each([
    ['a relay, however it is written', 'b -> c, a -> b;', 'a!b, b?a, b!c, c?b'],
    ['two receives', 'a -> b, c -> b;', 'a!b, ~b?a, c!b, ~b?c'],
    ['a ring', 'a -> b, b -> a;', '~a!b, ~b?a, ~b!a, ~a?b'],
    ['a landing, before the sends of its row', 'a -> b [arcskip=2]; c -x a; b -x c;', 'a!b, c!a, b?a, b!c'],
    ['a landing beside a receive', 'a -> b [arcskip=1]; c -> b;', 'a!b, ~b?a, c!b, ~b?c'],
    ['a landing past the end', 'a -> b [arcskip=42]; b -x c; |||;', 'a!b, b!c, b?a'],
    ['a fraction of a row', 'a -> b [arcskip="0.9"]; c -x b;', 'a!b, b?a, c!b'],
    ['a landing above the send', 'b -x c; a -> b [arcskip="-1"];', 'b?a, b!c, a!b'],
    ['sends that land apart', 'a -> b [arcskip=1], a -> b; |||;', 'a!b, b?a, a!b, b?a'],
  ])('%s', (_, rows, events) => {
    expect(outline(rows)).toBe(events);
  });

  test.each([
    ['a -> b; b -> c;', 'a!b, b?a, b!c, c?b'],
    ['a -> b, b -> c;', 'b!c, c?b, a!b, b?a'],
    ['a -> b, b -> a;', 'a!b, b!a, b?a, a?b'],
    ['a -> b [arcskip=1]; b -x c;', 'a!b, b!c, b?a'],
  ])('with arcgradient, the receives of a row follow its sends: %s', (rows, events) => {
    expect(outline(rows, 'arcgradient=8;')).toBe(events);
  });

  test('verdicts follow', () => {
    expect(found('a -> b;', 'a -> c;', 'c -> b;')).toEqual(['race/overtake:error@6']);
    expect(found('a -> b, c -> b;')).toEqual([]);
    expect(found('a -> b, b -> c;', 'a <- b, b <- c;')).toEqual([]);
    expect(found('a -> b [arcskip=2];', 'a -> b;', '|||;')).toEqual(['fifo:error@5']);
    expect(found('a <-> b [arcskip=1];', '|||;')).toEqual(['inconclusive:warning@4']);
  });
});

describe('boxes and separators', () => {
  test('they become notes and conditions', () => {
    expect(itemsOf('c abox a [label=Idle]; a rbox b [label=x]; b -- c [label=y]; --- [label=z];')).toMatchObject([
      { kind: 'condition', name: 'Idle', participants: ['a', 'b', 'c'] },
      { kind: 'note', text: 'x', participants: ['a', 'b'] },
      { kind: 'note', text: 'y', participants: ['b', 'c'] },
      { kind: 'note', text: 'z', participants: ['a', 'c'] },
    ]);
  });

  test('a label can start a timer or refer to a chart', () => {
    expect(outline('a note a [label="start timer: T"];')).toBe('a timer');
    const page = (skip) =>
      fence('msc', 'msc { a, b, c;', `a -> b [arcskip=${skip}];`, 'a box c [label="ref: pay"];', '|||; }') +
      fence('msc id=pay', 'a->>c: pay', 'c->>b: paid');
    expect(checkMarkdown(page(0)).found).toEqual(['race/overtake:error@9']);
    expect(checkMarkdown(page(2)).found).toEqual(['inconclusive:warning@4']);
  });
});

describe('settings', () => {
  test('comments set them, and strings do not', () => {
    const chart = read('# msc: id=one\n/* x */ msc { // msc: channels=sync\na [label="# msc: id=two"]; a -> a; }');
    expect(chart).toMatchObject({ reading: 'strict', settings: { id: 'one', channels: 'sync' }, problems: [] });
    expect(placeOf(chartOf('# msc: channels=fifoo\na -> b;').problems[0].range)).toBe('2:8-2:22');
  });

  test('`allow` waives at the next arc, and other instructions are errors', () => {
    expect(found('a -> b;', 'a -> c;', '# msc: allow race -- known', 'c -> b;')).toEqual([]);
    expect(found('# msc: delay 1', 'a -> b;')).toEqual(['syntax:error@4']);
  });
});

describe('errors', () => {
  const errorsOf = ({ problems }) => problems.map(({ range, message }) => `${placeOf(range)} ${message}`);

  test.each([
    ['a -> b\nb -> c;', '3:1-3:2 `b` stands where mscgen needs `,` or `;`.'],
    ['a -> ;', '2:6-2:7 `;` stands where mscgen needs the entity at the other end.'],
    ['a -> b;;', '2:8-2:9 `;` stands where mscgen needs an entity or an arc.'],
    ['a -> b [];', '2:9-2:10 `]` stands where mscgen needs the name of an attribute.'],
    ['a -> b [label];', '2:14-2:15 `]` stands where mscgen needs `=`.'],
    ['a -> b [label=];', '2:15-2:16 `]` stands where mscgen needs a value.'],
    ['a -> b [arcskip=1.5];', '2:18-2:19 `.` stands where mscgen needs `,` or `]`.'],
    ['a -> b [label="x];', '2:15-2:16 This string is never closed.'],
    ['a -> b [Label=x];', '2:9-2:14 mscgen has no attribute `Label`.'],
    ['a -> b [label=note];', '2:15-2:19 `note` is a keyword of mscgen.'],
    ['a -> b [id=1][id=2];', '2:14-2:20 An arc has one list of attributes at most.'],
    ['a -> d; d -> a;', '2:6-2:7 There is no entity `d`.'],
    ['* -> a;', '2:1-2:2 `*` can stand only at the head of a one-way arrow.'],
    ['a <-> *;', '2:7-2:8 `*` can stand only at the head of a one-way arrow.'],
    ['a -> b; hscale=2;', '2:9-2:17 An option can stand only in the first statement.'],
    ['a -> b; d;', '2:9-2:10 An entity stands alone here, outside the list of entities.'],
    ['', '3:1-3:2 The chart has no arc.'],
  ])('%j', (rows, error) => {
    expect(errorsOf(chartOf(rows))).toEqual([error]);
  });

  test.each([
    ['msc { a; a -> a;', '1:17-1:17 The chart is never closed.'],
    ['msc { a; a -> a; };', '1:18-1:19 This `}` closes the chart, but more text follows.'],
    ['msc { a -> b; }', '1:7-1:13 No entities are listed before the first arc.'],
    ['msc { x; x->x; }', '1:10-1:11 mscgen reads `x-` as the arrow of a lost message.'],
    ['msc { scale=2; a; ...; }', '1:7-1:12 mscgen has no option `scale`.'],
    ['\na -> b;', '2:1-2:8 This text is neither mscgen nor Z.120.'],
  ])('%j', (text, error) => {
    expect(errorsOf(read(text))).toEqual([error]);
  });

  test('several come at once', () => {
    expect(found('a -> ;', 'a -> b [lable=";"];', 'a -> b;', 'a -> d;')).toEqual(
      [4, 5, 7].map((line) => `syntax:error@${line}`),
    );
  });

  test('the limit on participants is named', () => {
    const names = Array.from({ length: 1_001 }, (_, index) => `p${index}`);
    expect(errorsOf(read(`msc { ${names.join()}; ...; }`))).toEqual([expect.stringContaining('1,000 participants')]);
  });
});

test('100,000 messages are read', () => {
  expect(countArrows(chartOf('a -> b [label="ping"]; # one\nb -> a [arcskip=1];\n'.repeat(50_000)))).toBe(100_000);
});
