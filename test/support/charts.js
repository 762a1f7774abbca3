import { Analysis, parseMarkdown, PrettyPrinter, readPage } from '@msclint/project';
import { findParts } from '@msclint/syntax';

/** Checks Markdown pages in memory. `files` maps paths to texts. */
export function checkFiles(files, config = {}) {
  const pages = Object.entries(files).map(([name, text]) => {
    const file = `${process.cwd()}/${name}`;
    const content = findParts(parseMarkdown(text, name.endsWith('.mdx')), { file, text });
    return readPage(file, text, content, { ...config, boundary: process.cwd() });
  });
  const analysis = new Analysis(pages, config);
  const outcome = analysis.outcome();
  return {
    ...outcome,
    analysis,
    /** Such as `race/overtake:error@5`. */
    found: outcome.diagnostics.map(
      ({ rule, kind, severity, range }) => `${rule}${kind ? `/${kind}` : ''}:${severity}@${range.line}`,
    ),
    pretty: () => new PrettyPrinter(analysis, false).report(outcome),
  };
}

export function checkMarkdown(text, config) {
  return checkFiles({ 'page.md': text }, config);
}

/** A fence whose first line of content is line 2. */
export function fence(info, ...lines) {
  return ['```' + info, ...lines, '```', ''].join('\n');
}
