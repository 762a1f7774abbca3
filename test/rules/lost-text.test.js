import { expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn, informal, TRIANGLE } from '../support/charts.js';
import { corrected, drawnOnceCorrected } from '../support/corrections.js';

const chart = (...lines) => fence('mermaid', 'sequenceDiagram', ...lines);

test('it names what is dropped, and stands on it', () => {
  expect(informal('A->>B: see #12 now').diagnostics).toMatchObject([
    {
      severity: 'warning',
      message: 'Mermaid takes `#` for the start of a comment, and drops "#12 now" from this label.',
      range: { line: 3, column: 12, endColumn: 19 },
    },
  ]);
});

test.each([
  ['number-sign', ['A->>B: #1 and #2; or #9829; too'], '#1 and #2; or ♥ too'],
  ['number-sign', ['A->>B: GET /a#top; #b'], 'GET /a#top; #b'],
  ['number-sign', ['Note over A,B: in C#'], 'in C#'],
  ['number-sign', ['participant A as C# client'], 'C# client'],
  ['number-sign', ['participant A@{ "type": "queue" } as Queue #2'], 'Queue #2'],
  ['number-sign', ['loop try #1', 'A->>B: x', 'end'], '[try #1]'],
  ['number-sign', ['title Round #2', 'A->>B: x'], 'Round #2'],
  ['number-sign', ['box Rack #2', 'participant A', 'end'], 'Rack #2'],
  ['semicolon', ['A->>B: merged; #12 is next'], 'merged; #12 is next'],
  ['semicolon', ['A->>B: load; % of peak'], 'load; % of peak'],
  ['code', ['A->>B: close issue #123; reply'], 'close issue #123; reply'],
  ['code', ['A->>B: take #2; reply'], 'take #2; reply'],
  ['code', ['A->>B: I &#9829; it'], 'I ♥ it'],
  ['color', ['box #eef Back end', 'participant A', 'end'], 'Back end'],
])('%s in %j is corrected', async (kind, lines, drawn) => {
  expect(informal(...lines).found).toEqual([`lost-text/${kind}:warning@3`]);
  expect(await drawnOnceCorrected(chart(...lines))).toContain(drawn);
});

test('a colour in hexadecimal is spelt out', () => {
  expect(corrected(chart('rect #ff0080', 'A->>B: x', 'end'))).toContain('rect rgb(255, 0, 128)\n');
});

test.each([
  ['number-sign', ['A->>B: hello # perhaps a comment']],
  ['number-sign', ['A->>B: style=a:b#c']],
  ['semicolon', ['alt up', 'A->>B: retry; else give up', 'end']],
  ['color', ['A->>B: style=a:b#59; c']],
  ['directive', ['A->>B: say %%{name}%% twice']],
  ['tag', ['A->>B: Vec<U>']],
])('%s in %j has no certain correction', (kind, lines) => {
  const lost = informal(...lines).diagnostics.filter(({ rule }) => rule === 'lost-text');
  expect(lost.map((finding) => [finding.kind, finding.correction])).toEqual([[kind, undefined]]);
});

test.each([
  'A->>B: I #9829; it#59; see #35;12 #lt;3',
  'A->>B: closed;',
  'A->>B: closed; %% a comment',
  'A->>B: closed; # a comment',
  'A->>B: one; B->>A: two',
  'alt a; A->>B: one; else b; A->>B: two; end',
  'A->>B: 100%% of List<String>, <b>bold</b> and <i>slanted',
  'A#1->>B: x',
  'A->>B: #+A0;',
  'accTitle: Round #2',
  '# a comment',
])('%j loses nothing', (line) => {
  expect(informal(line).found).toEqual([]);
});

test('other rules still run, and a statement can waive it', () => {
  expect(foundIn(...TRIANGLE.map((line, index) => (index ? line : `${line} #1`)))).toEqual([
    'lost-text/number-sign:warning@2',
    'race/overtake:error@4',
  ]);
  expect(checkMarkdown(chart('%% msc: allow lost-text -- a comment', 'A->>B: x # y')).found).toEqual([]);
});
