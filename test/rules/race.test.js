import { describe, expect, test } from 'vitest';
import { checkFiles, checkMarkdown, fence, foundIn, TRIANGLE } from '../support/charts.js';

const runOf = ({ witness }) =>
  witness.run.map(({ participant, action, label }) => `${participant} ${action}s ${label}`);
const pathOf = ({ witness }) => witness.path.map(({ kind, label }) => `${kind} ${label}`.trim());

test('a race names both messages, its cause and its remedy', () => {
  expect(checkMarkdown(fence('msc', ...TRIANGLE)).pretty()).toMatchInlineSnapshot(`
    "page.md:4:1 error race
      Shop can receive "paid" from Bank before "order" from Buyer, but the chart draws "order" first.
      2 | Buyer->>Shop: order
        | ------------------- drawn first
      3 | Buyer->>Bank: pay
      4 | Bank->>Shop: paid
        | ^^^^^^^^^^^^^^^^^ can overtake it
      Bank sends "paid" without having heard that Shop has "order".
      Fix: have Shop acknowledge "order" before "pay", or accept both orders by putting them between \`%% msc: any-order Shop\` and \`%% msc: end\`.
      Proved repair (--fix=protocol): Have Buyer wait for word from Shop.
        2   Buyer->>Shop: order
          + Shop-->>Buyer: ack
      Or, also proved: Let Shop take the two in either order.
          + %% msc: any-order Shop
        2   Buyer->>Shop: order
        3   Buyer->>Bank: pay
        4   Bank->>Shop: paid
          + %% msc: end

    Checked 1 chart in 1 file: 1 error. For more on a rule, run \`msclint explain race\`.
    Proved: no deadlock in 1 chart.
    "
  `);
});

test('a race of kind early only warns, and not under after-sends', () => {
  expect(foundIn('A->>B: start', 'C->>A: news')).toEqual(['race/early:warning@3']);
  expect(foundIn('%% msc: receives=after-sends', 'A->>B: start', 'C->>A: news')).toEqual([]);
});

test('a race between rounds says so', () => {
  const { diagnostics } = checkMarkdown(fence('msc', 'loop', 'A<<->>B: put', 'A->>C: log', 'C->>B: flush', 'end'));
  expect(diagnostics.map(({ message }) => message)).toEqual([
    `B can receive "put" from A before the previous round's "flush" from C.`,
  ]);
  expect(pathOf(diagnostics[0])).toEqual(['branch loop', 'repeat loop']);
});

test('the rounds that a loop must make count as made', () => {
  const chart = (times) =>
    checkMarkdown(
      fence(
        'msc channels=mailbox',
        'A->>P: first',
        `%% msc: times ${times}`,
        'loop',
        'B->>C: pass',
        'A->>B: pass',
        'end',
        'C->>P: last',
      ),
    ).found;
  expect(chart('1..')).toContain('race/overtake:error@8');
  expect(chart('2..')).not.toContain('race/overtake:error@8');
});

test('a message goes where its head points', () => {
  expect(foundIn('A->>C: first', 'B/|-C: next', 'B->>C: second')).toEqual([]);
});

describe('the witness', () => {
  test('runs only the messages that lead to the overtaking', () => {
    const [race] = checkMarkdown(
      fence('msc', TRIANGLE[0], 'Shop->>Store: reserve', 'X->>Y: unrelated', ...TRIANGLE.slice(1)),
    ).diagnostics;
    expect(runOf(race)).toEqual([
      'Buyer sends order',
      'Buyer sends pay',
      'Bank receives pay',
      'Bank sends paid',
      'Shop receives paid',
      'Shop receives order',
    ]);
  });

  test('names the branches on which the order is not enforced', () => {
    const lines = [
      TRIANGLE[0],
      'alt in stock',
      'Shop->>Buyer: noted',
      'else sold out',
      'end',
      'opt gift',
      'Shop->>Buyer: wrapped',
      'end',
      ...TRIANGLE.slice(1),
    ];
    const race = checkMarkdown(fence('msc receives=after-sends', ...lines)).diagnostics.find(
      ({ range }) => range.line === 11,
    );
    expect(pathOf(race)).toEqual(['branch else sold out', 'skip opt gift']);
  });

  test('leaves out a parallel branch that nothing waits for', () => {
    const lines = ['A->>P: first', 'par', 'P->>A: noted', 'and', 'A->>B: go', 'end', 'B->>P: second'];
    const race = checkMarkdown(fence('msc', ...lines)).diagnostics.find(({ kind }) => kind === 'overtake');
    expect(runOf(race)).toEqual([
      'A sends first',
      'A sends go',
      'B receives go',
      'B sends second',
      'P receives second',
      'P receives first',
    ]);
  });
});

