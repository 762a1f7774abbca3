import { childFragments, countArrows, fragmentsOfKind } from '@msclint/core';
import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const STRICT = "' msc: reading=strict";
const check = (...lines) => checkMarkdown(fence('plantuml', ...lines));
const chartOf = (...lines) => check(...lines).results[0].chart;
const itemsOf = (...lines) => fragmentsOfKind(chartOf(...lines).body, 'segment').flatMap(({ items }) => items);
const messageOf = (...lines) => itemsOf(...lines).findLast(({ message }) => message).message;
const outline = (...lines) =>
  itemsOf(...lines).map(({ kind, participant, participants, message, label, text }) =>
    [participant ?? participants.join(','), kind, message?.label ?? label ?? text].filter(Boolean).join(' '),
  );
const place = ({ line, column, endLine, endColumn }) => `${line}:${column}-${endLine}:${endColumn}`;

describe('participants', () => {
  test.each([
    ['participant A', 'A', 'A', 'participant'],
    ['Actor "The\\nuser" as U #red', 'U', 'The\nuser', 'actor'],
    ['database D as "The **store**"', 'D', 'The store', 'database'],
    ['queue Jobs as J [[https://example.com]]', 'J', 'Jobs', 'queue'],
    ['boundary "a b" << (C,#ADD1B2) edge >>', 'a b', '«edge»\na b', 'boundary'],
    ['control 制御.a', '制御.a', '制御.a', 'control'],
    ['participant P [\n=Title\n----\n""sub""\n]', 'P', 'Title\nsub', 'participant'],
    ['"Long name" as L -> B', 'L', 'Long name', 'participant'],
  ])('%s', (line, name, label, kind) => {
    expect(chartOf(line).participants[0]).toEqual({ name, label, kind });
  });

  test('stand in their order, then in the order of mention, and boxes hold those that they introduce', () => {
    const chart = chartOf('actor Z order 9', 'box "Core" #LightBlue', 'entity E', 'end box', 'B <- A', 'title **Hi**');
    expect(chart.participants.map(({ name }) => name)).toEqual(['E', 'B', 'A', 'Z']);
    expect(chart).toMatchObject({ title: 'Hi', boxes: [{ label: 'Core', color: 'lightblue', participants: ['E'] }] });
  });
});

