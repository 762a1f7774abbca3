import { diagramStart, preprocess } from '@mermaid-js/core/preprocess';

export interface Header {
  /** Undefined for any other kind of diagram, and for text without a header line. */
  readonly diagram: 'sequence' | 'state' | undefined;
  /** The offset of the first word, past front matter and comments. */
  readonly start: number;
}

export function detectDiagram(text: string): Header {
  const start = diagramStart(text, preprocess(text));
  // A misspelt header counts, so that the chart is reported and not passed over.
  const word = /^(sequence|state) ?diagram/i.exec(text.slice(start, start + 20))?.[1]?.toLowerCase();
  return { diagram: word === 'sequence' || word === 'state' ? word : undefined, start };
}

/** Also matches the slips `%% msclint:` and `%% msc key=`, so that they are reported. */
export const MSC_COMMENT =
  /%%[^\S\n]*msc(?:lint)?(?:[^\S\n]*:|(?=[^\S\n]+(?:[\w-]+=|any-order|delay \d|times \d|allow \w|never \S|ignore \S)))/i;

export function mentionsMsc(text: string): boolean {
  return MSC_COMMENT.test(text);
}
