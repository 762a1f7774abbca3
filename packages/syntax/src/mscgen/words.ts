import { asCode, suggestOneOf } from '@msclint/core';
import type { Item, Span, Word } from './mscgen.peggy.js';
import { ATTRIBUTES, OPTIONS, relationOf, RESERVED, spellings } from './vocabulary.ts';

const KEYWORDS = {
  option: { listed: OPTIONS, accepted: spellings(OPTIONS) },
  attribute: { listed: ATTRIBUTES, accepted: spellings(ATTRIBUTES) },
};

/** Checks that each word of an option, an entity or an arc is one that mscgen takes in that place. */
export class WordChecker {
  readonly fail: (place: Span, message: string, remedy: string) => void;
  readonly #text: string;

  constructor(text: string, fail: WordChecker['fail']) {
    this.#text = text;
    this.fail = fail;
  }

  check(item: Item): void {
    if (item.kind === 'option') {
      this.#keyword(item.left, 'option');
      this.#string(item.value);
    } else if (item.kind === 'entity') {
      if (item.left.form === 'star') this.fail(item.left, '`*` is no name for an entity.', 'give it another name.');
      this.#string(item.left);
    } else if (item.kind === 'arc') this.#ends(item);

    const extra = item.lists[item.kind === 'option' ? 0 : 1];
    if (extra && item.kind === 'option') this.fail(extra, 'An option has no attributes.', 'remove them.');
    else if (extra && item.kind !== 'entity')
      this.fail(extra, 'An arc has one list of attributes at most.', 'join the lists, with a comma between them.');
    for (const { attributes } of item.lists) {
      for (const { name, value } of attributes) {
        this.#keyword(name, 'attribute');
        this.#string(value);
      }
    }
  }

  #ends({ left, right, relation: written }: Extract<Item, { kind: 'arc' }>): void {
    const relation = relationOf(written);
    const isOneWay = relation.kind === 'message' && !relation.arrow.twoWay;
    const head = isOneWay && (relation.leftwards ? left : right);
    for (const end of [left, right]) {
      this.#string(end);
      if (end.text === '*' && end !== head)
        this.fail(end, '`*` can stand only at the head of a one-way arrow.', 'write a broadcast like `a -> *`.');
    }
  }

  #keyword(word: Word, kind: keyof typeof KEYWORDS): void {
    const { listed, accepted } = KEYWORDS[kind];
    if (word.form === 'bare' && accepted.has(word.text)) return;
    const written = this.#text.slice(word.start, word.end);
    this.fail(word, `mscgen has no ${kind} ${asCode(written)}.`, suggestOneOf(word.text, listed));
  }

  #string(word: Word): void {
    const { text, form, end } = word;
    if (form !== 'bare') return;
    if (RESERVED.has(text)) this.fail(word, `${asCode(text)} is a keyword of mscgen.`, `write ${asCode(`"${text}"`)}.`);
    if (text.toLowerCase() === 'x' && this.#text[end] === '-')
      this.fail(
        word,
        `mscgen reads ${asCode(`${text}-`)} as the arrow of a lost message.`,
        'put a space after the name.',
      );
  }
}
