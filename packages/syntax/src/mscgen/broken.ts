import { asCode, type Finding, inputError } from '@msclint/core';
import type { SourceText } from '../source-text.ts';
import type { Broken } from './mscgen.peggy.js';

const QUOTE_IT = 'put any text other than ASCII letters, digits and `_` in double quotes.';

const WORDING: Readonly<Record<Broken['wanted'], readonly [wanted: string, remedy: string]>> = {
  statement: ['an entity or an arc', 'write an arc like `a -> b`, or remove the `,` or `;` that is too many.'],
  entity: ['the entity at the other end', 'write an arc like `a -> b`, with `->`, `=>`, `=>>`, `>>`, `:>` or `-x`.'],
  attribute: ['the name of an attribute', 'write attributes like `[label="hello", arcskip=1]`.'],
  equals: ['`=`', 'give the attribute a value, as in `label="hello"`.'],
  value: ['a value', `write one, and ${QUOTE_IT}`],
  bracket: ['`,` or `]`', `close the attributes with \`]\`, and ${QUOTE_IT}`],
  end: ['`,` or `;`', 'end each row with `;`, and write an arc like `a -> b [label="hello"]`.'],
};

const TOKEN = /\w+|"[^"\n]*"|[-<>=:.|]+|[^]/uy;

export function brokenStatement({ wanted, at }: Broken, source: SourceText): Finding {
  const { text } = source;
  TOKEN.lastIndex = at;
  const token = TOKEN.exec(text)?.[0] ?? '';
  const error = (message: string, remedy: string): Finding =>
    inputError('syntax', source.range(at, at + token.length), message, remedy);
  if (token === '"' && !text.includes('"', at + 1)) return error('This string is never closed.', 'end it with `"`.');
  if (token === '{') {
    const remedy = 'draw the block with `---` lines, or write the chart in Mermaid or Z.120, which have blocks.';
    return error('mscgen has no blocks within a chart.', remedy);
  }
  if (token === '}' && wanted === 'statement')
    return error('This `}` closes the chart, but more text follows.', 'remove the `}`, or all that follows it.');
  const [what, remedy] = WORDING[wanted];
  const found = token === '' ? 'The text ends' : `${asCode(token)} stands`;
  return error(`${found} where mscgen needs ${what}.`, remedy);
}
