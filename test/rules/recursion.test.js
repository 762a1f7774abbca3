import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const refers = (id, target) => fence(`msc id=${id}`, `Note over A: ref: ${target}`);

test('each reference of a circle is reported, and none that only leads into it', () => {
  const { found, diagnostics, results } = checkMarkdown(refers('a', 'b') + refers('b', 'a') + refers('c', 'a'));
  expect(found).toEqual(['recursion:error@2', 'recursion:error@5']);
  expect(diagnostics[0].witness.path.map(({ label }) => label)).toEqual(['b', 'a']);
  expect(results.map(({ verdicts }) => verdicts.race)).toEqual(['skipped', 'skipped', 'skipped']);
});

test('the witness of a long circle is shortened', () => {
  const { diagnostics } = checkMarkdown(
    Array.from({ length: 150 }, (_, index) => refers(`c${index}`, `c${(index + 1) % 150}`)).join(''),
  );
  expect([diagnostics[0].witness.path.length, diagnostics[0].witness.shortened]).toEqual([100, true]);
});