describe('messages', () => {
  test.each([
    ['A->B', { asynchronous: false, delivery: 'complete', arrow: { line: 'solid', head: 'filled' } }],
    ['B <<-- A', { asynchronous: true, arrow: { line: 'dotted', head: 'open' } }],
    ['A -\\ B', { arrow: { head: 'half-top' } }],
    ['B //- A', { arrow: { head: 'stick-top' } }],
    ['A ->x B', { delivery: 'lost' }],
    ['B x<- A', { delivery: 'lost' }],
    ['A x-> B', { delivery: 'complete' }],
    ['A o->o B', { arrow: { circles: 'both' } }],
    ['B o<- A', { arrow: { circles: 'receiver' } }],
    ['A -[#red,dashed]> B', { arrow: { line: 'dotted' } }],
    ['{start} A ->(10) B #gold [[https://example.com]] : m', { label: 'm' }],
    ['A ->xB', { to: 'xB', delivery: 'complete' }],
    ['[-> B', { from: 'env', delivery: 'found' }],
    ['B <-? : m', { from: 'env', delivery: 'found' }],
    ['[-> env', { from: 'env', to: 'env', delivery: 'found' }],
    ['A ->]', { to: 'env', delivery: 'lost' }],
    ['[o<- A', { to: 'env', delivery: 'lost' }],
  ])('%s', (line, expected) => {
    expect(messageOf(line)).toMatchObject({ from: 'A', to: 'B', ...expected });
  });

  test.each([
    ['one\\ntwo \\\\n', 'one\ntwo \\n'],
    ['**a //b//** ""c"" --d-- __e__', 'a b c d e'],
    ['<color:red>k<sub>1</sub></color> <&key><size:9>x', 'k1 x'],
    ['List<Item> a**b ~__c__', 'List<Item> a**b __c__'],
    ['[[https://example.com/a{tip} the page]] [[https://example.com]]', 'the page https://example.com'],
    ['== a ==\\n* b\\n----\\n# c\\n# d\\n|=e|f|', 'a\n• b\n1. c\n2. d\n|e|f|'],
    ['<U+221E> &#60;b>', '∞ <b>'],
    ["it's /' gone '/", "it's"],
  ])('the label %s becomes plain text', (written, label) => {
    expect(messageOf(`A -> B : ${written}`).label).toBe(label);
  });

  test('own, two-way, multicast and hidden arrows have the events that they should', () => {
    const lines = ['A -> A : think', 'A <-> B : both', 'A -> B & C : all', 'A -[hidden]> B'];
    expect(outline(...lines).join('; ')).toBe(
      'A action think; A send both; B receive both; B send both; A receive both; A send all; B receive all; A send all; C receive all',
    );
    expect(countArrows(chartOf(...lines))).toBe(4);
  });

  test('`return` answers the latest activation, or else the latest message', () => {
    const lines = ['A -> B ++ : a', 'B -> C : b', 'activate C', 'return c', 'return d', 'return e'];
    expect(
      outline(...lines)
        .filter((line) => !line.includes('receive'))
        .join('; '),
    ).toBe('A send a; B activate; B send b; C activate; C send c; C deactivate; B send d; B deactivate; A send e');
  });

  test('lifelines are activated, created and destroyed', () => {
    const lines = ['create B', 'A -> B', 'B -> C **', 'B -> C !!', 'autoactivate on', 'A -> B', 'B --> A', 'destroy B'];
    expect(
      outline(...lines)
        .filter((line) => !/send|receive/.test(line))
        .join('; '),
    ).toBe('B create; C create; C destroy; B activate; B deactivate; B destroy');
  });

  test('`autonumber` starts, stops and resumes', () => {
    const lines = ['autonumber 10 5 "<b>0"', 'A->A', 'A->A', 'autonumber stop', 'A->A', 'autonumber resume', 'A->A'];
    expect(itemsOf(...lines).map(({ arrow }) => arrow.number)).toEqual([10, 15, undefined, 20]);
  });

  test('`&` leaves receives at one height unordered, and lets slanted messages cross', () => {
    expect(check('A ->> C : a', 'B ->> C : b').found).toEqual(['race/overtake:error@3']);
    expect(check('A ->> C : a', '& B ->> C : b').found).toEqual([]);
    expect(check('par2', 'A ->> C : a', 'else', 'B ->> C : b', 'end').found).toEqual([]);
    expect(outline('A ->(9) B : x', '& B ->(9) A : y')).toEqual(['A send x', 'B send y', 'A receive y', 'B receive x']);
  });
});

describe('blocks', () => {
  const shape = (fragment) => {
    const inner = childFragments(fragment).map(shape).join(' ');
    if (fragment.kind === 'sequence') return fragment.frame ? `${fragment.frame.keyword}(${inner})` : inner;
    return fragment.kind === 'segment' ? 'm' : `${fragment.kind}${fragment.optional ? '?' : ''}(${inner})`;
  };

  test.each([
    ['alt#gold #pink ok; M; else no; M; end', 'alternative(m m)'],
    ['opt; M; end opt', 'alternative?(m)'],
    ['loop 3 times; M; break; M; end; end', 'loop(m exit(m))'],
    ['par; M; else; M; end', 'parallel(m m)'],
    ['critical; M; end; group Set up [once]; M; end', 'critical(m) Set up(m)'],
    ['group loop [again]; M; end', 'loop(m)'],
    ['par2; M; else; opt; M; end; end; M', 'm alternative?(m) m'],
    ['alt never closed; M', 'alternative?(m)'],
  ])('%s', (text, expected) => {
    expect(shape(chartOf(...text.replaceAll('M', 'A -> B').split('; ')).body)).toBe(expected);
  });
});

