import { decodeEntities } from '@mermaid-js/core/text';

/** A Mermaid label as plain text. `<br>` and `\n` break the line, and other tags stay as they are written. */
export function plainLabel(label: string): string {
  if (!/[<&\\]/.test(label)) return label;
  // Only whole references: `a=1&region=eu` holds no ®.
  return label.replace(/ *(?:<\/?[Bb][Rr] *\/?>|\\n) */g, '\n').replace(/&#?\w+;/g, decodeEntities);
}
