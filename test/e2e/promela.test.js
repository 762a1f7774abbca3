import { execSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { PAGES } from '../docs/manual.js';
import { checkMarkdown, fence } from '../support/charts.js';
import { msclint } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { compareWithSpin } from '../support/spin-agreement.js';
import { promelaOf, skipsSpin, spinVerdicts } from '../support/spin.js';

const convert = (files, ...flags) =>
  msclint(['convert', Object.keys(files)[0], '--to', 'promela', ...flags], { cwd: folderWith(files) });
const rootOf = (page) => checkMarkdown(page).results[0];
const chart = (...lines) => fence('msc', ...lines);
const each = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const processesIn = ({ stdout }) => stdout.match(/(?<=proctype )\w+/g);

const ROOTS = {
  'page.md': [
    fence('msc id=whole', 'Note over A: ref: part'),
    fence('msc id=part', 'A->>B: x'),
    fence('msc id=first protocol=call', 'C->>D: x'),
    fence('msc protocol=call', 'C->>D: y'),
    chart('G->>H: x'),
  ].join(''),
  'more.md': fence('msc protocol=call', 'C->>E: z'),
  'v2/other.md': fence('msc protocol=call', 'C->>F: z'),
  'msclint.config.json': '{}',
};

describe('the command', () => {
  test('lists the roots of a file that has several', () => {
    expect(convert(ROOTS)).toEqual({
      status: 2,
      stdout: '',
      stderr:
        'msclint: A Promela model holds one specification, and page.md has 3. Fix: add `--chart` with `whole`, `call` or the chart on line 13 (once it has an id).\n',
    });
    expect(convert(ROOTS, '--chart', 'cal')).toMatchObject({ status: 2, stderr: expect.stringContaining('`call`') });
  });

  test.each([
    ['whole', ['p_A', 'p_B']],
    ['part', ['p_A', 'p_B']],
    ['call', ['p_C', 'p_D', 'p_E']],
    ['first', ['p_C', 'p_D', 'p_E']],
  ])('--chart %s', (name, processes) => {
    expect(processesIn(convert(ROOTS, '--chart', name)).toSorted()).toEqual(processes);
  });

  test('takes an informal chart, and a chart file', () => {
    expect(processesIn(convert({ 'a.mmd': 'sequenceDiagram\nA->>B: x\n' }))).toEqual(['p_A', 'p_B']);
  });

  const selfMessage = '# msc: channels=unbuffered\nmsc { a; a -> a [arcskip=1]; |||; }';
  test.each([
    ['a syntax error', { 'a.md': chart('A->>') }, 'error syntax'],
    ['a cycle of references', { 'a.md': fence('msc id=a', 'Note over A: ref: a') }, 'error recursion'],
    ['a causal cycle', { 'a.msc': 'msc { a, b; b -> a; a -> b [arcskip="-1"]; }' }, 'error causal-cycle'],
    ['an unread scenario', { ...ROOTS, 'more.md': fence('msc protocol=call', 'C->>') }, 'more.md:2', '--chart', 'call'],
    [
      '256 channels',
      {
        'a.md': fence(
          'msc channels=unordered',
          each(256, (n) => `A->>B: m${n}`),
        ),
      },
      '256 channels',
    ],
    ['255 participants', { 'a.md': chart(each(254, (n) => `A->>P${n}: x`)) }, '255 participants'],
    ['an unbuffered message to oneself', { 'a.msc': selfMessage }, 'sends itself'],
  ])('refuses %s', (_, files, words, ...flags) => {
    expect(convert(files, ...flags)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
  });
});

describe('the model', () => {
  const sizesIn = (page) => promelaOf(rootOf(page)).match(/(?<=^chan )\w+ = \[.*\]/gm);
  const STREAM = ['loop', 'A->>B: data', 'end', 'A->>B: stop', 'B->>A: done'];

  test('has room for the longest path, and a bound only where a loop needs one', () => {
    const branches = chart('alt', 'A->>B: x', 'A->>B: y', 'else', 'A->>B: z', 'end', 'A->>B: x', 'A-xB: w');
    expect(sizesIn(branches)).toEqual(['ch_A_to_B = [3]']);
    expect(promelaOf(rootOf(branches))).not.toContain('BOUND');
    expect(sizesIn(chart(...STREAM))).toEqual(['ch_A_to_B = [BOUND]', 'ch_B_to_A = [1]']);
    expect(promelaOf(rootOf(chart(...STREAM)))).toContain('The result is BOUNDED');
    expect(sizesIn(fence('msc capacity=2', ...STREAM))).toEqual(['ch_A_to_B = [2]', 'ch_B_to_A = [1]']);
  });

  test('claims only the ends of queues that one process has to itself', () => {
    const claimsIn = (info) => promelaOf(rootOf(fence(info, 'A->>C: x', 'B->>C: y'))).match(/x[rs] \w+/g);
    expect(claimsIn('msc').toSorted()).toEqual(['xr ch_A_to_C', 'xr ch_B_to_C', 'xs ch_A_to_C', 'xs ch_B_to_C']);
    expect(claimsIn('msc channels=mailbox')).toEqual(['xr ch_to_C']);
    expect(claimsIn('msc channels=sync')).toBeNull();
  });

  test('is as the guide shows it', () => {
    const [, page, process] = /^(```msc.*?^```).*?^```text\n(.*?)^```/ms.exec(PAGES.get('guides/spin.md'));
    expect(convert({ 'jobs.md': page }).stdout).toContain(process);
  });

  test('gives the names of states and the lines of steps', () => {
    const page = fence('msc protocol=p', 'Note over A: state: Idle', 'A->>B: go on');
    expect(convert({ 'a.md': page }).stdout).toContain(
      's0:  /* "Idle" */\n  if\n  :: ch_A_to_B!m_go_on -> goto end_s1  /* a.md:3 sends "go on" */',
    );
  });
});

const RETRY = ['%% msc: times 0..', 'loop', 'A-xB: put', 'Note over A: timeout: T', 'end', 'A->>B: put', 'B-->>A: ok'];
const CROSSING = ['A->>B: work', 'alt', 'B->>A: done', 'else', 'A->>B: cancel', 'B->>A: done', 'end'];
const BUSY_PAIR = ['loop', 'C->>D: ping', 'D->>C: pong', 'end', 'C->>D: bye'];
const crossing = (label) => `a -> b [label=${label}, arcskip=2], b -> a [label=${label}, arcskip=2];`;
const BURST = ['msc { a, b;', crossing('one'), crossing('two'), '|||; |||; }'];
const idle = (...names) => names.map((name) => `Note over ${name}: state: Idle`);
const relay = (info) =>
  fence(
    `msc protocol=p ${info}`,
    ...idle('A', 'B'),
    'A->>B: x',
    'B->>B: work',
    'A->>B: y',
    'B->>A: ok',
    ...idle('A', 'B'),
  );
const ending = (info) =>
  fence(
    `msc protocol=p ${info}`,
    ...idle('A'),
    'A->>B: x',
    'Note over A: state: Done',
    'B->>A: y',
    'Note over A: state: Over',
  );
const endless = (...lines) =>
  fence('msc allow=livelock reason=endless', 'stateDiagram-v2', '[*] --> round', 'round --> round') +
  fence('msc id=round', ...lines);

describe.skipIf(skipsSpin('the tests of Promela models'))('Spin', () => {
  test.concurrent.for([
    ['a crossing', chart(...CROSSING), 'deadlock: both'],
    ['an ignored message', chart('%% msc: ignore B: cancel', ...CROSSING), 'deadlock: neither'],
    ['a handshake, which cannot cross', fence('msc channels=sync', ...CROSSING), 'deadlock: neither'],
    ['any loss', fence('msc loss=any', 'A->>B: x'), 'deadlock: both'],
    ['an early timeout', chart(...RETRY), 'deadlock: both'],
    ['a last timeout', fence('msc timeouts=last', ...RETRY), 'deadlock: neither'],
    ['too little capacity', fence('msc capacity=1', ...BURST), 'deadlock: both'],
    ['a capacity that labels share', fence('msc capacity=1 channels=unordered', ...BURST), 'deadlock: both'],
    [
      'a shared capacity that keeps two labels in order',
      fence(
        'msc capacity=1 channels=unordered',
        '%% msc: ignore B: y',
        'B->>A: go',
        'A->>B: x',
        'A->>B: y',
        'opt',
        'B->>B: rest',
        'end',
      ),
      'deadlock: neither',
    ],
    ['enough capacity', fence('msc capacity=2', ...BURST), 'deadlock: neither'],
    ['a final state that is reached', ending('final=Over'), 'deadlock: neither'],
    ['a final state that is left', ending('final=Done'), 'deadlock: both'],
    ['a message that can wait', relay(''), 'unspecified-reception: neither'],
    ['a message that cannot wait', relay('channels=unbuffered'), 'unspecified-reception: both'],
    ['a stuck part beside a busy one', chart(...CROSSING, ...BUSY_PAIR), 'deadlock: both'],
    [
      'a run that moves without hope, which it cannot see',
      fence('msc loss=any', 'A->>B: x', 'loop', 'A->>A: wait', 'end', 'B->>A: ok'),
      'deadlock: stuck but moving',
    ],
    ['a forbidden run', chart('%% msc: never B sends done then A sends cancel', ...CROSSING), 'forbidden: both'],
    ['a run that cannot happen', chart('%% msc: never B receives x then A sends x', 'A->>B: x'), 'forbidden: neither'],
    [
      'the two ends of a handshake',
      fence('msc channels=sync', '%% msc: never A sends x then B receives x', 'A->>B: x'),
      'forbidden: both',
    ],
    [
      'a last timeout beside a part that never rests',
      `---\nmsc: { timeouts: last }\n---\n${endless('%% msc: never C sends x then A sends y then C sends x', 'Note over A: timeout: T', 'A->>B: y', 'C->>D: x')}`,
      'forbidden: both',
    ],
    ['more labels than an mtype holds', chart(each(300, (n) => `A->>B: m${n}`)), 'deadlock: neither'],
    ['the most participants', chart(each(253, (n) => `A->>P${n}: x`)), 'deadlock: neither'],
    [
      'the most channels',
      fence(
        'msc channels=fifo-per-label',
        each(255, (n) => `A->>B: m${n}`),
      ),
      'deadlock: neither',
    ],
  ])('agrees on %s', async ([, page, outcome]) => {
    expect(await compareWithSpin(checkMarkdown(page).results)).toEqual({
      disagreements: [],
      outcomes: expect.arrayContaining([outcome]),
    });
  });

  test.concurrent.for([
    { info: 'timeouts=any', more: [] },
    { info: 'timeouts=last', more: ['opt', 'Note over B: timeout: T', 'B->>A: late', 'end'] },
  ])('finds no deadlock that only the bound causes, with $info', async ({ info, more }) => {
    const sends = ['A->>B: x', 'A->>B: x', 'A->>B: x'].flatMap((line) => ['%% msc: delay 4', line]);
    const page = fence(
      `msc ${info}`,
      ...sends,
      'A->>C: go',
      'C->>B: go',
      'C->>C: a',
      'C->>C: b',
      ...more,
      'loop',
      'A->>B: y',
      'end',
      'A->>B: z',
    );
    expect(await spinVerdicts(rootOf(page), { bound: 1, overflow: true })).toMatchObject({
      deadlock: false,
      overflow: true,
    });
  });

  test.concurrent('tells when the bound left nothing out', async () => {
    expect(await spinVerdicts(rootOf(chart(...BUSY_PAIR)), { overflow: true })).toMatchObject({ overflow: false });
  });

  test('runs with the commands in the header, whatever the names and labels are', () => {
    const names = ['init', 'linux', 'BOUND', 'a-b', 'a_b', '客户', '服务', '*/ x /*', 'P'.repeat(600)];
    const labels = [
      '*/ #error no',
      '/*',
      'end\\',
      '??/',
      '%s%n"',
      'a\\n#include <gone>',
      'timeout',
      '\u202e',
      '',
      '*\\\\n/',
    ];
    const quote = (text) => `"${text.replaceAll('"', '\\"').replace(/\\$/, '\\ ')}"`;
    const arcs = labels.flatMap((label, index) => {
      const [from, to] = [index, index + 1].map((place) => quote(names[place % names.length]));
      return [`${from} -> ${from} [label=${quote(label)}];`, `${from} -> ${to} [label=${quote(label)}];`];
    });
    const text = `# msc: id="*/ #error no"\nmsc { ${names.map(quote).join()};\n${arcs.join('\n')} }`;
    const { stdout: model, stderr } = convert({ '#error ??.msc': text });
    expect(stderr).toBe('');
    expect(model.replace(/\/\*[^]*?\*\//g, '').replace(/printf\("[\w ]*\\n"\)/g, '')).toMatch(
      /^[\w\s{}[\]()=,;:!?>-]*$/,
    );
    const commands = model.match(/(?<=^ \* {3}).*/gm).join(' && ');
    const report = execSync(commands.replace('-O2', '-O0'), {
      cwd: folderWith({ 'model.pml': model }),
      encoding: 'utf8',
    });
    expect(report).toContain('errors: 0');
  });
});