describe('notes and references', () => {
  test('notes, dividers and delays lie over the right lifelines', () => {
    const lines = ['A -> A', 'C <- B', 'note left : l', 'hnote right', 'r', 'end hnote', 'note over B, A #red: o'];
    expect(outline(...lines, 'note across : all', '== part ==', '...', '|||').slice(3)).toEqual([
      'C note l',
      'B note r',
      'A,B note o',
      'A,B note all',
      'A,B note part',
      'A,B note …',
    ]);
  });

  test('a divider explains an order in the informal reading', () => {
    expect(check('A ->> C : a', '== later ==', 'B ->> C : b').found).toEqual(['assumed-order:info@4']);
  });

  test('notes have meanings in a strict chart, and dividers have none', () => {
    const lines = ['note over A : state: Idle', 'note over A : start timer: T', '== state: Busy ==', 'A -> B'];
    expect(itemsOf(STRICT, ...lines).map(({ kind }) => kind)).toEqual([
      'condition',
      'timer',
      'note',
      'send',
      'receive',
    ]);
  });

  test('`ref` refers to a chart only in a strict chart, and only with an id', () => {
    const login = fence('msc id=login', 'A->>C: a');
    const found = (...lines) => checkMarkdown(fence('plantuml', ...lines, 'B ->> C : b') + login).found;
    expect(found(STRICT, 'ref over A, C : login')).toEqual(['race/overtake:error@4']);
    expect(found(STRICT, 'ref over A, C', 'see the login', 'end ref')).toEqual(['inconclusive:warning@3']);
    expect(found('ref over A, C : logout')).toEqual([]);
  });
});

describe('`msc:` comments', () => {
  test('give settings and instructions', () => {
    const lines = ["' msc: id=x channels=unordered", "'msc: times 2..3", 'loop', "' msc: found", 'A -> B', 'end'];
    expect(chartOf(...lines).settings).toEqual({ id: 'x', channels: 'unordered' });
    expect(fragmentsOfKind(chartOf(...lines).body, 'loop')).toMatchObject([{ min: 2, max: 3 }]);
    expect(messageOf(...lines).delivery).toBe('found');
    expect(check('A ->> C', "' msc: allow race -- harmless", 'B ->> C').found).toEqual([]);
    expect(check("' msc: any-order C", 'A ->> C', 'B ->> C', "' msc: end").found).toEqual([]);
  });

  test('are explained in the syntax of PlantUML', () => {
    const { diagnostics } = check("' msc: delay x", "  ' msc: id=a chanels=fifo", "' msc: any-order B", 'A -> B');
    expect(diagnostics.map(({ range, remedy }) => [place(range), remedy])).toEqual([
      ['2:1-2:15', "write it like `' msc: delay 2`."],
      ['3:15-3:27', 'write `channels`.'],
      ['4:1-4:19', "close it before that point, with `' msc: end`."],
    ]);
  });
});

test('ranges count indentation, comments, continued lines and the lines of a note', () => {
  const lines = ['@startuml', "  /' a '/ A -> A : x  ", 'A -> A : one \\', '  two', ' note over A', 'n', ' end note'];
  expect(itemsOf(...lines).map(({ range }) => place(range))).toEqual(['3:11-3:21', '4:1-5:6', '6:2-8:10']);
});

test('a block may hold several diagrams, of which the first has its id', () => {
  const lines = ['@startuml', 'A -> B', '@enduml', '@startuml', 'class C', '@enduml', '@startuml', 'C -> D', '@enduml'];
  const { results } = checkMarkdown(fence('puml id=first', ...lines));
  expect(results.map(({ chart }) => [chart.settings.id, chart.opening.line])).toEqual([
    ['first', 1],
    [undefined, 8],
  ]);
});
