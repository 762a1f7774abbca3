import { expect, test } from 'vitest';
import { fence, TRIANGLE } from '../support/charts.js';
import { checkAsJson, msclint } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folder.js';

const convert = (files, ...flags) => msclint(['convert', Object.keys(files)[0], ...flags], { cwd: folderWith(files) });
const toMermaid = (files, ...flags) => convert(files, '--to', 'mermaid', ...flags);
const diagram = (header, ...lines) => `${[header, ...lines].join('\n  ')}\n`;
const idsIn = ({ stdout }) => [...stdout.matchAll(/%% msc: id=(.*)/g)].map(([, id]) => id);

test('one chart gives bare Mermaid', () => {
  const text = `# msc: id=call channels=unordered
    msc { a [label="Caller; #1"], end;
      a => end [label="one", arcskip=1];
      a -> end [label="two"];
      a abox end [label="Up"];
      a x- end; }`;
  expect(toMermaid({ 'call.msc': text })).toEqual({
    status: 0,
    stderr: '',
    stdout: diagram(
      'sequenceDiagram',
      '%% msc: id=call',
      '%% msc: reading=strict',
      '%% msc: channels=unordered',
      'participant a as Caller#59; #35;1',
      'participant _end as end',
      '%% msc: any-order _end',
      'a->>_end: one',
      'a-)_end: two',
      '%% msc: end',
      'Note over a,_end: state: Up',
      '_end-xa:',
    ),
  });
});

test('what Mermaid only draws comes out as it went in', () => {
  const text = diagram(
    'sequenceDiagram',
    '%% msc: reading=strict',
    'title Jobs',
    'box aqua Front',
    '  actor U as User',
    'end',
    'participant D@{ "type": "database" }',
    'autonumber 1 1',
    'U<<->>D: look',
    'activate D',
    'rect rgb(1, 2, 3)',
    'create participant W as Worker',
    'D-->>W: start',
    'end',
    'deactivate D',
    '%% msc: times 0..3',
    'loop again',
    '  Note over W: start timer: T',
    '  %% msc: allow race -- known',
    '  %% msc: found',
    '  U-//W: poke',
    'end',
    'destroy W',
    'W-)D: done',
    'Note left of U: bye',
  );
  expect(toMermaid({ 'jobs.mmd': text })).toEqual({ status: 0, stderr: '', stdout: text });
});

const SPECIFICATION = {
  'page.md':
    fence('msc id=whole', 'stateDiagram-v2', '[*] --> part', 'part --> [*]') + fence('msc id=lone', 'A->>B: x'),
  'parts.md': fence('msc id=part', ...TRIANGLE),
  'msclint.config.json': '{ "channels": "sync" }',
};

test('several charts give Markdown, with the charts that they refer to', () => {
  expect(idsIn(toMermaid(SPECIFICATION))).toEqual(['whole', 'lone', 'part']);
  expect(idsIn(toMermaid(SPECIFICATION, '--chart', 'whole'))).toEqual(['whole', 'part']);
  expect(toMermaid(SPECIFICATION, '--chart', 'lone').stdout).toMatch(/^sequenceDiagram\n/);
});

test.each([
  ['mermaid', 'out.md'],
  ['z120', 'out.mpr'],
])('%s keeps the verdicts away from the config that gave them', (notation, name) => {
  const [source, target] = [folderWith(SPECIFICATION), folderWith({})];
  writeFiles(target, { [name]: msclint(['convert', 'page.md', '--to', notation], { cwd: source }).stdout });
  const verdictsIn = (cwd) => checkAsJson([], { cwd }).charts.map(({ id, verdicts }) => [id, verdicts]);
  expect(verdictsIn(target)).toEqual(verdictsIn(source));
});

