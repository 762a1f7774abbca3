import { asCode } from '@msclint/core';
import { type Fault, fault } from './statements.ts';

const HARMLESS = /^(?:theme|pragma|option|log|assert|dump_memory|startsub|endsub)$/;
const MACRO_START = /^!\s*(?:(?:unquoted|final)\s+){0,2}(?:procedure|function|definelong)\s+(\$?\w+)/;
const MACRO_END = /^!\s*end\s*(?:procedure|function|definelong)/;
const DEFINITION = /^!\s*define\s+(\$?\w+)(.*)/s;
const ASSIGNMENT = /^!\s*(?:(?:global|local)\s+)?(\$?\w+)\s*(\??)=(.*)/s;
const LITERAL = /^(?:"([^"]*)"|'([^']*)'|(0|-?[1-9]\d{0,8}))$/;
const WORD = /%n(?:ewline)?\(\)|%[a-z_]+\(|(?<![\p{L}\p{N}_])\$?[\p{L}\p{N}_]+/gu;

/** Definitions that refer to each other can double in length with each line. */
const MOST_CHARACTERS_ADDED = 10_000_000;

export interface Expansion {
  readonly text: string;
  /** The first macro, function or variable in it whose value is not known. */
  readonly unknown?: string;
}

/** Replaces constants, and reports the rest of PlantUML's preprocessor. It reads no other file. */
export class Preprocessor {
  /** A name without a value is defined, but not as a constant. */
  readonly #values = new Map<string, string | undefined>();
  /** For each open `!if`, whether its first branch, which is the one that is drawn, is over. */
  readonly #conditions: boolean[] = [];
  #skippedBranches = 0;
  #inMacro = false;
  #openBrackets = 0;
  #charactersAdded = 0;

  /** The lines that come now are not part of the diagram. */
  get isSkipping(): boolean {
    return this.#inMacro || this.#skippedBranches > 0 || this.#openBrackets > 0;
  }

  expand(line: string): Expansion {
    if (this.#values.size === 0 && !line.includes('%')) return { text: line };
    let unknown: string | undefined;
    const replace = (word: string): string => {
      if (word.endsWith('()')) return String.raw`\n`;
      if (word.startsWith('$') && !this.#values.has(word)) return `$${replace(word.slice(1))}`;
      const value = this.#values.get(word);
      this.#charactersAdded += value?.length ?? 0;
      if (value !== undefined && this.#charactersAdded <= MOST_CHARACTERS_ADDED) return value;
      if (word.startsWith('%') || this.#values.has(word)) unknown ??= word.replace('(', '');
      return word;
    };
    // The `n` of a `\n` is no part of the word after it.
    const text = line
      .split(String.raw`\n`)
      .map((part) => part.replace(WORD, replace))
      .join(String.raw`\n`);
    return { text: text.trim(), unknown };
  }

  /** Takes a line that starts with `!`, or any line while skipping. */
  obey(line: string): Fault | undefined {
    const word = /^!\s*(\w*)/.exec(line)?.[1];
    if (this.#openBrackets > 0) this.#openBrackets += bracketBalance(line);
    else if (this.#inMacro) this.#inMacro = !MACRO_END.test(line);
    else if (word !== undefined && /^(?:if|ifn?def|else|elseif|endif)$/.test(word)) return this.#branch(word);
    else if (word !== undefined && !this.isSkipping && !HARMLESS.test(word) && !this.#define(line))
      return notFollowed(word);
    return undefined;
  }

  #branch(word: string): Fault | undefined {
    if (word.startsWith('if')) {
      this.#conditions.push(false);
      const message = `${asCode(`!${word}`)} is not evaluated, so it is not known which lines count.`;
      return fault('preprocessor', message, 'keep only the lines that apply.');
    }
    const wasSkipped = this.#conditions.pop();
    if (wasSkipped === undefined) return fault('invalid', `${asCode(`!${word}`)} has no \`!if\`.`, 'remove this line.');
    if (wasSkipped) this.#skippedBranches--;
    if (word !== 'endif') {
      this.#conditions.push(true);
      this.#skippedBranches++;
    }
    return undefined;
  }

  /** Whether the line defines or removes a name. That changes nothing until the name is used. */
  #define(line: string): boolean {
    const macro = MACRO_START.exec(line)?.[1];
    const removed = /^!\s*undef\s+(\S+)$/.exec(line)?.[1];
    const [, constant, body = ''] = DEFINITION.exec(line) ?? [];
    const [, variable, ifUnset, expression = ''] = ASSIGNMENT.exec(line) ?? [];
    if (macro !== undefined) {
      this.#values.set(macro, undefined);
      this.#inMacro = !/\s!?return\s/.test(line);
    } else if (removed !== undefined) this.#values.delete(removed);
    else if (constant !== undefined) {
      const { text, unknown } = this.expand(body.trim());
      this.#values.set(constant, body.startsWith('(') || unknown !== undefined ? undefined : text);
    } else if (variable !== undefined) {
      const [, doubleQuoted, singleQuoted, number] = LITERAL.exec(expression.trim()) ?? [];
      const value = doubleQuoted ?? singleQuoted ?? number ?? this.#values.get(expression.trim());
      if (!ifUnset || !this.#values.has(variable)) this.#values.set(variable, value);
      // A JSON value may go on over several lines.
      if (/^\s*[[{]/.test(expression)) this.#openBrackets = bracketBalance(expression);
    } else return false;
    return true;
  }
}

function bracketBalance(json: string): number {
  const marks = json.replace(/"[^"]*"/g, '');
  return marks.split(/[[{]/).length - marks.split(/[\]}]/).length;
}

function notFollowed(word: string): Fault | undefined {
  if (word === 'endwhile' || word === 'endfor') return undefined;
  const name = asCode(`!${word}`);
  return /^(?:include|import)/.test(word)
    ? fault(
        'preprocessor',
        `${name} is not followed, and what it brings in could change the messages.`,
        'put the lines that it brings in here. If they only style the diagram, give them to PlantUML with `-config` or `!theme`.',
      )
    : fault(
        'preprocessor',
        `${name} is not evaluated, and could change the messages.`,
        'write out the lines that it stands for.',
      );
}
