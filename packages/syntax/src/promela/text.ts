const LONGEST_STEM = 24;

/** What is left of an author's text in a name or a string: nothing that Promela, C or the preprocessor would act on. */
export function stemOf(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[A-Za-z\d]+/g) ?? ['x'];
  return words.join('_').slice(0, LONGEST_STEM);
}

/** Gives out identifiers that differ. Their prefixes keep them from the words of Promela, of C and of Spin's verifier. */
export class Identifiers {
  readonly #taken = new Set<string>();
  readonly #copies = new Map<string, number>();

  fresh(prefix: 'p' | 'ch' | 'm', ...texts: readonly string[]): string {
    const wanted = [prefix, ...texts.map(stemOf)].join('_');
    let copy = this.#copies.get(wanted) ?? 1;
    let name = wanted;
    while (this.#taken.has(name)) name = `${wanted}_${++copy}`;
    this.#copies.set(wanted, copy);
    this.#taken.add(name);
    return name;
  }
}

/** Text that can stand within one line of a comment. Spaces part the comment marks and trigraphs. */
export function harmless(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ').replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)/g, '$& ');
}

export function comment(text: string): string {
  return `/* ${harmless(text)} */`;
}

export function commented(code: string, text: string): string {
  return `${code}  ${comment(text)}`;
}

/** Statements that make one step, so that nothing happens between them. */
export function atomically(statements: readonly string[]): string {
  return statements.length > 1 ? `atomic { ${statements.join('; ')} }` : statements.join('');
}

/** Lines that the preprocessor keeps only if the condition holds. */
export function conditional(directive: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [directive, ...lines, '#endif'] : [];
}
