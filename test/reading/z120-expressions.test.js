import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';
import { chartOf, check, outline, pass, place, read } from './z120-outline.js';

describe('expressions', () => {
  const [x, y] = [pass('A', 'B', 'x'), pass('B', 'A', 'y')];
  test.each([
    [`A, B: alt begin; ${x} alt; ${y} alt; alt end;`, 'alternative(A!x, B?x | B!y, A?y | )'],
    [`all: par begin; ${x} par; ${y} par end;`, 'parallel(A!x, B?x | B!y, A?y)'],
    [`all: seq begin; ${x} seq; ${y} seq end;`, 'A!x, B?x; B!y, A?y'],
    [`all: loop begin; all: opt begin; ${x} opt end; loop end;`, 'loop 1..(optional(A!x, B?x))'],
    [`all: loop <0, inf> begin; ${x} loop end; all: loop <3> begin; loop end;`, 'loop 0..(A!x, B?x); loop 3..3()'],
    [`all: exc begin; ${x} exc end; ${y}`, 'exit(A!x, B?x); B!y, A?y'],
    [
      'A: alt begin shared B; out x to B; alt; alt end; B: alt begin shared A; in x from A; alt; alt end;',
      'alternative(A!x, B?x | )',
    ],
    [
      'A: reference r: a alt b par loop <2, 3> c seq opt (d seq empty);',
      'alternative(a | parallel(b | loop 2..3(c); optional(d; )))',
    ],
  ])('%s', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  test('a comment or a leading guard is the guard of an operand', () => {
    const [{ branches }] = chartOf(
      "A: alt begin comment 'new';",
      'alt; condition when (n > 1);',
      'alt; condition otherwise; alt end;',
    ).body.parts;
    expect(branches.map(({ guard, range }) => `${guard} ${place(range)}`)).toEqual([
      'new 3:1-3:28',
      'n > 1 4:1-4:5',
      'otherwise 5:1-5:5',
    ]);
  });

  test.each([
    [
      'that covers neither end',
      'A: out m to B; C: opt begin; action c; opt end; B: in m from A;',
      'A!m, B?m; optional(action C c)',
    ],
    [
      'in which the receiver is idle',
      'A: out m to B; all: opt begin; A: action a; opt end; B: in m from A;',
      'A!m, B?m; optional(action A a)',
    ],
    [
      'in which the sender is idle',
      'A: out m to B; all: opt begin; B: action b; opt end; B: in m from A;',
      'optional(action B b); A!m, B?m',
    ],
  ])('a message passes a block %s, and stays exact', (_, text, expected) => {
    expect(read(text)).toBe(expected);
    expect(chartOf(text).problems).toEqual([]);
  });

  test.each([
    ['A: out m to B; all: opt begin; B: in m from A; opt end;', ['3:1-3:15', '3:32-3:47']],
    ['A: out m to B; all: reference empty; B: in m from A;', ['3:1-3:15']],
    ['A: out m to reference r via g; B: reference r: empty;', ['3:1-3:31']],
    ['A: reference r: empty; gate g out m to reference s via h;', ['3:24-3:58']],
    ['A: action a before e; opt begin; label e; action b; opt end;', ['3:20-3:21']],
    ['A: loop <1, n> begin; loop end;', ['3:10-3:14']],
    ['A: loop begin; exc begin; exc end; loop end; action a;', ['3:16-3:26']],
    ['A: exc begin; exc end; B: action b;', ['3:1-3:14']],
  ])('what is not followed is inconclusive: %s', (text, places) => {
    const { chart, verdicts } = check(text).results[0];
    expect(chart.problems.map(({ rule, range }) => `${rule} ${place(range)}`)).toEqual(
      places.map((each) => `inconclusive ${each}`),
    );
    expect(verdicts.race).toBe('inconclusive');
  });
});

describe('a choice that a message passes by', () => {
  const choice = (cover, other = pass('B', 'C', 'y')) =>
    `${cover}: alt begin; ${pass('B', 'C', 'x')} alt; ${other} alt end;`;
  const verdictOf = (...lines) => check(...lines).results[0].verdicts['non-local-choice'];
  const [sent, received] = ['A: out m to B;', 'B: in m from A;'];

  test.each([
    ['its sender is not covered', [sent, choice('B, C'), received]],
    ['its sender is idle', [sent, choice('all'), received]],
    ['its receiver goes on', ['B: out m to A;', choice('B, C'), 'A: in m from B; action a;']],
    ['its sender is written apart', [choice('B, C'), received, 'A: instance; out m to B; endinstance;']],
  ])('is not called non-local when %s', (_, lines) => {
    expect(verdictOf(...lines)).toBe('inconclusive');
  });

  test('is still judged where the message makes no difference', () => {
    expect(verdictOf(sent, choice('B, C', pass('C', 'B', 'y')), received)).toBe('violated');
    expect(verdictOf('B: out m to A;', choice('B, C'), 'A: in m from B;')).toBe('holds');
  });

  test('is judged when the whole message is on one side', () => {
    expect(verdictOf(choice('B, C'), sent, received)).toBe('covered');
    expect(verdictOf(sent, received, choice('B, C'))).toBe('holds');
  });

  test('is not called non-local inside a reference', () => {
    const lines = [`msc m; ${sent} B, C: reference r; ${received} endmsc;`, `msc r; ${choice('all')} endmsc;`];
    expect(checkMarkdown(fence('msc receives=after-sends', ...lines)).found).toEqual(['inconclusive:warning@3']);
  });
});

test.each([
  ['A: reference inner; B: action b;', 'inconclusive'],
  ['A: reference outer;', 'inconclusive'],
  ['A: opt begin; all: reference inner; opt end; B: action b;', 'inconclusive'],
  ['A, B: reference outer; C: action c;', 'holds'],
  ['A: instance; all: reference inner;', 'holds'],
])('a reference must cover the instances of its chart: %s', (text, verdict) => {
  const { results, found } = checkMarkdown(
    fence(
      'msc',
      `msc m; ${text} endmsc;`,
      'msc outer; initial connect L; L: reference inner connect E; E: final; endmsc;',
      `msc inner; Idle: instance; ${pass('A', 'B', 'x')} endmsc;`,
    ),
  );
  expect(results[0].verdicts.race).toBe(verdict);
  expect(found).toEqual(verdict === 'holds' ? [] : ['inconclusive:warning@2']);
});

describe('high-level charts', () => {
  const shapeOf = ({ nodes, edges }) => ({
    nodes: nodes.map(({ kind, label, body }) => (body ? `${label}: ${outline(body)}` : kind)),
    edges: edges.map(({ from, to }) => `${from}>${to}`).toSorted(),
  });
  test.each([
    [
      '1996',
      [
        'expr L1;',
        'L1: condition idle seq (L2);',
        'L2: connect seq (L3 alt L4);',
        'L3: (a alt b) seq (L1);',
        'L4: expr P; P: a seq (Q); Q: end; endexpr par expr P; P: b seq (Q); Q: end; endexpr seq (L5);',
        'L5: end;',
      ],
    ],
    [
      '2004',
      [
        'initial connect L1;',
        'L1: condition idle connect L2;',
        'L2: connect L3, L4;',
        'L3: reference a alt b time [1, 2); top bottom L4 [3]; connect L1;',
        'L4: par begin; initial connect P; P: reference a connect Q; Q: final; par; initial connect P; P: reference b connect Q; Q: final; par end connect L5;',
        'L5: final;',
      ],
    ],
  ])('in the form of %s', (_, lines) => {
    const { kind, body } = chartOf(...lines);
    expect(kind).toBe('graph');
    expect(shapeOf(body)).toEqual({
      nodes: [
        'start',
        'condition',
        'connection',
        'a alt b: alternative(a | b)',
        'par: parallel(graph(a) | graph(b))',
        'end',
      ],
      edges: ['0>1', '1>2', '2>3', '2>4', '3>1', '4>5'],
    });
  });

  test('a node stands at its statement, and an edge at the label that it leads to', () => {
    const { nodes, edges } = chartOf('initial connect L;', 'L: final;').body;
    expect([...nodes, ...edges].map(({ range }) => place(range))).toEqual(['3:1-3:19', '4:1-4:10', '3:17-3:18']);
  });
});
