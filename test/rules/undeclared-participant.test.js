import { expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn, informal, TRIANGLE } from '../support/charts.js';
import { corrected, drawnOnceCorrected } from '../support/corrections.js';

const DECLARED = ['participant C as Client', 'participant S as Web Server', 'participant Store as Store (EU)'];
const slipsIn = (...lines) => informal(...lines).diagnostics.filter(({ rule }) => rule === 'undeclared-participant');

test.each([
  ['Web Server', 'label', '`Web Server` is the label of `S` and not its name', true],
  ['webserver', 'label', '`webserver` is the label of `S` and not its name', true],
  ['store', 'case', '`store` differs from the declared `Store` in letter case', true],
  ['Stoer', 'spelling', '`Stoer` is close to the declared `Store` but not the same', false],
  ['Store2', 'unknown', '`Store2` is not among the declared participants', false],
  ['T', 'unknown', '`T` is not among the declared participants', false],
])('%s is reported once, as %s', (name, kind, message, isCorrected) => {
  const slips = slipsIn(...DECLARED, `C->>${name}: x`, `${name}-->>C: y`);
  expect(slips).toMatchObject([
    {
      kind,
      severity: 'warning',
      message: `${message}, so it gets a lifeline of its own.`,
      range: { line: 6, column: 5, endColumn: 5 + name.length },
    },
  ]);
  expect(slips[0].correction !== undefined).toBe(isCorrected);
});

test('the correction replaces every use, and nothing in a label', async () => {
  const lines = (name) => [
    'participant S as Server',
    `C->>+${name}: hello Server`,
    `Note over C, ${name}: Server`,
    `link ${name}: Home @ /`,
    `deactivate ${name}`,
  ];
  const page = (name) => fence('mermaid', 'sequenceDiagram', ...lines(name));
  expect(corrected(page('Server'))).toBe(page('S'));
  expect(await drawnOnceCorrected(page('Server'))).toContain('hello Server');
});

test.each([
  ['the two talk to each other', ['participant S as Server', 'S->>Server: x']],
  ['an instruction has the name', ['participant S as Server', '%% msc: ignore Server: x', 'C->>Server: x']],
  ['the other is created later', ['C->>Server: x', 'create participant S as Server', 'C->>S: y']],
  ['the declared name is a keyword', ['participant opt as Optimizer', 'C->>Optimizer: x']],
  ['it is only part of the label', ['participant S as Server (EU)', 'C->>Server: x']],
  ['two have that label', ['participant S as Server', 'participant T as Server', 'S->>Server: x']],
])('there is no correction where %s', (_, lines) => {
  expect(slipsIn(...lines).map(({ correction }) => correction)).toEqual([undefined]);
});

test('a name with a space cannot have a label', () => {
  expect(slipsIn('participant Web Server as Front', 'C->>Web Server: x')).toMatchObject([
    { kind: 'alias', remedy: expect.stringContaining('`Web_Server`') },
  ]);
});

test('a declared participant that is never used is suggested', () => {
  expect(slipsIn('participant C', 'participant DB', 'C->>Postgres: x')).toMatchObject([
    { remedy: expect.stringMatching(/^write `DB` if that is meant/), related: [{ range: { line: 4 } }] },
  ]);
});

test('activating an unknown name draws nothing', () => {
  expect(slipsIn('participant S as Server', 'activate Server')[0].message).toContain('applies to no lifeline');
});

test.each([
  ['none is declared', ['A->>a: x']],
  ['only a few are declared', ['actor User', 'User->>App: x', 'App->>Store: y']],
  ['it is declared later', ['participant A', 'participant B', 'A->>C: x', 'participant C']],
  ['it is created', ['participant A', 'participant B', 'create participant C', 'A->>C: x']],
])('nothing is reported where %s', (_, lines) => {
  expect(slipsIn(...lines)).toEqual([]);
});

test('other rules still run', () => {
  expect(foundIn('participant Buyer', 'participant Shop', ...TRIANGLE)).toEqual([
    'undeclared-participant/unknown:warning@5',
    'race/overtake:error@6',
  ]);
});

test('PlantUML has the same slip, unless an include may declare the name', () => {
  const foundAfter = (first) =>
    checkMarkdown(fence('plantuml', first, 'participant "Server" as S', 'C -> Server : x')).found;
  expect(foundAfter('actor C')).toEqual(['undeclared-participant/label:warning@4']);
  expect(foundAfter('!include parts.puml').join()).not.toContain('undeclared');
});
