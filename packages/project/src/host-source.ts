import { LINE_END, type PageSource, withoutFrontMatter } from '@msclint/syntax';
import { readText } from './files.ts';

/**
 * The file behind the text that a host parsed. Some hosts strip front matter and leading blank lines first,
 * and findings must still name the lines of the file on disk.
 */
export function sourceBehind(file: string, parsed: string): PageSource {
  const given = parsed.replace(/^\uFEFF/, '');
  const text = readText(file);
  const body = given.trim();
  if (typeof text !== 'string' || withoutFrontMatter(text).trim() !== body) return { file, text: given };
  const linesBeforeBody = (whole: string): number => whole.slice(0, whole.lastIndexOf(body)).split(LINE_END).length;
  return { file, text, skippedLines: linesBeforeBody(text) - linesBeforeBody(given) };
}