describe('across charts', () => {
  const parts = (ordering = '', paying = '') =>
    fence(`msc id=ordering ${ordering}`, TRIANGLE[0]) + fence(`msc id=paying ${paying}`, ...TRIANGLE.slice(1));
  const whole = (info = '') => fence(`msc ${info}`, 'Note over Buyer: ref: ordering', 'Note over Buyer: ref: paying');

  test('it is the verdict of the chart that combines the two, and is reported once', () => {
    const { found, results } = checkFiles({ 'parts.md': parts(), 'one.md': whole(), 'two.md': whole() });
    expect(found).toEqual(['race/overtake:error@6']);
    expect(results.map(({ verdicts }) => verdicts.race)).toEqual(['holds', 'holds', 'violated', 'violated']);
  });

  test('a chart is checked under the transport of each that refers to it, unless it has its own', () => {
    const inner = (info) => fence(`msc id=inner ${info}`, ...TRIANGLE);
    const outer = (channels) => fence(`msc channels=${channels}`, 'Note over Buyer: ref: inner');
    expect(checkMarkdown(inner('') + outer('mailbox')).found).toEqual([]);
    expect(checkMarkdown(inner('') + outer('mailbox') + outer('fifo')).found).toEqual(['race/overtake:error@4']);
    expect(checkMarkdown(inner('channels=sync') + outer('fifo')).found).toEqual([]);
  });

  test('a plain mermaid fence becomes strict when a strict chart refers to it, and its own references count', () => {
    const plain = fence(
      'mermaid id=both',
      'sequenceDiagram',
      'Note over Buyer: ref: ordering',
      'Note over Buyer: ref: paying',
    );
    expect(checkMarkdown(parts() + plain).found).toEqual([]);
    const { found, results } = checkMarkdown(parts() + plain + fence('msc', 'Note over Buyer: ref: both'));
    expect(found).toEqual(['race/overtake:error@6']);
    expect(results[2].reading).toBe('strict');
  });

  test('a waiver applies from any chart on the path', () => {
    for (const text of [
      parts('allow=race') + whole(),
      parts('', 'allow=race') + whole(),
      parts() + whole('allow=race'),
    ]) {
      const { found, results } = checkMarkdown(text);
      expect([found, results[2].verdicts.race]).toEqual([[], 'waived']);
    }
  });

  test('one path without a waiver is enough to report it', () => {
    expect(checkMarkdown(parts() + whole('allow=race') + whole()).found).toEqual(['race/overtake:error@6']);
    const twin = fence('msc id=twin', TRIANGLE[0]);
    const either = fence(
      'msc',
      'alt',
      'Note over Buyer: ref: ordering',
      'else',
      'Note over Buyer: ref: twin',
      'end',
      'Note over Buyer: ref: paying',
    );
    expect(checkMarkdown(parts('allow=race') + twin + either).found).toEqual(['race/overtake:error@6']);
  });

  test('references nested 60 deep, each used twice, are not flattened', () => {
    const levels = Array.from({ length: 60 }, (_, level) =>
      fence(`msc id=l${level + 1}`, `Note over X: ref: l${level}`, `Note over X: ref: l${level}`),
    );
    const top = fence('msc', 'A->>C: first', 'Note over X: ref: l60', 'B->>C: second');
    const { found, diagnostics } = checkMarkdown(top + fence('msc id=l0', 'X<<->>Y: ping') + levels.join(''));
    expect(found).toEqual(['race/overtake:error@4']);
    expect(diagnostics[0].witness.shortened).toBe(true);
  });
});

test('a waiver above a statement covers that statement alone, and one for a kind that kind alone', () => {
  expect(foundIn('A->>C: one', '%% msc: allow race -- sorted', 'B->>C: two', 'D->>C: three')).toEqual([
    'race/overtake:error@5',
  ]);
  expect(foundIn('%% msc: allow=race/early', 'A->>C: one', 'C->>D: out', 'B->>C: two')).toEqual([
    'race/overtake:error@5',
  ]);
});

test('a ring of 200 participants is proved, and one shortcut in it is found', () => {
  const ring = Array.from({ length: 600 }, (_, step) => `P${step % 200}->>P${(step + 1) % 200}: token`);
  expect(foundIn(...ring)).toEqual([]);
  expect(foundIn(...ring, 'P150->>P199: late')).toEqual(['race/overtake:error@602', 'race/early:warning@602']);
});
