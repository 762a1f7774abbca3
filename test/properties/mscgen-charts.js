// Random mscgen charts, and text that is hard to write in any notation.
import * as fc from 'fast-check';

const ENTITIES = ['a', 'b', 'c', 'd'];
const ONE_WAY = ['->', '=>', '>>', '=>>', ':>', '<-', '<=', '<<', '<<=', '<:', '-x', 'x-'];

const SKIPS = [...Array.from({ length: 18 }, () => 0), 1, 2, 3];

const rarely = (rare, usual, odds) => fc.oneof({ weight: odds, arbitrary: usual }, { weight: 1, arbitrary: rare });
const entity = fc.constantFrom(...ENTITIES);
const pair = fc.shuffledSubarray(ENTITIES, { minLength: 2, maxLength: 2 });

const message = fc
  .tuple(pair, fc.constantFrom(...ONE_WAY), fc.constantFrom('m', 'n'), fc.constantFrom(...SKIPS))
  .map(([[left, right], relation, label, skip]) => `${left} ${relation} ${right} [label=${label}, arcskip=${skip}]`);

const other = fc.oneof(
  entity.map((name) => `${name} -> * [label=all]`),
  entity.map((name) => `${name} => ${name} [label=think]`),
  entity.map((name) => `${name} note ${name} [label="start timer: T"]`),
  fc.tuple(pair, fc.constantFrom('<->', '--', 'box', 'abox')).map(([[a, b], word]) => `${a} ${word} ${b} [label=t]`),
  fc.constantFrom('...', '|||', '--- [label=later]'),
);

export const mscgenText = (rows, gradient) =>
  [
    'msc {',
    `arcgradient=${gradient};`,
    `${ENTITIES.join(', ')};`,
    ...rows.map((arcs) => `${arcs.join(', ')};`),
    '}',
  ].join('\n');

const arc = rarely(other, message, 3);
const row = rarely(fc.array(arc, { minLength: 2, maxLength: 3 }), fc.tuple(arc), 2);

export const mscgenChart = fc
  .record({ rows: fc.array(row, { minLength: 1, maxLength: 6 }), gradient: fc.constantFrom(0, 0, 8) })
  .map(({ rows, gradient }) => ({ rows, gradient, text: mscgenText(rows, gradient) }));

const PIECES = [
  ...'end loop Note over as title participant box state default style classDef direction TB wrap: x X 1 é 漢 😀'.split(
    ' ',
  ),
  ...'; # % %% %%{init}%% { } [ ] [*] ( ) () < > <br> <b> <<fork>> & &lt; &#35; #35; #lt; : :: , . - -- -x ->> + * @'.split(
    ' ',
  ),
  ...'" \' ` ``` \\n / | $$ = ﬂ°°35¶ß __proto__ --- ~~~'.split(' '),
  ' ',
  ' ',
  '\t',
  '%% msc: found',
  'direction LR',
  'style a:#f00;',
];

export const hostileText = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(''));

export const mscgenString = (text) => `"${text.replaceAll('"', '\\"')}"`;
