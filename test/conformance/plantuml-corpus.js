import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ENVIRONMENT, fragmentsOfKind } from '@msclint/core';
import { parseMarkdown } from '@msclint/project';
import { fileBlock, readBlock } from '@msclint/syntax';
import { msclint } from '../support/cli.js';

const JAR = process.env.PLANTUML_JAR ?? '/usr/share/plantuml/plantuml.jar';
const XML_ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** PlantUML draws a label in pieces, and its blanks, bullets and table borders are not characters. */
const comparable = (label) => label.replace(/[\s•|]/g, '');

const fromXml = (text) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => XML_ENTITIES[name] ?? String.fromCodePoint(Number(code)));

function fencesIn(node) {
  if (node.type === 'code') return /^(?:plantuml|puml)$/i.test(node.lang ?? '') ? [node.value] : [];
  return node.children?.flatMap(fencesIn) ?? [];
}

/** Each PlantUML file or fence in a folder. */
function subjectsIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((file) => {
    const read = () => readFileSync(path.join(folder, file), 'utf8');
    if (/\.(?:puml|pu|plantuml)$/i.test(file)) return [{ name: file, text: read() }];
    if (!/\.md$/i.test(file)) return [];
    return fencesIn(parseMarkdown(read(), false)).map((text, index) => ({ name: `${file}, fence ${index + 1}`, text }));
  });
}

/** PlantUML gets the text without its `!include` lines, so that it fetches nothing, and sees what msclint sees. */
function selfContained(text) {
  const whole = /^\s*@start/m.test(text) ? text : `@startuml\n${text}\n@enduml`;
  return whole.replace(/^[^\S\n]*!\s*(?:include|import|theme).*$/gim, '');
}

function messagesOf(chart) {
  return fragmentsOfKind(chart.body, 'segment')
    .flatMap(({ items }) => items)
    .flatMap(({ kind, message, participant, ...action }) => {
      if (kind === 'action') return { ...action, from: participant, to: participant };
      return kind === 'send' || message?.delivery === 'found' ? message : [];
    })
    .filter(({ arrow }) => arrow)
    .map(({ from, to, label }) => `${from} -> ${to} : ${comparable(label)}`);
}

function messagesFault({ charts, rows }) {
  const unread = charts.find(({ body }) => !body);
  if (unread) return `not read: ${unread.problems[0].message}`;
  const actual = charts.flatMap(messagesOf);
  const expected = rows
    .filter((cells) => cells.length > 1)
    .map(([from, to, label]) => `${from || ENVIRONMENT} -> ${to || ENVIRONMENT} : ${comparable(fromXml(label))}`);
  const at = [...expected, undefined].findIndex((message, index) => message !== actual[index]);
  return at < 0 ? '' : `message ${at + 1} is ${actual[at]}, expected ${expected[at]}`;
}

export function runPlantUmlCorpus(shared) {
  const work = mkdtempSync(path.join(tmpdir(), 'msclint-plantuml-'));
  const subjects = subjectsIn(path.join(shared, 'corpus/plantuml'));
  subjects.forEach(({ text }, index) => {
    writeFileSync(path.join(work, `${index}.puml`), text);
    writeFileSync(path.join(work, `${index}.txt`), selfContained(text));
  });
  const oracle = ['-Djava.awt.headless=true', '-cp', JAR, path.join(import.meta.dirname, 'PlantUmlMessages.java')];
  const output = execFileSync('java', [...oracle, ...subjects.map((_, index) => `${index}.txt`)], {
    cwd: work,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  msclint(['render', '--out', 'figures'], { cwd: work });
  const figures = readdirSync(work, { recursive: true }).filter((file) => file.endsWith('.svg'));
  rmSync(work, { recursive: true });

  const rowsByFile = Map.groupBy(
    output.split('\n').map((row) => row.split('\t')),
    ([file]) => file,
  );
  const judged = subjects.map(({ name, text }, index) => {
    const rows = (rowsByFile.get(`${index}.txt`) ?? []).map((cells) => cells.slice(1));
    const kinds = rows.filter((cells) => cells.length === 1).flat();
    return {
      name,
      rows,
      isAccepted: kinds.length > 0 && !kinds.some((kind) => kind.includes('Error')),
      sequences: kinds.filter((kind) => kind === 'SequenceDiagram').length,
      charts: readBlock(fileBlock(name, text, 'plantuml')),
      drawn: figures.filter((file) => Number.parseInt(path.basename(file)) === index).length,
    };
  });
  const each = (faultOf) =>
    judged.filter(({ isAccepted }) => isAccepted).map((subject) => ({ name: subject.name, fault: faultOf(subject) }));
  const countFault = (count, { sequences }) => (count === sequences ? '' : `${count}, expected ${sequences}`);
  return [
    { name: 'PlantUML corpus: sequence diagrams found', checks: each((one) => countFault(one.charts.length, one)) },
    { name: 'PlantUML corpus: messages', checks: each(messagesFault) },
    { name: 'PlantUML corpus: drawn', checks: each((one) => countFault(one.drawn, one)) },
  ];
}
