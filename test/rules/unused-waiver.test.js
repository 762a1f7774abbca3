import { describe, expect, test } from 'vitest';
import { checkMarkdown, fence, foundIn, TRIANGLE } from '../support/charts.js';

const SOUND = ['A->>B: head', 'A->>B: body'];
const ALLOW = '%% msc: allow race -- sorted';
const found = (...blocks) => checkMarkdown(blocks.join('')).found;

test('each rule that waives nothing is a warning at its waiver', () => {
  const { diagnostics } = checkMarkdown(fence('msc allow=race,fifo,race/early', ...TRIANGLE));
  expect(diagnostics.map(({ severity, message, range }) => [severity, message, range.column])).toEqual([
    ['warning', '`fifo` is allowed here, but there is no such fault to waive.', 8],
    ['warning', '`race/early` is allowed here, but there is no such fault to waive.', 8],
  ]);
  expect(found(fence('mermaid allow=race', 'sequenceDiagram', ...SOUND))).toEqual(['unused-waiver:warning@1']);
});

test('a waiver above the wrong statement is told to move', () => {
  expect(foundIn(...TRIANGLE.toSpliced(2, 0, ALLOW))).toEqual([]);
  const { found: findings, diagnostics } = checkMarkdown(fence('msc', ALLOW, ...TRIANGLE));
  expect(findings).toEqual(['unused-waiver:warning@2', 'race/overtake:error@5']);
  expect(diagnostics[0].remedy).toMatch(/^move the waiver/);
});

test('a finding that is only covered or assumed needs no waiver', () => {
  const both = ['alt', 'A->>C: x', 'B->>C: y', 'else', 'B->>C: y', 'A->>C: x', 'end'];
  const causeIn = (...block) =>
    checkMarkdown(fence(...block)).diagnostics.find(({ rule }) => rule === 'unused-waiver').cause;
  expect(causeIn('msc allow=race', ...both)).toContain('proved harmless');
  expect(causeIn('mermaid allow=race', 'sequenceDiagram', 'A->>C: x', 'B->>C: y')).toContain('an assumption');
});

test('`allow=race` is used by a possible race', () => {
  const lines = ['sequenceDiagram', 'S->>A: show', 'A->>T: open', 'T-->>A: opened', 'A->>S: shown', 'T->>S: done'];
  expect(found(fence('mermaid', ...lines)).join()).toContain('possible-race');
  expect(found(fence('mermaid allow=race', ...lines)).join()).not.toMatch(/possible-race|unused-waiver/);
});

test('nothing is said of a rule that was skipped, inconclusive or off', () => {
  const crossing = ['%% msc: delay 1', ...SOUND];
  expect(found(fence('msc allow=fifo,race', ...crossing))).toEqual([]);
  expect(found(fence('mermaid allow=deadlock', 'sequenceDiagram', ...SOUND))).toEqual([]);
  const leaving = ['par', 'break', 'A->>B: x', 'end', 'and', 'C->>D: y', 'end'];
  expect(found(fence('msc allow=race', ...leaving)).join()).not.toContain('unused-waiver');
  expect(checkMarkdown(fence('msc allow=race', ...SOUND), { rules: { race: 'off' } }).found).toEqual([]);
  expect(found(fence('msc allow=unsynchronized-loop', ...SOUND))).toEqual([]);
  expect(found(fence('msc allow=rase', ...SOUND))).toEqual(['settings:error@1']);
});

test('an inherited waiver is used if one chart uses it, and is otherwise reported once', () => {
  const [sound, racy] = [fence('msc', ...SOUND), fence('msc', ...TRIANGLE)];
  const frontMatter = '---\nmsc:\n  allow: race\n---\n';
  expect(found(frontMatter, sound, racy, sound)).toEqual([]);
  expect(found(':::msc{allow=race}\n', racy, sound, ':::\n')).toEqual([]);
  expect(found(frontMatter, sound, sound)).toEqual(['unused-waiver:warning@3']);
});

test('a waiver is used by a fault in a part, or by one that arises only where its chart is used', () => {
  expect(found(fence('msc allow=race', 'Note over Bank: ref: part'), fence('msc id=part', ...TRIANGLE))).toEqual([]);
  const whole = fence('msc', TRIANGLE[0], 'Note over Bank: ref: part');
  expect(found(whole, fence('msc id=part allow=race', ...TRIANGLE.slice(1)))).toEqual([]);
});

describe('a waiver above a block', () => {
  const races = (...blocks) => found(...blocks).filter((finding) => /^race|^unused/.test(finding));
  const AFTER = ['X->>Z: one', 'Y->>Z: two'];

  test.each(['loop', 'opt', 'critical', 'par', 'break'])('covers what is in a `%s`, and nothing after it', (word) => {
    expect(races(fence('msc', ALLOW, word, 'opt', ...TRIANGLE, 'end', 'end', ...AFTER))).toEqual([
      'race/overtake:error@11',
    ]);
  });

  test('covers all branches', () => {
    expect(races(fence('msc', ALLOW, 'alt', ...AFTER, 'else', ...TRIANGLE, 'end'))).toEqual([]);
  });

  test('covers a referenced chart, unless another reference leads there without a waiver', () => {
    const part = fence('msc id=part', ...TRIANGLE);
    const reference = 'Note over Bank: ref: part';
    const { results, found: findings } = checkMarkdown(part + fence('msc', ALLOW, 'opt', reference, 'end'));
    expect(findings).toEqual([]);
    expect(results[0].findings).toMatchObject([{ status: 'waived', reason: 'sorted' }]);
    expect(races(part, fence('msc', ALLOW, reference), fence('msc', reference))).toEqual(['race/overtake:error@4']);
    expect(races(part, fence('msc', 'alt', ALLOW, reference, 'else', reference, 'end'))).toEqual([
      'race/overtake:error@4',
    ]);
  });

  test('covers a race that the reference brings about in its chart', () => {
    const part = fence('msc id=part', ...TRIANGLE.slice(1));
    const whole = (...waiver) => fence('msc', TRIANGLE[0], ...waiver, 'Note over Bank: ref: part');
    expect(races(part, whole(ALLOW))).toEqual([]);
    expect(races(part, whole(ALLOW), whole())).toEqual(['race/overtake:error@3']);
  });

  test('covers the chart of a state from above its declaration, but not from above an arrow', () => {
    const part = fence('msc id=part', ...TRIANGLE);
    const edges = ['[*] --> part', 'part --> [*]'];
    expect(races(part, fence('msc', 'stateDiagram-v2', ALLOW, 'state "part" as part', ...edges))).toEqual([]);
    expect(races(part, fence('msc', 'stateDiagram-v2', ALLOW, ...edges))).toEqual([
      'race/overtake:error@4',
      'unused-waiver:warning@8',
    ]);
  });
});
