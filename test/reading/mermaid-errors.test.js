import { describe, expect, test } from 'vitest';
import { fence, informal } from '../support/charts.js';
import { corrected, drawnOnceCorrected } from '../support/corrections.js';

const chart = (...lines) => fence('mermaid', 'sequenceDiagram', ...lines);
const errorsIn = (...lines) => informal(...lines).diagnostics;
const placed = (...lines) => errorsIn(...lines).map(({ range, message }) => `${range.line} ${message}`);

describe('a semicolon', () => {
  test.each([
    [['A->>B: save; reply; wait'], 'save; reply; wait'],
    [['A->>B: run("a;") #2'], 'run("a;") #2'],
    [['A->>B: BEGIN; COMMIT;'], 'BEGIN; COMMIT;'],
    [['A->>B: save; reply;', 'B->>A: ok;'], 'save; reply'],
    [['A->>B: save; state 1 -> state 2  '], 'save; state 1 -> state 2'],
    [['A->>B: save; and reply'], 'save; and reply'],
    [['A->>B: List&lt;T&gt; x'], 'List<T> x'],
    [['Note over A: one; key: value'], 'one; key: value'],
    [['participant A as one; two'], 'one; two'],
    [['opt one; two', 'A->>B: x', 'end'], '[one; two]'],
  ])('in %j is one error, and is escaped', async (lines, drawn) => {
    expect(placed(...lines)).toEqual([expect.stringMatching(/^3 Mermaid ends a statement at a semicolon/)]);
    expect(await drawnOnceCorrected(chart(...lines))).toContain(drawn);
  });

  test.each(['A->>B: one; two; B->>A: three', 'A->>B: wait; loop until done', 'A->>B: x; deactivate'])(
    'in %j may end a statement on purpose',
    (line) => {
      expect(errorsIn(line).map(({ correction }) => correction)).toEqual([undefined]);
    },
  );

  test('before a faulty message is not blamed', () => {
    expect(placed('A->>B: one; B->>A')).toEqual([expect.stringContaining('Expected a message text')]);
  });
});

describe('a label over several lines', () => {
  test.each([
    [
      ['A->>B: call(a, b,', 'c)'],
      ['call(a, b,', 'c)'],
    ],
    [
      ['A->>B: {', '  "n": 1; #2', '}'],
      ['{', '"n": 1; #2', '}'],
    ],
    [['A->>B: one', '    and two'], undefined],
    [
      ['A->>B: one  ', '    two words'],
      ['one', 'two words'],
    ],
    [
      ['A->>B: one<br/>', 'two'],
      ['one', 'two'],
    ],
    [['Note over A:', 'all of it'], ['all of it']],
    [['A->>B: one', 'two words'], undefined],
    [['A->>B: call(a,', 'b,', '', 'B->>A: x'], undefined],
  ])('%j is one error', async (lines, drawn) => {
    const errors = errorsIn(...lines);
    expect(errors).toMatchObject([
      { message: expect.stringContaining('cannot go on'), range: { line: 4 }, related: [{ range: { line: 3 } }] },
    ]);
    const text = errors[0].correction && (await drawnOnceCorrected(chart(...lines)));
    expect(text && drawn.filter((each) => text.includes(each))).toEqual(drawn);
  });

  test.each(['particpant C', 'ned', 'B->>A', '  B->>A hello', 'else', 'Note over A'])(
    '%j continues no label',
    (line) => {
      expect(placed('A->>B: x', line).join()).not.toContain('cannot go on');
    },
  );
});

describe('a block without end', () => {
  test.each([
    [['loop a', '  opt b', '    A->>B: x', 'end'], '4 This `opt`'],
    [['loop a', '  opt b', '    A->>B: x', '  A->>B: y', 'end'], '4 This `opt`'],
    [['loop a', '\topt b', '\t\tA->>B: x', '\tend'], '3 This `loop`'],
    [['alt a', '  loop b', '    A->>B: x', 'else c', '  A->>B: y', 'end'], '4 This `loop`'],
    [['loop a', 'opt b', 'A->>B: x', 'end'], '3 This `loop`'],
    [['loop a; A->>B: x'], '3 This `loop`'],
  ])('in %j is blamed', (lines, start) => {
    expect(placed(...lines)).toEqual([`${start} has no \`end\`.`]);
  });

  test('a second alt may be meant as else', () => {
    expect(errorsIn('alt a', '  A->>B: x', 'alt b', '  A->>B: y', 'end')).toMatchObject([
      { range: { line: 3 }, related: [{ range: { line: 5 } }], remedy: expect.stringContaining('write `else`') },
    ]);
  });
});

describe('corrections are exact', () => {
  const SLIPS = [
    [
      ['A->>B: é😀; x', 'A->>B: call(a,', '  b)'],
      ['A->>B: é😀#59; x', 'A->>B: call(a,<br/>b)'],
    ],
    [
      ['participant S as Server', 'A->>Server: "a" #1'],
      ['participant S as Server', 'A->>S: "a" #35;1'],
    ],
  ];
  const indented = (prefix, text) => text.replace(/^(?=.)/gm, prefix);
  const source = (lines) => ['sequenceDiagram', ...lines].join('\n');

  test.each([
    ['a quote in a list', 'md', (lines) => `1. Step\n\n${indented('   > ', chart(...lines))}`],
    ['a list with tabs', 'md', (lines) => `- Step\n\n${indented('\t', chart(...lines))}`],
    ['CRLF', 'md', (lines) => chart(...lines).replaceAll('\n', '\r\n')],
    ['a fence without a header', 'md', (lines) => fence('msc', ...lines)],
    ['an admonition', 'md', (lines) => `!!! note\n${indented('\t', chart(...lines))}`],
    ['a template in a quote', 'mdx', (lines) => indented('> ', `<Mermaid graph={\`${source(lines)}\`} />`)],
    ['a string with escapes', 'mdx', (lines) => `<Mermaid value={${JSON.stringify(source(lines))}} />`],
    ['an attribute', 'mdx', (lines) => `<Mermaid chart="${source(lines).replaceAll('"', '&quot;')}" />`],
  ])('in %s', (_, extension, page) => {
    for (const [typed, meant] of SLIPS) expect(corrected(page(typed), `page.${extension}`)).toBe(page(meant));
  });
});
