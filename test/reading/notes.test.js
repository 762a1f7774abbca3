import { fragmentsOfKind } from '@msclint/core';
import { expect, test } from 'vitest';
import { checkMarkdown, fence } from '../support/charts.js';

const NOTATIONS = [
  (text, last) => fence('msc', `Note over A${last === 'A' ? '' : `,${last}`}: ${text}`),
  (text, last) => fence('plantuml reading=strict', `note over A, ${last} : ${text}`),
  (text, last) => fence('msc', `msc { A, B; A box ${last} [label="${text}"]; }`),
];

/** The kind of thing that a note from A to `last` becomes in each notation, or its error. */
function meaningsOf(text, last) {
  return NOTATIONS.map((write) => {
    const { body, problems } = checkMarkdown(write(text, last)).results[0].chart;
    if (!body) return problems.map(({ rule, range, message }) => `${rule}@${range.line} ${message}`).join();
    return (fragmentsOfKind(body, 'reference')[0] ?? fragmentsOfKind(body, 'segment')[0].items[0]).kind;
  });
}

const SHARED_TIMER = 'syntax@2 A timer belongs to one participant.';

test.each([
  ['ref: login', 'B', 'reference', 'reference'],
  ['Ref: login', 'B', 'reference', 'note'],
  ['Ref: 3GPP TS 24.008', 'B', 'note', 'note'],
  ['state: half open', 'A', 'condition', 'note'],
  ['State: half open', 'A', 'note', 'note'],
  ['timeout: T', 'A', 'timer', 'timer'],
  ['Timeout: 30 seconds', 'A', 'note', 'note'],
  ['timeout: 30 seconds', 'B', 'note', 'note'],
  ['Start timer: on each request', 'B', 'note', 'note'],
  ['Ref:', 'B', 'note', 'note'],
  ['timeout: T', 'B', SHARED_TIMER, SHARED_TIMER],
  ['Stop timer: T', 'B', SHARED_TIMER, 'note'],
  ['ref:', 'B', 'syntax@2 `ref:` names no chart.', 'note'],
  ['start timer:', 'A', 'syntax@2 `start timer:` names no timer.', 'note'],
])('the note `%s` from A to %s', (text, last, inMermaidAndPlantUml, inMscgen) => {
  expect(meaningsOf(text, last)).toEqual([inMermaidAndPlantUml, inMermaidAndPlantUml, inMscgen]);
});

test.each([
  ['0', 'never runs', 'times 0..`'],
  ['0..0', 'never runs', 'times 0..`'],
  ['5..2', 'above its upper bound', 'times 2..5`'],
  ['many', 'cannot be read', 'times 2..5`'],
])('`times %s` says what is wrong with it', (bounds, cause, example) => {
  expect(checkMarkdown(fence('msc', `%% msc: times ${bounds}`, 'loop', 'A->>B: m', 'end')).diagnostics).toMatchObject([
    {
      rule: 'syntax',
      range: { line: 2 },
      message: expect.stringContaining(cause),
      remedy: expect.stringContaining(example),
    },
  ]);
});
