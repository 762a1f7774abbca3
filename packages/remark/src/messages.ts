import path from 'node:path';
import { type Diagnostic, printable } from '@msclint/project';
import type { VFile } from 'vfile';

const FATAL = { error: true, warning: false, info: undefined } as const;

/** Adds a diagnostic to the messages of `vfile`, whose path is `file`. */
export function addMessage(
  vfile: VFile,
  file: string,
  { rule, severity, message, range, related, cause, remedy }: Diagnostic,
): VFile['messages'][number] {
  // A race that this page brings about may stand on another.
  const here = [range, ...related.map((place) => place.range).toReversed()].find((place) => place.file === file);
  const elsewhere =
    range.file === file
      ? ''
      : `${path.posix.relative(path.posix.dirname(file), range.file)}:${range.line}:${range.column}: `;
  const added = vfile.message(printable(`${elsewhere}${message}`), {
    source: 'msclint',
    ruleId: rule,
    place: here && {
      start: { line: here.line, column: here.column },
      end: { line: here.endLine, column: here.endColumn },
    },
  });
  added.fatal = FATAL[severity];
  added.note = printable(`${cause ? `${cause} ` : ''}Fix: ${remedy}`);
  return added;
}
