import { describe, expect, test } from 'vitest';
import { chartOf, check, pass, place, read, segmentsOf } from './z120-outline.js';

describe('messages', () => {
  test.each([
    ['events', [pass('A', 'B', 'ask'), pass('B', 'A', 'tell')]],
    [
      'instances',
      [
        'inst A, B;',
        'B: instance; in ask from A; out tell to A; endinstance;',
        'A: instance; out ask to B; in tell from B; endinstance;',
      ],
    ],
    [
      'the heads of 1992, in capitals',
      [
        'INSTANCE A: PROCESS Client; OUT ask TO B; IN tell FROM B; ENDINSTANCE; // one',
        'Instance B; In /* two */ ask From A; Out tell To A; EndInstance;',
      ],
    ],
  ])('text that follows %s gives level messages', (_, lines) => {
    expect(read(...lines)).toBe('A!ask, B?ask, B!tell, A?tell');
  });

  test('each end has the range of its statement, and the message that of its receive', () => {
    const [{ items }] = segmentsOf('A: out get,1(key, (2)) to B;', '  B: in get,1(k) from A;');
    expect(items.map(({ range }) => place(range))).toEqual(['3:1-3:29', '4:3-4:25']);
    expect(items[0].message).toBe(items[1].message);
    expect(items[0].message).toMatchObject({ from: 'A', to: 'B', type: 'get(key, (2))', range: items[1].range });
  });

  test('instance names, and else parameters, tell namesakes apart', () => {
    expect(check('A: out m,1 to B; out m,2 to B;', 'B: in m,2 from A; in m,1 from A;').found).toEqual(['fifo:error@4']);
    expect(read('A: out m(1) to B; out m(2) to B;', 'B: in m(2) from A; in m(1) from A;')).toBe(
      'A!m(1), A!m(2), B?m(2), B?m(1)',
    );
    expect(read('A: out m to B; out m to B;', 'B: in m from A; in m from A;')).toBe('A!m, B?m, A!m, B?m');
  });

  test('only a message that must cross is slanted', () => {
    expect(read('C: out c to B;', 'A: out a to B; in b from B;', 'B: out b to A; in a from A; in c from C;')).toBe(
      'A!a, B!b, A?b, B?a, C!c, B?c',
    );
  });

  test('a causal cycle keeps the order of each instance', () => {
    const lines = ['A: in b from B; out a to B;', 'B: in a from A; out b to A;'];
    expect(read(...lines)).toBe('A?b, A!a, B?a, B!b');
    expect(check(...lines).found).toEqual([expect.stringMatching(/^causal-cycle:error/)]);
  });

  test('an instance may have a keyword in capitals for its name', () => {
    expect(read(pass('A', 'ENV', 'ask'), pass('ENV', 'A', 'tell'))).toBe('A!ask, ENV?ask, ENV!tell, A?tell');
  });

  test('lost, found, env and gates are loose ends, and no participants', () => {
    const chart = chartOf('A: out a to lost; out b to lost B; in c from found; out d to env; in e from env via g;');
    expect(chart.participants.map(({ name }) => name)).toEqual(['A']);
    expect(
      chart.body.parts[0].items.map(({ message: { from, to, delivery, gate } }) => [from, to, delivery, gate]),
    ).toEqual([
      ['A', 'env', 'lost', undefined],
      ['A', 'B', 'lost', undefined],
      ['env', 'A', 'found', undefined],
      ['A', 'env', 'lost', ''],
      ['env', 'A', 'found', 'g'],
    ]);
  });
});

describe('on a lifeline', () => {
  test.each([
    ["A: action 'it''s done'; action x := f(1);", "action A it's done, action A x := f(1)"],
    [
      'A: set T(5); reset T; starttimer T,1 [2, 3]; timeout T,1;',
      'timer A start T, timer A stop T, timer A start T,1, timer A timeout T,1',
    ],
    [
      'A: condition up shared B; B: condition up shared all; A, B: condition when x;',
      'condition A+B up, condition A+B when x',
    ],
    [
      'B: instance; out hi to A; stop; A: instance; create B(7); in hi from B;',
      'create B, A!create(7), B?create(7), B!hi, A?hi, destroy B',
    ],
    [
      "A: out m to B comment 'why'; B: in m from A; method; endmethod;",
      'A!m, B?m, note A why, activate B, deactivate B',
    ],
  ])('%s', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  test('an instance that is created in a block begins there', () => {
    expect(read('A: opt begin shared; create B; opt end;', "B: instance; action 'x';")).toBe(
      'optional(create B, A!create, B?create); action B x',
    );
  });

  test('a coregion is one object, and orderings may be stated at either event', () => {
    const [{ items, orderings }] = segmentsOf(
      'A: concurrent;',
      "label one; action 'a' before two;",
      "label two; action 'b' after one;",
      "three action 'c' after one;",
      "endconcurrent; action 'd';",
    );
    expect(items.map(({ coregion }) => coregion === items[0].coregion)).toEqual([true, true, true, false]);
    expect(place(items[0].coregion.range)).toBe('3:1-3:15');
    expect(orderings.map(({ before, after, range }) => `${before.label}<${after.label} ${place(range)}`)).toEqual([
      'a<b 5:29-5:32',
      'a<c 6:24-6:27',
    ]);
  });

  test('a general ordering removes a race', () => {
    const lines = (order) => [
      'A: out a to C;',
      'C: label got; in a from A;',
      `B: out b to C${order};`,
      'C: in b from B;',
    ];
    expect(check(...lines('')).found).toEqual(['race/overtake:error@6']);
    expect(check(...lines(' after got')).found).toEqual([]);
  });

  test('order gates come from events and from the head', () => {
    const [{ items, orderGates }] = segmentsOf(
      'gate g before e;',
      "A: label e; action 'a' before env via h after env via g;",
    );
    expect(orderGates.map(({ event, side, name }) => [event === items[0], side, name])).toEqual([
      [true, 'before', 'h'],
      [true, 'after', 'g'],
    ]);
  });
});
