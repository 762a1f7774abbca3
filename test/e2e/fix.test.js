import { chmodSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence, TRIANGLE } from '../support/charts.js';
import { checkAsJson, msclint } from '../support/cli.js';
import { folderWith } from '../support/folder.js';

function fixed(text, flag = '--fix=protocol', name = 'page.md') {
  const cwd = folderWith({ [name]: text });
  return { ...msclint(['check', flag], { cwd }), text: readFileSync(path.join(cwd, name), 'utf8') };
}

const titlesOf = (info, ...lines) => {
  const { analysis, diagnostics } = checkMarkdown(fence(info, ...lines));
  return analysis.repairsOf(diagnostics.find(({ severity }) => severity === 'error')).map(({ title }) => title);
};

describe('repairs', () => {
  test('of a race are one of each kind, smallest first', () => {
    expect(titlesOf('msc', 'A->>B: ask', 'A->>C: ask too', 'B->>A: one', 'C->>A: two')).toEqual([
      'Move "one" above "ask too"',
      'Have C wait for word from A',
      'Let A take the two in either order',
    ]);
  });

  test('never move an answer above its question', () => {
    expect(titlesOf('msc', ...TRIANGLE).filter((title) => title.startsWith('Move'))).toEqual([]);
  });

  test('are not offered if they break a `never` line', () => {
    const never = '%% msc: never Shop receives paid then Shop receives order';
    expect(titlesOf('msc', never, ...TRIANGLE)).toEqual(['Have Buyer wait for word from Shop']);
  });

  test.each([
    [
      'alt',
      ['alt paid', 'A->>C: x', 'B->>A: one', 'else free; really', 'A->>C: y', 'B->>A: two', 'end'].map((line) =>
        line.replace(';', ','),
      ),
      'A-->>B: free really',
    ],
    ['opt', ['opt sometimes', 'A->>C: x', 'B->>D: y', 'end'], 'A-->>B: skipped'],
    ['loop', ['loop', 'A->>C: x', 'C->>A: ok', 'B->>D: y', 'D->>B: ok', 'end'], 'no more rounds'],
  ])('of a stuck or implied run tell the choice of an `%s`', (_, lines, added) => {
    const { text, status } = fixed(fence('msc', ...lines));
    expect([status, text]).toEqual([0, expect.stringContaining(added)]);
  });

  test('are in the JSON as edits', () => {
    const [{ repairs }] = checkAsJson([], { cwd: folderWith({ 'page.md': fence('msc', ...TRIANGLE) }) }).diagnostics;
    expect(repairs[0]).toMatchObject({
      keepsMeaning: false,
      edits: [{ file: 'page.md', line: 2, text: 'Buyer->>Shop: order\nShop-->>Buyer: ack' }],
    });
  });
});

describe('--fix', () => {
  const racy = fence('msc', ...TRIANGLE);
  const mended = racy.replace('order\n', 'order\nShop-->>Buyer: ack\n');

  test('does not change the protocol unless it is told to', () => {
    expect(fixed(racy, '--fix')).toMatchObject({ status: 1, text: racy });
    expect(fixed(racy)).toMatchObject({ status: 0, text: mended, stderr: expect.stringContaining('Made 1 repair.') });
  });

  test.each([
    ['CRLF and a byte-order mark', (text) => `\uFEFF# Título\n\n${text}`.replaceAll('\n', '\r\n')],
    ['no last line end', (text) => text.trimEnd()],
    ['a quote', (text) => text.replace(/^(?=.)/gm, '> ')],
    ['a list', (text) => `- Item\n\n${text.replace(/^(?=.)/gm, '  ')}`],
    ['two charts', (text) => `${text}\nBetween.  \n\n${text}`],
  ])('leaves every other byte of a file with %s', (_, dress) => {
    expect(fixed(dress(racy)).text).toBe(dress(mended));
  });

  test('keeps an instruction with its message', () => {
    const { text, status } = fixed(fence('msc', 'A->>B: one', '%% msc: found', 'C->>B: two'));
    expect([status, text]).toEqual([0, expect.stringContaining('%% msc: found\nC->>B: two')]);
  });

  test('writes PlantUML in a PlantUML file', () => {
    const lines = [
      '@startuml',
      "' msc: reading=strict",
      ...TRIANGLE.map((line) => line.replace('->>', ' -> ')),
      '@enduml',
    ];
    expect(fixed(lines.join('\n'), '--fix=protocol', 'chart.puml').text).toContain('order\nShop --> Buyer : ack\n');
  });

  test('keeps the mode of the file', () => {
    const cwd = folderWith({ 'page.md': racy });
    chmodSync(path.join(cwd, 'page.md'), 0o640);
    msclint(['check', '--fix=protocol'], { cwd });
    expect(statSync(path.join(cwd, 'page.md')).mode & 0o777).toBe(0o640);
  });

  test('refuses an unknown scope', () => {
    expect(fixed(racy, '--fix=all')).toMatchObject({
      status: 2,
      text: racy,
      stderr: expect.stringContaining('--fix=protocol'),
    });
  });
});
