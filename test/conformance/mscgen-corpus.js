import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { foldSpace, fragmentsOfKind } from '@msclint/core';
import { fileBlock, readBlock } from '@msclint/syntax';
import { checkAsJson, msclint } from '../support/cli.js';

const ARC = /^0x\w+: '(.*)' -> '(.*)'$/;
const SKIPPED = /"(?:\\"|[^"])*"|\/\*[^]*?\*\/|(?:#|\/\/).*/g;
// mscgen's print-out does not tell a box from an arrow, so the kind of each arc is taken from the text.
const KIND = /\.\.\.|---|\|\|\||\b(?:[ar]?box|note|[AR]?BOX|NOTE)\b|[-<>=:]{2,}|\.\.|-[xX]|\b[xX]-/g;

/** What mscgen makes of a file: its entities and its messages, or undefined if it rejects the file. */
function judgement(file, out) {
  const { status, stdout, error } = spawnSync('mscgen', ['-p', '-Tsvg', '-o', path.join(out, 'own.svg'), '-i', file], {
    encoding: 'utf8',
  });
  if (error) throw new Error(`The mscgen corpus needs the program mscgen: ${error.message}`);
  if (status !== 0) return undefined;
  const [, entityList, arcList] = /^Entity list.*\n([^]*)^Arc list.*\n([^]*)^Row heights/m.exec(stdout);
  const entities = [...new Set([...entityList.matchAll(/^0x\w+: (.*)$/gm)].map(([, name]) => name))];
  const arcs = arcList
    .split(/^(?=0x)/m)
    .map((record) => [...ARC.exec(record.split('\n')[0]).slice(1), /^ {2}label = (.*)$/m.exec(record)?.[1] ?? ''])
    .filter(([from]) => from !== '(null)');
  const kinds = (readFileSync(file, 'utf8').replace(SKIPPED, '""').match(KIND) ?? []).filter(
    (kind) => !['...', '---', '|||'].includes(kind),
  );
  const messages = arcs.flatMap(([from, to, label], index) => {
    if (!/[<>]|-x|x-/i.test(kinds[index])) return [];
    const receivers = to === '*' ? entities.filter((name) => name !== from) : [to];
    return receivers.map((receiver) => [from, receiver, foldSpace(label.replaceAll('\\n', ' '))]);
  });
  return { entities, messages };
}

/** In the order in which they are written. */
function messagesOf(file) {
  const [{ body }] = readBlock(fileBlock(file, readFileSync(file, 'utf8'), 'mscgen'));
  return (body ? fragmentsOfKind(body, 'segment') : [])
    .flatMap(({ items }) => items)
    .filter(({ kind, message }) => kind === 'action' || (kind === 'send' && message.arrow))
    .toSorted((a, b) => a.range.line - b.range.line || a.range.column - b.range.column)
    .map(({ participant, message, label }) => [
      participant,
      message?.to ?? participant,
      message?.type ?? foldSpace(label),
    ]);
}

function firstDifference(actual, expected) {
  const [ours, theirs] = [actual, expected].map((list) => list.map((entry) => JSON.stringify(entry)));
  const at = (ours.length > theirs.length ? ours : theirs).findIndex((_, index) => ours[index] !== theirs[index]);
  return at < 0 ? '' : `number ${at + 1} is ${ours[at]}, expected ${theirs[at]}`;
}

export function runMscgenCorpus(shared) {
  const folder = path.join(shared, 'corpus/mscgen');
  const out = mkdtempSync(path.join(tmpdir(), 'msclint-figures-'));
  const rows = readdirSync(folder, { recursive: true })
    .filter((file) => /\.(?:msc|mscgen|mscin)$/i.test(file))
    .map((file) => ({ file, expected: judgement(path.join(folder, file), out) }));
  msclint(['render', '--out', out], { cwd: folder });
  const figures = new Set(readdirSync(out, { recursive: true }));
  rmSync(out, { recursive: true });

  const { charts, diagnostics } = checkAsJson([], { cwd: folder });
  const valid = rows.filter(({ expected }) => expected);
  const suite = (name, subjects, faultOf) => ({
    name: `mscgen corpus: ${name}`,
    checks: subjects.map((row) => ({ name: row.file, fault: faultOf(row) })),
  });
  return [
    suite('valid or not', rows, ({ file, expected }) => {
      const error = diagnostics.find((found) => found.rule === 'syntax' && found.file === file);
      return expected ? (error?.message ?? '') : error ? '' : 'accepted, but mscgen rejects it';
    }),
    suite('entities', valid, ({ file, expected }) =>
      firstDifference(charts.find((chart) => chart.file === file)?.participants ?? [], expected.entities),
    ),
    suite('messages', valid, ({ file, expected }) =>
      firstDifference(messagesOf(path.join(folder, file)), expected.messages),
    ),
    suite('drawn', valid, ({ file }) => (figures.has(file.replace(/\.\w+$/, '-1.svg')) ? '' : 'no figure')),
  ];
}
