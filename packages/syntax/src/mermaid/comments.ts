import { type Finding, inputError } from '@msclint/core';
import type { Comment } from '../rows/instructions.ts';
import type { SourceText } from '../source-text.ts';
import { MSC_COMMENT } from './header.ts';

export const MARKER = '%% msc:';

/** Mermaid's parsers drop comments, so the `%% msc:` lines are read from the text. */
export function findComments(source: SourceText, problems: Finding[]): Comment[] {
  const comments: Comment[] = [];
  for (const match of source.text.matchAll(new RegExp(`(${MSC_COMMENT.source})(.*)`, 'gi'))) {
    const { 1: marker = '', 2: content = '', index: offset } = match;
    const range = source.restOfLine(offset);
    const before = source.text.slice(source.lineStart(offset), offset).trim();
    if (before.startsWith('%%')) continue;
    if (!/msc\s*:$/i.test(marker)) {
      problems.push(
        inputError(
          'settings',
          range,
          'This looks like a line for msclint, but has no effect.',
          'start it with `%% msc:`.',
        ),
      );
    } else if (before) {
      const message = '`%% msc:` follows other text on its line, where it has no effect.';
      problems.push(inputError('syntax', range, message, 'move it to a line of its own, above the statement.'));
    } else {
      const base = offset + marker.length;
      comments.push({ content, offset, range, rangeOf: (start, end) => source.range(base + start, base + end) });
    }
  }
  return comments;
}
