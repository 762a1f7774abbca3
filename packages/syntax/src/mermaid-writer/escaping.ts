import { foldSpace } from '@msclint/core';

function entity(text: string): string {
  return Array.from(text, (character) => `#${character.codePointAt(0)};`).join('');
}

// What ends a label or a line, or starts a comment, a tag, a character reference, a formula or Mermaid's own placeholders.
const SPECIAL = /[#;ﬂ¶]|\\(?=n)|%(?=[%{])|(?<=%)%|<(?=[/!?a-z])|&(?=#?\w+;)|\$(?=\$)|(?<=^:?(?:no)?wrap):/gi;

// In a state diagram these count anywhere in a line.
const SPECIAL_IN_STATES = new RegExp(String.raw`${SPECIAL.source}|["<>:[\]{}]|d(?=irection\s)`, 'gi');

function escaped(text: string, special: RegExp): string {
  const lines = text.split('\n').map((line) => line.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trim());
  const written = lines.map((line) => line.replace(special, entity)).join('<br>');
  // After the word `style`, Mermaid takes `:…#…;` for a colour and cuts off its semicolon.
  return written.includes('#') ? written.replace(/:(?=\S)/g, entity) : written;
}

/** Plain text as the label of a message, a note, a block or a participant. */
export function sequenceLabel(text: string): string {
  return escaped(text, SPECIAL);
}

export function stateLabel(text: string): string {
  return escaped(text, SPECIAL_IN_STATES);
}

/** Text within a comment, which has no escapes. `%%{` would start a directive even there. */
export function commentText(text: string): string {
  return foldSpace(text.replace(/\p{Cc}/gu, ' ')).replaceAll('%%{', '%% {');
}

/** Mermaid takes `#` for the start of a comment, so a colour in hexadecimal is spelt out. */
export function writtenColor(color: string): string | undefined {
  const digits = /^#((?:[\da-f]{3}){1,2})$/i.exec(color)?.[1];
  const channels = digits?.match(digits.length === 3 ? /./g : /../g);
  if (channels) return `rgb(${channels.map((channel) => Number.parseInt(channel.padEnd(2, channel), 16)).join(', ')})`;
  return /^(?:[a-z]+|(?:rgb|hsl)a?\([\d\s,./]*(?:%[\d\s,./]+)*%?\))$/i.test(color) ? foldSpace(color) : undefined;
}
