import { check, RULES } from '@msclint/checkers';
import { link } from '@msclint/core';
import { expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn, TRIANGLE } from '../support/charts.js';

const choices = Array.from({ length: 12 }, (_, index) => index);
const informEither = choices.flatMap((index) => ['alt', `P->>L${index}: news`, 'else', `P->>R${index}: news`, 'end']);
const verdictOf = (...lines) => checkMarkdown(fence('msc receives=after-sends', ...lines)).results[0].verdicts.race;
const eagerVerdictOf = (...lines) => checkMarkdown(fence('msc allow=race/early', ...lines)).results[0].verdicts.race;

test('a break that leaves a par is not decided, but races beside it are still reported', () => {
  const lines = ['par', 'A->>B: x', 'break', 'B->>A: stop', 'end', 'and', 'C->>D: y', 'end'];
  expect(foundIn(...lines)).toEqual(['inconclusive:warning@4']);
  expect(verdictOf(...lines)).toBe('inconclusive');
  expect(foundIn(...lines, ...TRIANGLE)).toContain('race/overtake:error@12');
});

test('a break that stays within its branch is decided', () => {
  expect(verdictOf('par', 'loop', 'A->>B: x', 'break', 'B->>A: stop', 'end', 'end', 'and', 'C->>D: y', 'end')).toBe(
    'holds',
  );
});

test('choices past the budget are still decided when they do not matter', () => {
  expect(eagerVerdictOf('S->>P: first', 'P->>S: noted', ...informEither, 'S->>P: second')).toBe('waived');
});

test('when they do matter, the verdict says that it is not proved', () => {
  const gather = ['par', 'L0->>S: heard', 'and', 'R0->>S: heard', 'end'];
  expect(eagerVerdictOf('X->>P: first', ...informEither, ...gather, 'S->>P: second')).toBe('inconclusive');
});

test('an exception in a rule is an error on that chart, and never a proof', () => {
  const charts = checkMarkdown(fence('msc', 'A->>B: x')).results.map(({ chart }) => chart);
  const broken = RULES.map((rule) => (rule.name === 'race' ? { ...rule, check: () => JSON.parse('{') } : rule));
  const { entries, results } = check(link(charts), undefined, broken);
  expect(entries.map(({ finding }) => [finding.rule, finding.severity])).toEqual([['inconclusive', 'error']]);
  expect(results.get(charts[0]).verdicts.race).toBe('inconclusive');
});
