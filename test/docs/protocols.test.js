import { describe, expect, test } from 'vitest';
import { checkMarkdown } from '../support/charts.js';
import { onEachCore, skipsSpin, spinVerdicts } from '../support/spin.js';
import { PAGES } from './manual.js';

const dropping = (title) => [new RegExp(`\`\`\`msc[^\\n]*title="${title}".*?\`\`\``, 's'), ''];

/** By page: a slip that a designer could make, as an edit, with the fault that it must show. */
const SLIPS = {
  tcp: [
    ['nobody draws the simultaneous close', dropping('Both close at once'), 'deadlock'],
    [
      'the client forgets on the first ACK',
      ['Note over Client: state: FIN-WAIT-2', 'Client->>Client: forget'],
      'forbidden',
    ],
  ],
  mqtt: [
    [
      'a repeated PUBREL is not expected',
      [/(title="PUBREL is repeated".*?Broker: state:) Released/s, '$1 Holding'],
      'unspecified-reception',
    ],
    [
      'a repeated PUBLISH is delivered',
      [/(title="PUBLISH is repeated".*?)(Broker-->>)/s, '$1Broker->>Broker: deliver\n$2'],
      'forbidden',
    ],
    ['the publisher repeats too soon', [/ timeouts=last (?=final|title)/g, ' capacity=2 '], 'deadlock'],
  ],
  'oauth-device': [
    ['a late decision is not ignored', ['%% msc: ignore Server: approve, deny\n', ''], 'unspecified-reception'],
    ['a denial leaves the code pending', [/(deny\n.*?Server: state:) Denied/s, '$1 Approved'], 'forbidden'],
  ],
  'two-phase-commit': [
    ['late votes are not ignored', ['%% msc: ignore Coordinator: yes, no\n', ''], 'deadlock'],
    [
      'one "yes" is taken for two',
      [
        'state: Stock to come\n  Stock-->>Coordinator: yes',
        'state: Stock to come\n  opt\n  Stock-->>Coordinator: yes\n  end',
      ],
      'forbidden',
    ],
  ],
  'json-rpc': [
    ['the crossing is left out', [/else the two cross.*?(?=end)/s, ''], 'deadlock'],
    ['a cancelled result is shown', ['drop the result', 'show the result'], 'forbidden'],
  ],
  websocket: [
    ['late data is not ignored', ['%% msc: ignore Client: data\n', ''], 'unspecified-reception'],
    [
      'a side goes on sending while it closes',
      [/(title="Data"\n)Note over Client,Server: state: Open/, '$1Note over Client,Server: state: Open | Closing'],
      'forbidden',
    ],
  ],
};

const pageOf = (name) => PAGES.get(`protocols/${name}.md`);
const faultsOf = ({ diagnostics }) => diagnostics.filter(({ isCovered }) => !isCovered).map(({ rule }) => rule);

test('every protocol of the manual is tested', () => {
  const names = [...PAGES.keys()].flatMap((page) => /^protocols\/(.+)\.md$/.exec(page)?.[1] ?? []);
  expect(new Set(names)).toEqual(new Set(Object.keys(SLIPS)));
});

describe.each(Object.entries(SLIPS))('%s', (name, slips) => {
  const checked = checkMarkdown(pageOf(name));

  test('is proved, with no waiver', () => {
    expect(faultsOf(checked)).toEqual([]);
    expect(pageOf(name)).not.toMatch(/allow[= ]/);
    const sound = checked.results.filter(({ chart }) => !chart.settings.expect);
    expect(new Set(['holds', 'covered', ...sound.flatMap(({ verdicts }) => Object.values(verdicts))]).size).toBe(2);
    expect(sound[0].verdicts).toMatchObject({ deadlock: 'holds', forbidden: 'holds' });
  });

  test('shows a faulty variant with its run, and a state machine', () => {
    const shown = checked.results.flatMap(({ findings }) => findings.filter(({ status }) => status === 'expected'));
    expect(shown.some(({ witness }) => witness?.drawing)).toBe(true);
    expect(pageOf(name)).toContain('view=automaton');
  });

  test.each(slips)('fails when %s', (_, [old, slip], rule) => {
    expect(faultsOf(checkMarkdown(pageOf(name).replace(old, slip)))).toContain(rule);
  });
});

describe.skipIf(skipsSpin("the comparison of the manual's protocols with Spin"))('Spin', () => {
  test.each(Object.entries(SLIPS))(
    'agrees on %s, its faulty variant and its slips',
    async (name, slips) => {
      const { results } = checkMarkdown(pageOf(name));
      const roots = [
        results[0],
        results.at(-1),
        ...slips.map(([, [old, slip]]) => checkMarkdown(pageOf(name).replace(old, slip)).results[0]),
      ];
      const theirs = await onEachCore(roots, (root) => spinVerdicts(root));
      for (const [index, { deadlock, forbidden, unspecifiedReception = false }] of theirs.entries()) {
        const isFound = (rule) => roots[index].verdicts[rule] === 'violated';
        expect([forbidden.length > 0, unspecifiedReception]).toEqual([
          isFound('forbidden'),
          isFound('unspecified-reception'),
        ]);
        // Spin sees no run that is stuck and still moves, as when a slip leaves a publisher repeating for ever.
        const mayStillMove = index > 1 && name === 'mqtt' && !deadlock;
        expect(deadlock).toBe(isFound('deadlock') && !mayStillMove);
      }
    },
    120_000,
  );
});
