import { asCode, inputError } from '@msclint/core';
import type { SourceText } from '../../source-text.ts';
import { escaping, referenceAt } from './escapes.ts';
import type { Explanation } from './explanation.ts';
import { resemblesStatement, type TypedLabel } from './typed-labels.ts';

/** The commonest error in real diagrams, for which Mermaid blames the text after it. */
export function semicolonErrors(
  labels: readonly TypedLabel[],
  errorOffsets: readonly number[],
  source: SourceText,
): Explanation[] {
  const explanations: Explanation[] = [];
  const isClosed = ({ text, cut }: TypedLabel): boolean => cut === text.length - 1 && text.endsWith(';');
  const closesStatements = labels.some(isClosed);
  for (const { start, text, cut = text.length, follower } of labels) {
    const semicolon = start + cut;
    if (source.text[semicolon] !== ';' || semicolon < (explanations.at(-1)?.end ?? 0)) continue;
    const end = source.lineBreak(semicolon);
    const limit = follower?.range.start ?? end;
    if (!errorOffsets.some((offset) => offset > semicolon && offset <= limit)) continue;
    const rest = source.text.slice(semicolon + 1, source.lineEnd(semicolon));
    // A faulty message after the semicolon is better described by Mermaid.
    if (!follower && /^[^;:]*->>/.test(rest)) continue;

    const isCertain = !follower && !rest.split(';').some(resemblesStatement);
    const labelEnd = start + (closesStatements ? text.replace(/(?<![#&]\w+);$/, '') : text).length;
    const finding = {
      ...inputError('syntax', source.range(semicolon, semicolon + 1), ...wording(referenceAt(text, cut))),
      label: 'the label ends here',
      correction: isCertain ? escaping(start, labelEnd, source) : undefined,
    };
    explanations.push({ finding, start: semicolon, end });
  }
  return explanations;
}

function wording(reference: string | undefined): [message: string, remedy: string] {
  return reference === undefined
    ? [
        'Mermaid ends a statement at a semicolon, and what follows this one is no statement.',
        'write `#59;` for a semicolon in a label.',
      ]
    : [
        `Mermaid ends a statement at a semicolon, even that of ${asCode(reference)}.`,
        `write ${asCode(`#${reference.slice(1)}`)}, which is Mermaid's form of it.`,
      ];
}
