import { readdirSync } from 'node:fs';
import { renderView, renderViewSvg } from '@msclint/render';
import { describe, expect, test } from 'vitest';
import { checkFiles, checkMarkdown, fence } from '../support/charts.js';
import { msclint } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { fixtureViews } from './fixtures.js';
import { all, textsOf } from './tree.js';

const draw = (view) => renderView(view, { anchor: 'view' });
const CHART = fence('msc id=ping', 'participant S as The server', 'Client->>S: ping');
const scenario = (label) => fence('msc protocol=ping', `A->>B: ${label}`);

describe('the directive', () => {
  test.each([
    ['ref=ping view=automata', '`automata` is not a value of `view`.', 'write `automaton`.'],
    ['ref=ping view', '`view` has no value.', 'use one of `automaton` or `communication`.'],
    ['ref=ping views=automaton', 'There is no setting `views`.', 'write `view`.'],
    [
      'ref=ping participant=S',
      '`participant` goes only with `view=automaton`.',
      'write `view=automaton`, or remove `participant`.',
    ],
    ['ref=ping view=communication participant=S', '`participant` goes only with `view=automaton`.', expect.any(String)],
    ['ref=ping view=automaton participant', '`participant` has no value.', expect.any(String)],
    ['ref=ping view=automaton participant=Clent', '"ping" has no participant `Clent`.', 'write `Client`.'],
    ['src=./a.mmd view=automaton', 'A view needs `ref`, and cannot go with `src`.', expect.any(String)],
  ])('{%s} is a settings error', (attributes, message, remedy) => {
    const { diagnostics, views } = checkMarkdown(`::msc{${attributes}}\n\n${CHART}`);
    expect(diagnostics).toMatchObject([{ rule: 'settings', severity: 'error', range: { line: 1 }, message, remedy }]);
    expect(views).toEqual([]);
  });

  test('a participant goes by its name or its label, and may be in a chart that is referred to', () => {
    const lines = ['S', '"The server"'].map((name) => `::msc{ref=whole view=automaton participant=${name}}\n`);
    const { found, views } = checkMarkdown(
      [...lines, CHART, fence('msc id=whole', 'stateDiagram-v2', '[*] --> ping', 'ping --> [*]')].join('\n'),
    );
    expect([found, views.map(({ participant }) => participant)]).toEqual([[], ['S', 'S']]);
  });

  test('`ref` names the nearest protocol, unless a chart has that id', () => {
    const files = { 'v1/a.md': scenario('one'), 'v1/b.md': scenario('two'), 'v2/a.md': scenario('three') };
    const view = '::msc{ref=ping view=automaton participant=A}';
    const stepsOf = (more) =>
      textsOf(draw(checkFiles({ ...files, ...more }).views[0]), 'text').filter((text) => text.includes('"'));
    expect(stepsOf({ 'v1/deep/view.md': view }).join()).toMatch(/"one".*"two"/);
    expect(stepsOf({ 'v2/view.md': view })).toEqual(['send "three" to B']);
    expect(stepsOf({ 'v2/view.md': view, 'far.md': fence('msc id=ping', 'A->>B: own') })).toEqual(['send "own" to B']);
    expect(checkFiles({ ...files, 'view.md': view }).diagnostics).toMatchObject([
      { rule: 'duplicate-id', message: expect.stringContaining('Several folders have a protocol "ping"') },
    ]);
    expect(checkFiles({ ...files, 'v1/view.md': '::msc{ref=pong}' }).diagnostics[0].remedy).toContain('write `ping`');
  });

  test('`msclint render` writes a file for each view', () => {
    const cwd = folderWith({
      'a.md': `${CHART}\n::msc{ref=ping view=automaton participant=S}\n\n::msc{ref=ping view=communication}`,
    });
    expect(msclint(['render', '--out', 'out'], { cwd }).status).toBe(0);
    expect(readdirSync(`${cwd}/out`)).toEqual(['a-ping-automaton-s.svg', 'a-ping-communication.svg', 'a-ping.svg']);
  });
});

describe('the figure', () => {
  const [automata, channels, perLabel, mailboxes] = fixtureViews('views');

  test("without `participant`, each one's automaton is drawn", () => {
    expect(all(draw(automata), 'svg').map(({ properties }) => properties.ariaLabel)).toEqual(
      ['Shop', 'Buyer', 'Bank'].map((name) => `The state machine of ${name}`),
    );
  });

  test('a channel has its bound, and its messages as a tooltip', () => {
    const figure = draw(perLabel);
    expect(textsOf(figure, 'text')).toEqual([
      'A',
      'B',
      '"data": no bound',
      '"stop": at most 1 message',
      '"stopped": at most 1 message',
    ]);
    expect(textsOf(figure, 'desc')).toEqual([
      'A sends to B and B sends to A. 3 channels. "data" from A to B: no bound. Others: at most 1 message.',
    ]);
    expect(textsOf(draw(channels), 'title')).toContain('Carries "parcel", "done" and "sorry"');
  });

  test('a mailbox has its bound at its owner, and an arrow from each sender', () => {
    const figure = draw(mailboxes);
    expect(textsOf(figure, 'text')).toContain('mailbox: at most 2 messages');
    expect(textsOf(figure, 'title')).toHaveLength(3);
  });

  test('the communication graph is as it was', async () => {
    await expect(renderViewSvg(channels)).toMatchFileSnapshot('snapshots/communication.svg');
  });

  test.each([
    [['A->>B: one; two'], 'a chart cannot be read'],
    [['Note over A: ref: gone'], 'a reference names no chart'],
    [
      ['msc m;', 'A: in b from B; A: out a to B;', 'B: in a from A; B: out b to A;', 'endmsc;'],
      'a causal cycle leaves the events with no order',
    ],
  ])('a view of %j says why it cannot be drawn', (lines, reason) => {
    const directives = '::msc{ref=m view=automaton participant=B}\n\n::msc{ref=m view=communication}\n\n';
    const { views } = checkMarkdown(directives + fence('msc id=m', ...lines));
    const remarks = views.flatMap((view) => textsOf(draw(view), '.msc-remark'));
    expect(remarks).toEqual([`This cannot be drawn: ${reason}.`, `This cannot be drawn: ${reason}.`]);
  });
});