test('charts from two folders with one id stay apart', () => {
  const files = {
    'page.md':
      fence('msc id=all', 'Note over A: ref: one', 'Note over A: ref: step') + fence('msc id=step', 'A->>B: x'),
    'v1/page.md': fence('msc id=one', 'Note over A: ref: step') + fence('msc id=step', 'A->>B: y'),
    'msclint.config.json': '{}',
  };
  const output = toMermaid(files);
  expect(idsIn(output)).toEqual(['all', 'step', 'one', 'step_2']);
  expect(output.stdout).toContain('ref: step_2');
});

const THREE_REVERSED = 'a -> b [arcskip=4]; a -> b [arcskip=2]; a -> b; |||; |||;';

test.each([
  ['a causal cycle', 'b -> a; a -> b [arcskip="-1"];', 'waits for a causal cycle'],
  ['a message to oneself', 'a -> a [arcskip=1]; |||;', 'sends to itself'],
  ['an order that no delay gives', THREE_REVERSED, 'No `delay` and `any-order`'],
  ['a syntax error', 'a -> ;', 'error syntax'],
  ['a part that is not understood', 'a <-> b [arcskip=1]; |||;', 'error inconclusive'],
  ['an unknown chart', 'a box b [label="ref: gone"];', 'error unknown-chart'],
])('%s is an error at its place', (_, rows, words) => {
  const { status, stdout, stderr } = toMermaid({ 'a.msc': `msc { a, b;\n${rows} }` });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^a\.msc:2:\d+ error/);
  expect(stderr).toContain(words);
});

test('a node of a graph that holds an expression becomes a chart of its own', () => {
  const basic = (name) =>
    `msc ${name}; instance a; out ${name} to b; endinstance; instance b; in ${name} from a; endinstance; endmsc;`;
  const graph =
    'msc top; initial connect L1; L1: condition ready connect L2; L2: reference (x alt y) connect L3; L3: final; endmsc;';
  const output = toMermaid({ 'a.mpr': ['mscdocument all;', graph, basic('x'), basic('y')].join('\n') });
  expect(output).toMatchObject({ status: 0, stderr: '' });
  expect(idsIn(output)).toEqual(['top', 'x', 'y', 'top-part-1']);
  expect(output.stdout).toContain('state ready <<choice>>\n  note right of ready: ready\n  state "top-part-1" as');
  expect(output.stdout).toContain('alt\n    Note over a,b: ref: x\n  else\n    Note over a,b: ref: y\n  end');
});

test('a general ordering is an error', () => {
  const text = `msc m; instance a; concurrent;
    label e1; out x to b before e2;
    label e2; out y to b;
    endconcurrent; endinstance; instance b; in x from a; in y from a; endinstance; endmsc;`;
  expect(toMermaid({ 'a.mpr': text })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Mermaid has no general orderings.'),
  });
});

test('what is left out, and a verdict that changes, go to standard error', () => {
  const drawn = convert({ 'a.mmd': diagram('sequenceDiagram', 'A->>+B: x') }, '--to', 'z120');
  expect(drawn).toMatchObject({ status: 0, stderr: 'msclint: Left out: activations.\n' });
  const page = fence('msc id=part', ...TRIANGLE) + fence('msc allow=race reason=known', 'Note over Shop: ref: part');
  expect(toMermaid({ 'a.md': page }, '--chart', 'part')).toMatchObject({
    status: 0,
    stderr: 'msclint: The conversion changes verdicts of "part": `race` from waived to violated.\n',
  });
});

test.each([
  [['page.md'], 'add `--to mermaid`, `--to z120` or `--to promela`'],
  [['page.md', '--to', 'mermiad'], 'write `mermaid`'],
  [['--to', 'z120'], 'takes one file'],
  [['.', '--to', 'z120'], 'takes one file'],
  [['gone.md', '--to', 'z120'], 'does not exist'],
  [['prose.md', '--to', 'z120'], 'holds no chart'],
  [['page.md', '--to', 'z120', '--chart', 'hole'], 'write `whole`'],
])('%j cannot run', (args, words) => {
  const cwd = folderWith({ ...SPECIFICATION, 'prose.md': 'Only words.' });
  expect(msclint(['convert', ...args], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
