import { PrettyPrinter } from '@msclint/project';
import { renderFigure, renderSvg } from '@msclint/render';
import { describe, expect, test } from 'vitest';
import { bothStart, findingWithRun, mixedRun } from './behaviour-models.js';
import { message, range } from './models.js';
import { all, textOf, textsOf } from './tree.js';

const draw = (result, options) => renderFigure(result, { anchor: 'chart', ...options });
const drawingsOf = (...given) => all(draw(...given), '.msc-scroll').map(({ children }) => children[0]);
const namesOf = (...given) => drawingsOf(...given).map(({ properties }) => properties.ariaLabel);

test('a run is a second drawing, under the number of its finding', () => {
  const [, run] = drawingsOf(bothStart());
  expect(run.properties.ariaLabel).toBe('Mark 1: A run that gets stuck');
  expect(textsOf(run, '.msc-badge')).toEqual(['1']);
  expect(textsOf(run, 'desc')).toEqual([
    'A sends "call" to B, and it is still in the channel. B sends "ring" to A, and it is still in the channel. A: waits for "answered". B: waits for "picked up".',
  ]);
  expect(renderSvg(bothStart())).toContain('>A run that gets stuck<');
});

test('a run says what is lost, what is still in its channel, and what is left out', () => {
  const texts = textsOf(drawingsOf(mixedRun())[1], 'text');
  expect(texts.filter((text) => /lost|still|left out/.test(text))).toEqual([
    '12 earlier steps left out',
    'lost',
    'still in the channel',
    'still in the channel',
  ]);
});

describe('the colour of the finding', () => {
  const level = (line, label) => Object.values(message(line, 'A', 'B', label));
  const leftOver = (line, label) => message(line, 'A', 'B', label, 'lost', true).send;
  const coloured = (rule, items) => {
    const [, run] = drawingsOf({ ...bothStart(), findings: [findingWithRun(['A', 'B'], items, { rule })] });
    return all(run, '.msc-error').map((group) => textsOf(group, 'text')[0]);
  };

  test('goes to the steps that it points at', () => {
    const items = [...level(2, 'first'), ...level(3, 'other'), ...level(2, 'second'), leftOver(4, 'later')];
    expect(coloured('forbidden', items)).toEqual(['first', 'second']);
  });

  test('goes to all that a stuck run leaves over, and not to the rounds that went well', () => {
    expect(coloured('deadlock', [...level(2, 'first'), leftOver(2, 'second'), leftOver(4, 'later')])).toEqual([
      'second',
      'later',
    ]);
  });
});

test('at most three runs are drawn, and errors come before warnings', () => {
  const result = bothStart();
  const findings = ['warning', 'warning', 'error', 'warning', 'error'].map((severity) => ({
    ...result.findings[0],
    severity,
  }));
  expect(
    namesOf({ ...result, findings })
      .slice(1)
      .map((name) => name.split(':')[0]),
  ).toEqual(['Mark 1', 'Mark 3', 'Mark 5']);
});

test('a run is drawn beside one chart, and the others say where', () => {
  const result = bothStart();
  const elsewhere = { ...result, findings: [{ ...result.findings[0], range: range(200) }] };
  expect(namesOf(elsewhere)).toHaveLength(1);
  expect(namesOf(elsewhere, { hostOf: () => result.chart })).toHaveLength(2);
  const options = { hostOf: () => ({ range: range(199), opening: range(199) }) };
  expect(namesOf(result, options)).toHaveLength(1);
  expect(textOf(draw(result, options))).toContain('Its run is drawn at line 199.');
});

const step = (participant, action, label, peer = null, delivery) => ({
  participant,
  action,
  label,
  peer,
  delivery,
  range: range(3),
});

function listed(run) {
  const finding = findingWithRun([], []);
  const text = new PrettyPrinter({ linesOf: () => [] }, false).finding({
    ...finding,
    witness: { ...finding.witness, run },
  });
  return text
    .split('\n')
    .slice(2, -2)
    .map((line) => line.replace(' (line 3)', '').trim());
}

describe('in the terminal', () => {
  const exchange = [step('A', 'send', 'm', 'B'), step('B', 'receive', 'm', 'A')];

  test('a run is a numbered list, with one line for a message that is taken at once', () => {
    const run = [
      ...exchange,
      step('A', 'send', 'm', 'B', 'lost'),
      step('A', 'timeout', 'T'),
      step('A', 'send', 'm', 'B'),
      ...exchange,
      step('B', 'send', 'n\u001b', 'A'),
      step('A', 'discard', 'n\u001b', 'B'),
    ];
    expect(listed(run)).toEqual([
      'Run:',
      '1. A → B: "m"',
      '2. A sends "m" to B, and it is lost',
      '3. A times out on "T"',
      '4. A sends "m" to B',
      '5. A sends "m" to B, and it is still in the channel',
      '6. B receives "m" from A',
      '7. B sends "n\uFFFD" to A',
      '8. A ignores "n\uFFFD" from B',
    ]);
  });

  test('a long run shows its end', () => {
    const lines = listed([...Array.from({ length: 15 }, () => exchange).flat(), step('B', 'action', 'work')]);
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([13, 'Run, after 8 earlier steps:', '12. B does "work"']);
  });
});
