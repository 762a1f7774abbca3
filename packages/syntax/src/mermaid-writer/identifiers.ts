const SEQUENCE_WORDS =
  'box|participant|actor|create|destroy|loop|rect|opt|alt|else|par|par_over|and|critical|option|break|end|' +
  'links?|properties|details|over|note|activate|deactivate|title|acctitle|accdescr|sequencediagram|autonumber|off|as';

const STATE_WORDS =
  'state|statediagram|note|end|class|classdef|style|default|click|href|scale|hide|title|acctitle|accdescr|as|root|embed';

/** How the names of one kind of diagram may look, and how they may not start. */
const NAMING = {
  sequence: {
    foreign: /[^\p{L}\p{N}_.-]+|-(?![\p{L}\p{N}_])|-(?=x)|ﬂ/giu,
    reserved: new RegExp(String.raw`^(?:[\d.-]|$|(?:${SEQUENCE_WORDS})\b)`, 'i'),
  },
  state: {
    foreign: /\W+|(?<=direction)$/gi,
    reserved: new RegExp(String.raw`^(?:$|(?:${STATE_WORDS})$|root_|divider)`, 'i'),
  },
} as const;

/** Hands out names that Mermaid takes as they stand, each once. */
export class Identifiers {
  readonly #naming: (typeof NAMING)[keyof typeof NAMING];
  readonly #taken = new Set<string>();
  readonly #copies = new Map<string, number>();

  constructor(kind: keyof typeof NAMING) {
    this.#naming = NAMING[kind];
  }

  nearestTo(wanted: string): string {
    const plain = wanted.replace(this.#naming.foreign, '_');
    return this.#naming.reserved.test(plain) ? `_${plain}` : plain;
  }

  take(wanted: string): string {
    const stem = this.nearestTo(wanted);
    let copy = this.#copies.get(stem) ?? 1;
    let name = stem;
    while (this.#taken.has(name)) name = `${stem}_${++copy}`;
    this.#copies.set(stem, copy);
    this.#taken.add(name);
    return name;
  }
}
