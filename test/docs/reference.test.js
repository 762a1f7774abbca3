import { CHOICES, LIMITS, SETTING_KEYS } from '@msclint/core';
import { expect, test } from 'vitest';
import { checkMarkdown } from '../support/charts.js';
import { checkAsJson, msclint } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { PAGES, README } from './manual.js';

const commandLine = PAGES.get('reference/command-line.md');
const flagsIn = (text) => new Set(text.match(/(?<![\w-])--[a-z][a-z-]*/g));
const missingFrom = (page, words) => words.filter((word) => !page.includes(`\`${word}\``));

test('every setting and value is in the reference', () => {
  const words = [...SETTING_KEYS, ...Object.values(CHOICES).flat()];
  expect(missingFrom(PAGES.get('reference/settings.md'), words)).toEqual([]);
});

test('the reference has the commands and flags of --help, and no other flags', () => {
  const help = msclint(['--help']).stdout;
  expect(flagsIn(commandLine)).toEqual(flagsIn(`${help} --help --version`));
  for (const command of help.match(/(?<=^ +)msclint [a-z]+/gm)) expect(commandLine).toContain(`\`${command}`);
});

test('every field of the JSON report is in the reference', () => {
  const example = /^````md\n(.*?)^````/ms.exec(README)[1];
  const { charts, diagnostics } = checkAsJson([], { cwd: folderWith({ 'page.md': example }) });
  const [{ witness }] = diagnostics;
  const fields = [charts[0], diagnostics[0], witness, witness.run[0]].flatMap((object) => Object.keys(object));
  expect(missingFrom(commandLine, fields)).toEqual([]);
});

test('every input limit is in the reference', () => {
  const limits = [...PAGES.get('reference/limits.md').matchAll(/\| +([\d,]+) \|$/gm)].map(([, number]) => number);
  expect(limits).toEqual(Object.values(LIMITS).map((limit) => limit.toLocaleString('en')));
});

test('the first check of the guide prints what the guide shows, and its repair passes', () => {
  const guide = PAGES.get('guides/start.md');
  const example = /^````text\n(.*?)^````/ms.exec(guide)[1];
  const { stdout } = msclint(['check', 'docs'], { cwd: folderWith({ 'docs/checkout.md': example }) });
  expect(guide).toContain(stdout);
  const repair = /Add the line `(.+?)` after `order`/.exec(guide)[1];
  expect(checkMarkdown(example.replace(': order\n', `: order\n${repair}\n`)).found).toEqual([]);
});
