import { renderFigure } from '@msclint/render';
import { expect, test } from 'vitest';
import { chartOf } from './fixtures.js';
import { all } from './tree.js';

const draw = (text) => renderFigure(chartOf(`msc m;\n${text}\nendmsc;`), { anchor: 'm' });
const labelsOf = (figure) => all(figure, 'text').map(({ children }) => children[0].value);

test('gates lead to a frame and are named, and a chart without them has no frame', () => {
  const gated = draw('A: out a to env via north before env via south;');
  expect(labelsOf(gated)).toEqual(['A', 'a', 'north', 'south']);
  expect([all(gated, '.msc-frame').length, all(gated, '.msc-ordering').length]).toEqual([1, 1]);
  const lost = draw('A: out a to lost;');
  expect([labelsOf(lost), all(lost, '.msc-frame')]).toEqual([['A', 'a'], []]);
});

test('a finding at the send of a message marks its arrow, as one at the receive does', () => {
  const figure = draw('A: out a to B;\nA: in b from B;\nB: out b to A;\nB: in a from A;');
  expect(all(all(figure, '.msc-drawing')[0], '.msc-badge')).toHaveLength(4);
});
