import { plainLabel } from './labels.ts';
import type { Mention } from './statements.ts';

const NAME = /[\p{L}\p{N}_.@]+/uy;
const QUOTED = /["“”«»]([^"“”«»]+)["“”«»]/y;
const AS = /as(?=[\s"“])/iy;
const COLOR = /#(?:(?:text|back|header|line|shadowing):|[\w.;|/\\-]){1,200}/y;
const LINK = /\[\[.*?\]\]/sy;

/** Takes tokens from a line. It never goes back over more than one, so a line is read in linear time. */
export class Scanner {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get done(): boolean {
    return this.#at === this.#text.length;
  }

  /** Takes a match of a sticky pattern, and the blanks after it. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (!match) return undefined;
    this.#at = pattern.lastIndex;
    while (this.#text[this.#at]?.trim() === '') this.#at++;
    return match;
  }

  rest(): string {
    return this.#text.slice(this.#at);
  }

  /** The plain text after a colon: empty at the end of the line, and undefined before anything else. */
  label(): string | undefined {
    return this.done || this.take(/:/y) ? plainLabel(this.rest()) : undefined;
  }

  color(): string | undefined {
    return this.take(COLOR)?.[0];
  }

  stereotype(): string | undefined {
    return this.take(/<<(.*?)>>(?!>)/sy)?.[1];
  }

  /** Passes over colours, links and stereotypes, in any order. */
  skipStyle(): void {
    while (this.color() ?? this.take(LINK) ?? this.stereotype());
  }

  /** `name`, `"a name"`, `"label" as name`, `name as "label"` or `label as name`. */
  mention(): Mention | undefined {
    const quoted = this.take(QUOTED)?.[1];
    const first = quoted ?? this.take(NAME)?.[0];
    if (first === undefined) return undefined;
    if (!this.take(AS)) return { name: first };
    const label = quoted === undefined ? this.take(QUOTED)?.[1] : undefined;
    if (label !== undefined) return { name: first, label };
    const name = this.take(NAME)?.[0];
    return name === undefined ? undefined : { name, label: first };
  }

  /** Participants with a separator between them. Undefined if one is missing after a separator. */
  mentions(separator: RegExp): Mention[] | undefined {
    const mentions: Mention[] = [];
    do {
      const mention = this.mention();
      if (!mention) return mentions.length === 0 ? [] : undefined;
      mentions.push(mention);
    } while (this.take(separator));
    return mentions;
  }
}
