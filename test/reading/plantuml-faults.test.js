import { fragmentsOfKind, LIMITS } from '@msclint/core';
import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const check = (text) => checkMarkdown(fence('plantuml', text.replaceAll(' ; ', '\n')));
const chartOf = (text) => check(text).results[0].chart;
const problemsOf = (text) =>
  chartOf(text).problems.map(({ rule, range }) => `${rule}@${range.line}:${range.column}-${range.endColumn}`);
const messagesOf = (text) =>
  fragmentsOfKind(chartOf(text).body, 'segment')
    .flatMap(({ items }) => items.filter(({ kind }) => kind === 'send'))
    .map(({ message: { from, to, label } }) => `${from}>${to} ${label}`.trim());

test.each([
  'class A { ; loop : int ; == x == ; } ; A --> B',
  'abstract class 用户 ; A --> B : uses',
  'A <|-- B ; A --> C',
  'A "1" --> "*" B ; B --> C',
  'A --> B ; A : field',
  'entity A { ; id ; } ; entity B',
  '[Web] --> [Store] ; database D',
  'actor User ; User --> (Log in)',
  'left to right direction ; actor A ; A --> B',
  'start ; if (a) then ; :x; ; else ; -> no ; endif ; stop',
  '(*) --> First ; First --> Second',
  '[*] --> Idle ; Idle --> Busy : go',
  'node N ; database D ; N --> D',
  'object o ; o --> p',
  'robust "Web" as W ; @0 ; W is Idle ; W -> U : x',
  '!include <C4/C4_Container> ; Person(a, "A") ; System(b, "B") ; a --> b',
  '!include <awslib/AWSCommon> ; EC2(a, A) ; S3(b, B) ; a --> b : stores',
  'component A ; A ->> B',
  '[A] ; B ->> C : x ; C -->> B : y',
  'actor A ; A ->> B : uses ; B ..> C',
  'component C [ ; == x == ; activate it ; ] ; C --> D',
  ':first ; return it ; loop over it; ; :next;',
  'start ; #red:call ; A ->> B : x ; activate it| ; stop',
  'start ; if (a) then(yes) ; :x; ; else(no) ; :y; ; endif',
  'class A ; note as N ; loop over it ; return it ; end note',
  'entity A { ; id ; } ; A --> B : x ; A --> C : y ; A --> D : z',
  '[*] --> A ; A --> B : go ; B --> A : back ; A --> B : again ; B --> A : done',
  '!procedure $c($n) ; class $n ; !endprocedure ; $c(A)',
  '!if $x ; title a ; !else ; class A ; !endif',
  '!include common.puml ; !procedure $unused() ; A -> B ; !endprocedure',
  'skinparam class { ; FontSize 9 ; class A ; A --> B',
  'digraph G { ; a -> b ; }',
  '@startmindmap ; * A -> B ; @endmindmap',
  '@startgantt ; A -> B ; @endgantt',
  '@startjson ; {"a": 1} ; @endjson',
  'skinparam monochrome true',
])('another kind of diagram is left alone: %s', (text) => {
  expect(check(text)).toMatchObject({ results: [], found: [] });
});

test.each([
  'skinparam sequence { ; ArrowColor red ; Participant { ; FontSize 9 ; } ; }',
  'skinparam sequence { ; ArrowColor red }',
  'skinparam sequence { ArrowColor red ; Participant { ; FontSize 9 } }',
  '<style> ; arrow { ; LineColor red ; } ; </style>',
  '!theme plain ; !pragma teoz true ; hide footbox ; scale 2',
  'legend top left ; X -> Y ; endlegend ; center footer %date() ; header ; X -> Y ; end header',
  "/' ; X -> Y ; '/ ; ' X -> Y",
  'sprite $dot [2x2/16] { ; FF ; FF ; }',
  '!procedure $unused() ; X -> Y ; !endprocedure ; !$data = { ; "a": [1] ; }',
])('what cannot change the messages is passed over: %s', (text) => {
  expect(problemsOf(`${text} ; A -> B`)).toEqual([]);
  expect(messagesOf(`${text} ; A -> B`)).toEqual(['A>B']);
});

test('constants are replaced as whole words', () => {
  const text = '!define TO Bob ; !$m = "hi" ; !$m ?= "no" ; A -> TO : $m $more TOP ; !undef TO ; A -> TO';
  expect(messagesOf(text)).toEqual(['A>Bob hi $more TOP', 'A>TO']);
});

