import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Analysis, readPage } from '@msclint/project';
import { renderSvg } from '@msclint/render';
import { fileBlock } from '@msclint/syntax';
import { readRows } from './tsv.js';

/** The files use the same names for their charts, so each is checked on its own. */
function checkFile(file) {
  const text = readFileSync(file, 'utf8');
  const parts = [{ kind: 'chart', block: fileBlock(file, text, 'z120') }];
  return new Analysis([readPage(file, text, { parts, problems: [] }, { boundary: path.dirname(file) })], {}).outcome();
}

function verdictFault({ diagnostics }, name, expected) {
  const matching = diagnostics.filter(({ rule, kind }) => name === rule || name === `${rule}/${kind}`);
  if (diagnostics.some(({ rule, severity }) => rule === 'inconclusive' && severity === 'error')) return 'a rule failed';
  if (expected === 'either') return '';
  if (expected === 'reported') return matching.length > 0 ? '' : `no ${name}`;
  // A rule is also silent about a chart that it never saw.
  const [wrong] = [...matching, ...diagnostics.filter(({ rule }) => rule === 'syntax')];
  return wrong ? `reports ${wrong.rule} at line ${wrong.range.line}: ${wrong.message}` : '';
}

function drawingFault(result) {
  try {
    const svg = renderSvg(result);
    return svg.includes('msc-drawing') && !/NaN|Infinity/.test(svg) ? '' : 'no proper figure';
  } catch (error) {
    return String(error);
  }
}

export function runZ120Corpus(shared) {
  const folder = path.join(shared, 'corpus/z120');
  const rows = readRows(path.join(folder, 'expected.tsv')).map(([file, rule, expected]) => ({
    file,
    rule,
    expected,
    outcome: checkFile(path.join(folder, file)),
  }));
  return [
    {
      name: 'Z.120 corpus: verdicts',
      checks: rows.map(({ file, rule, expected, outcome }) => ({
        name: file,
        fault: verdictFault(outcome, rule, expected),
      })),
    },
    {
      name: 'Z.120 corpus: drawn',
      checks: rows.flatMap(({ file, outcome }) =>
        outcome.results
          .filter(({ chart }) => chart.body)
          .map((result) => ({ name: `${file}:${result.chart.opening.line}`, fault: drawingFault(result) })),
      ),
    },
  ];
}
