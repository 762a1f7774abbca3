import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is probably a slip for. */
export function likelyMeant(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.ceil(word.length / 4)) + 1;
  for (const candidate of candidates) {
    const candidateDistance = distance(word.toLowerCase(), candidate.toLowerCase());
    if (candidateDistance < bestDistance) [best, bestDistance] = [candidate, candidateDistance];
  }
  return best;
}

/** A remedy for a word that is not one of `valid`. */
export function suggestOneOf(word: string, valid: readonly string[]): string {
  const meant = likelyMeant(word, valid);
  return meant === undefined ? `use one of ${listOf(valid.map(asCode), 'or')}.` : `write ${asCode(meant)}.`;
}

export function listOf(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Not `toLocaleString`, whose first call takes a tenth of a small run. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

export function asCode(text: string): string {
  return `\`${text}\``;
}

const LONGEST_QUOTE = 60;

/** An author's text within one of our sentences. */
export function quoted(text: string): string {
  const characters = Array.from(text);
  return `"${characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE - 1).join('')}…` : text}"`;
}