describe('a line that could change the messages', () => {
  test.each([
    ['!include https://example.com/style.puml', ['inconclusive@3:1-40']],
    ['  $greet(A, B)', ['inconclusive@3:3-15']],
    ['!define SAY(x) x -> B ; SAY(A)', ['inconclusive@4:1-7']],
    ['!$n = 1 + 2 ; A -> B : $n', ['inconclusive@4:1-12']],
    ['!if $x ; alt a ; !else ; alt b ; !endif ; end', ['inconclusive@3:1-7']],
    ['!while $x ; A -> B ; !endwhile', ['inconclusive@3:1-10']],
    ['!include open.puml ; end', ['inconclusive@3:1-19', 'inconclusive@4:1-4']],
    ['partcipant C', ['inconclusive@3:1-13']],
    ['File is sent...', ['inconclusive@3:1-16']],
    ['group g ; else ; end', ['inconclusive@4:1-5']],
  ])('is reported, and leaves a chart to draw: %s', (text, expected) => {
    expect(problemsOf(`A -> B : m ; ${text}`)).toEqual(expected);
    expect(messagesOf(`A -> B : m ; ${text}`)).toContain('A>B m');
  });
});

const TALK = 'A -> B : a ; B --> A : b ; A -> C : c ; C --> A : d';

test.each([
  ['!include <awslib/AWSCommon> ; LambdaParticipant(a, A) ; $S3Participant(b, B) ; a -> b : x', [2, 3, 4]],
  ['!include <C4/C4_Sequence> ; Person(a, "A") ; Rel(a, b, "x")', [2, 3, 4]],
  ['!include common.puml ; $say(A, B)', [2, 3]],
  ['!define SAY(x) x -> B : hi ; SAY(A)', [3]],
  ['!procedure $say($a, $b) ; $a -> $b : hi ; !endprocedure ; $say(A, B)', [5]],
  ['!if $x ; title a ; !elseif $y ; !else ; A -> B : x ; !endif', [2]],
  [`${TALK} ; A ..> B`, [6]],
  [`${TALK} ; TODO: more`, [6]],
  [`node A ; ${TALK}`, [2]],
])('a sequence diagram that is hard to tell is found, and is inconclusive: %s', (text, lines) => {
  const { found, results } = check(text);
  expect(found).toEqual(lines.map((line) => `inconclusive:warning@${line}`));
  expect(results[0].verdicts.race).toBe('inconclusive');
});

describe('what PlantUML rejects', () => {
  test.each([
    ['skinparam x { ; FontSize 9 ; A -> B', ['syntax@2:1-14']],
    ['skinparam x { ; A -> B : m } ; B -> A', ['syntax@2:1-14']],
    ['<style> ; A -> B', ['syntax@2:1-8']],
    ['A -> B ; alt[ok] ; B -> A ; else[no] ; end', ['syntax@3:1-8', 'syntax@5:1-9']],
    ['loop(3) ; B -> A ; end', ['syntax@2:1-8']],
  ])('is blamed on its own line: %s', (text, expected) => {
    expect(problemsOf(text)).toEqual(expected);
  });

  test.each([
    ['my-service -> B : x', 'write `"my-service"`.'],
    ['A -> B hello', 'put `:` before the label'],
    ['A -) B : x', '`->>` for an asynchronous message'],
    ['A->>+B: x', 'put `++` or `--` after the receiver'],
    ['participant Web Shop', 'participant "Any name" as Short'],
    ['alt[ok] ; A -> B ; end', 'write `alt [ok]`.'],
    ['return x', 'write the reply like'],
    ['A -> B ; deactivate', 'name the participant'],
    ['create C ; A -> B', 'just above the first message to `C`'],
    ['A -> B ; note over A ; text', 'add a line `end note`'],
    ['A -> B ; end box', 'start the box above'],
    ['par ; A -> B ; and ; B -> A ; end', 'with `else`'],
    ['participant A ; A ..> B', 'write a message like'],
    ['A -> B : x ; stop', 'or remove the line'],
  ])('is a syntax error with a remedy: %s', (text, remedy) => {
    expect(check(text).diagnostics).toMatchObject([{ rule: 'syntax', remedy: expect.stringContaining(remedy) }]);
  });

  test('is reported all at once', () => {
    expect(problemsOf('A -> B ; a-b -> B ;   else x ; end')).toEqual(['syntax@3:1-9', 'syntax@4:3-9', 'syntax@5:1-4']);
  });
});

test.each([
  ['100 blocks', 'opt\n'.repeat(100_000)],
  ['1,000 participants', Array.from({ length: LIMITS.participants + 1 }, (_, index) => `actor P${index}`).join('\n')],
])('a chart over the limit of %s is refused', (limit, text) => {
  expect(check(text).diagnostics).toMatchObject([{ rule: 'syntax', message: expect.stringContaining(limit) }]);
});
