import { renderSvg, renderViewSvg } from '@msclint/render';
import { expect, test } from 'vitest';
import { bothStart, mixedRun, tcpView } from './behaviour-models.js';
import { fixture } from './fixtures.js';
import { causalCycle, z120Symbols } from './models.js';

/** Without what the rules say, so that a new rule or a new wording leaves the drawing's snapshot alone. */
const drawingOf = (name) => ({ ...fixture(name).at(-1), findings: [], verdicts: {}, assumptions: [] });

test.each([
  ['participants', () => drawingOf('participants')],
  ['arrows', () => drawingOf('arrows')],
  ['frames', () => drawingOf('frames')],
  ['slants', () => drawingOf('slants')],
  ['graph', () => drawingOf('graph')],
  ['gates', () => drawingOf('gates')],
  ['race', () => fixture('race')[0]],
  ['causal-cycle', causalCycle],
  ['z120', z120Symbols],
  ['stuck-run', bothStart],
  ['mixed-run', mixedRun],
])('%s', async (name, result) => {
  await expect(renderSvg(result())).toMatchFileSnapshot(`snapshots/${name}.svg`);
});

test('automaton', async () => {
  await expect(renderViewSvg(tcpView())).toMatchFileSnapshot('snapshots/automaton.svg');
});
