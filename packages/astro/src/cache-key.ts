/**
 * A value among the Markdown processor's options. Astro reads those on each content sync, and clears its content cache
 * when they have changed.
 */
export class CacheKey {
  #digest = '';
  #lastRead = '';

  constructor() {
    // An own property, because Astro copies the options entry by entry.
    Object.defineProperty(this, 'digest', { enumerable: true, get: () => (this.#lastRead = this.#digest) });
  }

  /** Returns whether that is a change. */
  set(digest: string): boolean {
    const isChange = digest !== this.#digest;
    this.#digest = digest;
    return isChange;
  }

  isSeenByAstro(): boolean {
    return this.#lastRead === this.#digest;
  }
}
