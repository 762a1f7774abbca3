import { RULES } from '@msclint/checkers';
import { expect, test } from 'vitest';
import { checkFiles } from '../support/charts.js';
import { PAGES } from './manual.js';

const names = RULES.map(({ name }) => name);
const { results, diagnostics } = checkFiles(Object.fromEntries(PAGES));

test('the rules and their pages have the same names', () => {
  const pages = [...PAGES.keys()].flatMap((page) => /^rules\/(?!index\.)(.+)\.mdx?$/.exec(page)?.[1] ?? []);
  expect(new Set(pages)).toEqual(new Set(names));
});

test('the charts of the manual have no finding that is not expected, waived or covered', () => {
  expect(diagnostics.filter(({ isCovered }) => !isCovered)).toEqual([]);
});

test.each(names)('the page of %s shows the fault, and ends with a chart that has none', (name) => {
  const own = results.filter(({ chart }) => chart.range.file.endsWith(`/rules/${name}.md`));
  const expected = own.flatMap(({ findings }) => findings.filter(({ status }) => status === 'expected'));
  expect(expected.map(({ rule }) => rule)).toContain(name);
  expect(own.at(-1).findings).toEqual([]);
});
