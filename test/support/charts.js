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

/** The findings of one strict chart. */
export const foundIn = (...lines) => checkMarkdown(fence('msc', ...lines)).found;

/** A plain `mermaid` fence, whose first statement is on line 3. */
export const informal = (...lines) => checkMarkdown(fence('mermaid', 'sequenceDiagram', ...lines));

/** A graph whose first statement is on line 3, followed by the race-free charts `a`, `b` and `c`. */
export function graph(info, ...lines) {
  const parts = ['a', 'b', 'c'].map((id) => fence(`msc id=${id}`, `A->>B: ${id}`, 'B-->>A: ok'));
  return [fence(`msc ${info}`, 'stateDiagram-v2', ...lines), ...parts].join('');
}

export const TRIANGLE = ['Buyer->>Shop: order', 'Buyer->>Bank: pay', 'Bank->>Shop: paid'];
