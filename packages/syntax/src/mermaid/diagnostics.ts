import { LIMIT_CODES } from '@mermaid-js/core/limits';
import type { Diagnostic } from '@mermaid-js/core/parser-kit';
import { type Finding, inputError } from '@msclint/core';
import type { SourceText } from '../source-text.ts';

const LIMIT_NAMES: readonly string[] = Object.values(LIMIT_CODES);

/** Mermaid's errors as findings, one for each line at most. */
export function syntaxErrors(diagnostics: readonly Diagnostic[], source: SourceText): Finding[] {
  const byLine = new Map<number, Finding>();
  for (const diagnostic of diagnostics) {
    if (diagnostic.severity !== 'error') continue;
    const finding = hyphenError(diagnostic, source) ?? plainError(diagnostic, source);
    if (!byLine.has(finding.range.line)) byLine.set(finding.range.line, finding);
  }
  return [...byLine.values()];
}

function plainError({ code, message, range: { start, end }, related = [] }: Diagnostic, source: SourceText): Finding {
  // An error at a line break belongs to the line that it ends.
  const range = source.range(start, source.text.slice(start, end).trim() ? end : start);
  if (LIMIT_NAMES.includes(code)) {
    const sentence = message.replace(/\. The limit is set by .*/s, '.');
    return inputError('syntax', range, sentence, 'split the chart into several, and join them in a graph.');
  }
  const [, problem = message, advice] =
    /^(.*?)(?:;|:|\.) ((?:write|add|give|activate|use|put|a \w+ \w+ (?:starts|cannot)) .*)$/is.exec(message) ?? [];
  const remedy = advice
    ? advice.charAt(0).toLowerCase() + advice.slice(1)
    : 'correct this line; Mermaid rejects it too.';
  return {
    ...inputError('syntax', range, advice ? `${problem}.` : problem, remedy),
    related: related.map((place) => ({
      range: source.range(place.range.start, place.range.end),
      label: place.message,
    })),
  };
}

/** Ids often have hyphens, and the name of a state cannot. */
function hyphenError({ message, range: { start } }: Diagnostic, source: SourceText): Finding | undefined {
  const before = /\w+$/.exec(source.text.slice(Math.max(source.lineStart(start), start - 100), start))?.[0];
  const after = /^-\w[\w-]*/.exec(source.text.slice(start, start + 100))?.[0];
  if (!before || !after || !message.includes('transition')) return undefined;
  const [id, name] = [before + after, (before + after).replaceAll('-', '_')];
  const remedy = `add the line \`state "${id}" as ${name}\`, and write \`${name}\` here.`;
  return inputError(
    'syntax',
    source.range(start - before.length, start + after.length),
    'The name of a state cannot have a hyphen.',
    remedy,
  );
}
