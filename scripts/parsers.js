// Generates a parser beside each grammar: `x.peggy` gives `x.peggy.js`, which the committed `x.peggy.d.ts` describes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import peggy from 'peggy';

export function generateParsers() {
  const folder = path.join(import.meta.dirname, '../packages/syntax/src');
  for (const name of readdirSync(folder, { recursive: true }).filter((entry) => entry.endsWith('.peggy'))) {
    const file = path.join(folder, name);
    const options = { output: 'source', format: 'es', grammarSource: name };
    writeFileSync(`${file}.js`, peggy.generate(readFileSync(file, 'utf8'), options));
  }
}
